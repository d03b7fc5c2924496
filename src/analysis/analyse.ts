import type { Analyser, Operation } from '../core/call.ts';
import type { Effect } from '../core/effect.ts';
import { commandIn } from '../core/slash-commands.ts';
import { toolPath } from '../lib/paths/paths.ts';
import type { Place } from '../lib/paths/place.ts';
import { effectsOfShell } from './bash/index.ts';
import { editEffect } from './calls/edit.ts';
import { effectsOfMcp } from './calls/mcp.ts';
import { effectsOfSearch } from './calls/search.ts';
import { effectsOfPowerShell } from './powershell/index.ts';
import { startProgram } from './programs/index.ts';

const SHELLS = { bash: effectsOfShell, powershell: effectsOfPowerShell };

/** Some MCP servers offer a terminal. Their language is not stated, so a syntax error means nothing. */
function effectsOfMcpCommand({ name, input: { command } }: Operation & { kind: 'mcp' }, place: Place): Effect[] {
  if (typeof command !== 'string' || !/process|shell|terminal|bash|(?:run|exec\w*)_command/i.test(name)) return [];
  const effects = effectsOfShell(command, place, startProgram);
  return effects.filter((effect) => effect.kind !== 'hazard' || effect.hazard !== 'syntax');
}

function effectsOfPrompt(prompt: string): Effect[] {
  const detail = commandIn(prompt);
  return detail ? [{ kind: 'hazard', hazard: 'loosen-guards', detail }] : [];
}

export const analyse: Analyser = (operation, place) => {
  switch (operation.kind) {
    case 'command': {
      const { text, shell } = operation;
      return [{ kind: 'typed', text, into: 'command' }, ...SHELLS[shell](text, place, startProgram)];
    }
    case 'read':
      return [{ kind: 'read', path: toolPath(operation.path, place), to: 'shown' }];
    case 'write': {
      const { path, content } = operation;
      return [{ kind: 'write', path: toolPath(path, place), how: 'text', added: content, after: () => content }];
    }
    case 'patch':
      return [editEffect(toolPath(operation.path, place), operation.edits)];
    case 'insert':
      return [{ kind: 'write', path: toolPath(operation.path, place), how: 'text', added: operation.text }];
    case 'search':
      return effectsOfSearch(operation, place);
    case 'request':
      return [{ kind: 'typed', text: operation.text, into: 'request' }];
    case 'prompt':
      return effectsOfPrompt(operation.text);
    case 'mcp':
      return [...effectsOfMcp(operation.name, operation.input, place), ...effectsOfMcpCommand(operation, place)];
  }
};
