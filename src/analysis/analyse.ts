import type { Analyser, Operation } from '../core/call.ts';
import type { Effect } from '../core/effect.ts';
import { commandIn } from '../core/slash-commands.ts';
import { readText } from '../lib/files.ts';
import { toolPath } from '../lib/paths/paths.ts';
import type { Place } from '../lib/paths/place.ts';
import { effectsOfShell } from './bash/index.ts';
import { effectsOfPatch } from './calls/apply-patch.ts';
import { editEffect } from './calls/edit.ts';
import { effectsOfMcp } from './calls/mcp.ts';
import { commandOfMcp } from './calls/mcp-command.ts';
import { effectsOfForgeTool } from './calls/mcp-forge.ts';
import { effectsOfSearch } from './calls/search.ts';
import { effectsOfDiscardedWorktree } from './calls/worktree.ts';
import { effectsOfPowerShell } from './powershell/index.ts';
import { startProgram } from './start-program.ts';
import { textsOf } from './values.ts';
import { unknownChange } from './write-scope.ts';

const SHELLS = { bash: effectsOfShell, powershell: effectsOfPowerShell };

const SEARCHES = /^(?:[ef]?grep|rg|ag|ack|findstr|select-string|sls)$/i;

/** The arguments that a program only prints or searches for. */
function literalsOf(effect: Effect): string[] {
  if (effect.kind !== 'run') return [];
  const isGitSearch = effect.program === 'git' && effect.args.some(({ text }) => text === 'grep' || text === 'log');
  const onlyPrints = effect.isShown && /^(?:echo|printf)$/.test(effect.program);
  return isGitSearch || onlyPrints || SEARCHES.test(effect.program) ? textsOf(effect.args) : [];
}

const RUNS_CODE = /(?:^|[_-])(?:exec|run|eval)/i;

/** Some MCP servers offer a terminal. Their language is not stated, so a syntax error means nothing. */
function effectsOfMcpCall({ name, input }: Operation & { kind: 'mcp' }, place: Place): Effect[] {
  const command = commandOfMcp(name, input);
  const run = command ? effectsOfShell(command, place, startProgram) : [];
  const [typed, ...onFiles] = effectsOfMcp(name, input, place);
  const parsed = run.filter((effect) => effect.kind !== 'hazard' || effect.hazard !== 'syntax');
  return [
    { ...typed, literals: run.flatMap(literalsOf) },
    ...onFiles,
    ...effectsOfForgeTool(name, input, place),
    ...parsed,
    ...(run.length === 0 && RUNS_CODE.test(name) ? [unknownChange(name)] : []),
  ];
}

export const analyse: Analyser = (operation, place) => {
  switch (operation.kind) {
    case 'command': {
      const { text, shell } = operation;
      const effects = SHELLS[shell](text, place, startProgram);
      return [{ kind: 'typed', text, into: 'command', literals: effects.flatMap(literalsOf) }, ...effects];
    }
    case 'read':
      return [{ kind: 'read', path: toolPath(operation.path, place), to: 'shown' }];
    case 'write': {
      const { path, content } = operation;
      return [{ kind: 'write', path: toolPath(path, place), how: 'text', added: content, after: () => content }];
    }
    case 'patch':
      return [editEffect(toolPath(operation.path, place), operation.edits)];
    case 'apply-patch':
      return effectsOfPatch(operation.text, (path) => toolPath(path, place), readText);
    case 'insert':
      return [{ kind: 'write', path: toolPath(operation.path, place), how: 'text', added: operation.text }];
    case 'search':
      return effectsOfSearch(operation, place);
    case 'request':
      return [{ kind: 'typed', text: operation.text, into: 'request' }];
    case 'send': {
      const path = toolPath(operation.path, place);
      return [{ kind: 'send', path, publishes: operation.publishes }];
    }
    case 'discard-worktree':
      return effectsOfDiscardedWorktree(place, startProgram);
    case 'prompt': {
      const detail = commandIn(operation.text);
      return detail ? [{ kind: 'hazard', hazard: 'loosen-guards', detail }] : [];
    }
    case 'mcp':
      return effectsOfMcpCall(operation, place);
  }
};
