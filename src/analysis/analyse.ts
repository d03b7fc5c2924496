import type { Effect } from '../core/effect.ts';
import { commandIn } from '../core/slash-commands.ts';
import { optionalText, requiredText } from '../hosts/fields.ts';
import type { Place } from '../lib/paths/place.ts';
import type { Fields } from '../lib/values.ts';
import { effectsOfShell } from './bash/index.ts';
import {
  effectsOfEdit,
  effectsOfMultiEdit,
  effectsOfNotebookEdit,
  effectsOfRead,
  effectsOfWrite,
} from './calls/files.ts';
import { effectsOfGrep } from './calls/grep.ts';
import { effectsOfMcp } from './calls/mcp.ts';
import { effectsOfPowerShell } from './powershell/index.ts';
import { startProgram } from './programs/index.ts';

function effectsOfCommand(command: string, place: Place, effectsOf = effectsOfShell): Effect[] {
  return [{ kind: 'typed', text: command, into: 'command' }, ...effectsOf(command, place, startProgram)];
}

/** Some MCP servers offer a terminal. Their language is not stated, so a syntax error means nothing. */
function effectsOfMcpCommand(tool: string, { command }: Fields, place: Place): Effect[] {
  if (typeof command !== 'string' || !/process|shell|terminal|bash|(?:run|exec\w*)_command/i.test(tool)) return [];
  const effects = effectsOfShell(command, place, startProgram);
  return effects.filter((effect) => effect.kind !== 'hazard' || effect.hazard !== 'syntax');
}

/** A prompt that the agent writes for itself. */
function effectsOfPrompt(prompt = ''): Effect[] {
  const detail = commandIn(prompt);
  return detail ? [{ kind: 'hazard', hazard: 'loosen-guards', detail }] : [];
}

const ADAPTERS: Record<string, (input: Fields, place: Place) => Effect[]> = {
  Bash: (input, place) => effectsOfCommand(requiredText(input, 'command'), place),
  // A monitor may watch a socket instead.
  Monitor: (input, place) => effectsOfCommand(optionalText(input, 'command') ?? '', place),
  PowerShell: (input, place) => effectsOfCommand(requiredText(input, 'command'), place, effectsOfPowerShell),
  Read: effectsOfRead,
  Write: effectsOfWrite,
  Edit: effectsOfEdit,
  MultiEdit: effectsOfMultiEdit,
  NotebookEdit: effectsOfNotebookEdit,
  Grep: effectsOfGrep,
  // Claude Code lets the agent invoke even a user-only skill, once a prompt has mentioned it.
  Skill: (input) => effectsOfPrompt(optionalText(input, 'skill')?.trim().replace(/^\/?/, '/')),
  CronCreate: (input) => effectsOfPrompt(optionalText(input, 'prompt')),
  ScheduleWakeup: (input) => effectsOfPrompt(optionalText(input, 'prompt')),
  WebFetch: (input) => [{ kind: 'typed', text: requiredText(input, 'url'), into: 'request' }],
};

/** What a tool call would do. Throws when the input is malformed or past a limit. */
export function effectsOfTool(tool: string, input: Fields, place: Place): Effect[] {
  if (tool.startsWith('mcp__'))
    return [...effectsOfMcp(tool, input, place), ...effectsOfMcpCommand(tool, input, place)];
  return (Object.hasOwn(ADAPTERS, tool) && ADAPTERS[tool]?.(input, place)) || [];
}
