import type { DecodedCall, Operation } from '../../core/call.ts';
import { type Fields, isFields, textsIn } from '../../lib/values.ts';
import { optionalText, requiredText, subjectOf } from '../fields.ts';
import { patchCall } from '../patch-call.ts';
import { request, searchIn } from '../tools.ts';

// Copilot gives its tools Claude Code's names where there is one, and keeps its own arguments.

/** `powershell`, the one shell tool on Windows, is called `Bash` too. */
const SHELL = process.platform === 'win32' ? 'powershell' : 'bash';

const read = (input: Fields): Operation => ({ kind: 'read', path: requiredText(input, 'path') });

const write = (input: Fields): Operation => ({
  kind: 'write',
  path: requiredText(input, 'path'),
  content: optionalText(input, 'file_text') ?? '',
});

/** Some models get one editor tool, whose `command` says what it does. */
function edit(input: Fields): Operation {
  if (input.command === 'view') return read(input);
  if (input.command === 'create') return write(input);
  const [path, old, added] = [
    requiredText(input, 'path'),
    optionalText(input, 'old_str'),
    optionalText(input, 'new_str') ?? '',
  ];
  if (old === undefined) return { kind: 'insert', path, text: added };
  return { kind: 'patch', path, edits: [{ old, new: added, everywhere: false }] };
}

function search(input: Fields): Operation[] {
  const paths = textsIn([input.paths, input.path]);
  return (paths.length > 0 ? paths : ['.']).flatMap((path) => searchIn(path, input) ?? []);
}

/** The keys that the tool can press are written in braces. */
const typedInto = (shell: 'bash' | 'powershell', input: Fields): Operation => ({
  kind: 'command',
  shell,
  text: (optionalText(input, 'input') ?? '').replace(/\{(?:enter|up|down|left|right|backspace)\}/g, '\n'),
});

export const TOOLS: Record<string, (input: Fields) => Operation | Operation[]> = {
  Bash: (input) => ({ kind: 'command', shell: SHELL, text: requiredText(input, 'command') }),
  PowerShell: (input) => ({ kind: 'command', shell: 'powershell', text: requiredText(input, 'command') }),
  write_bash: (input) => typedInto('bash', input),
  write_powershell: (input) => typedInto('powershell', input),
  Read: read,
  Write: write,
  Edit: edit,
  Grep: search,
  WebFetch: (input) => request(requiredText(input, 'url')),
  WebSearch: request,
  // What it is told to remember is kept on GitHub.
  store_memory: request,
};

/** An MCP tool is called `server-tool`, and either part may hold dashes. A tool that is named with dashes has no capital or underscore. */
function mcpNameOf(tool: string): string {
  const dash = /[_A-Z][^-]*$/.test(tool) ? tool.lastIndexOf('-') : tool.indexOf('-');
  return `${tool.slice(0, dash)}__${tool.slice(dash + 1)}`;
}

function operationsOf(tool: string, input: Fields): Operation[] {
  if (tool.includes('-')) return [{ kind: 'mcp', name: mcpNameOf(tool), input }];
  return Object.hasOwn(TOOLS, tool) ? [TOOLS[tool]?.(input) ?? []].flat() : [];
}

/** GPT models edit with a patch, which comes as a bare string or as the one argument. */
function patchIn(input: unknown): unknown {
  return isFields(input) && !('path' in input) ? (input.input ?? input.patch) : input;
}

export function decodeCall(tool: string, given: unknown): DecodedCall {
  const patch = tool === 'Edit' && patchIn(given);
  if (typeof patch === 'string') return patchCall(tool, patch);
  // Arguments that are not JSON come as they were written.
  const input = isFields(given) ? given : { input: given };
  const { command, file } = subjectOf(input);
  const subject = { file, command: tool === 'Edit' ? undefined : command };
  const isAsync = input.mode === 'async' || input.detach === true;
  return { id: '', tool, input, ...subject, isAsync, operations: () => operationsOf(tool, input) };
}

/** The longest wait that Copilot's shell tool documents, in seconds. The call still returns as soon as the command ends. */
const LONGEST_WAIT = 600;

/** The command stays as it is, so that the user's own permission rules still match it. */
export function waitingArguments({ input: { detach: _, ...input } }: DecodedCall): Fields {
  return { ...input, mode: 'sync', initial_wait: Math.max(LONGEST_WAIT, Number(input.initial_wait) || 0) };
}

/** A call's arguments without those that Belay may change. */
export function fixedArguments(input: unknown): unknown {
  if (!isFields(input) || !('command' in input)) return input;
  const { mode, detach, initial_wait, ...fixed } = input;
  return Object.entries(fixed).sort();
}
