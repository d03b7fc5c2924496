import { fileURLToPath } from 'node:url';
import type { DecodedCall, Operation, Replacement } from '../../core/call.ts';
import { type Fields, isFields, textsIn } from '../../lib/values.ts';
import { optionalText, requiredText, subjectOf } from '../fields.ts';
import { request, searchIn } from '../tools.ts';

function replacementOf(edit: unknown): Replacement {
  if (!isFields(edit)) throw new TypeError("one of the call's edits is not an object");
  const [old, added] = [requiredText(edit, 'old_string'), requiredText(edit, 'new_string')];
  return { old, new: added, everywhere: edit.replace_all === true };
}

function patch(input: Fields, edits: unknown): Operation {
  if (!Array.isArray(edits)) throw new TypeError("the call's edits is not a list");
  return { kind: 'patch', path: requiredText(input, 'file_path'), edits: edits.map(replacementOf) };
}

const prompt = (text = ''): Operation => ({ kind: 'prompt', text });

/** For a tool that sends away its arguments, and the files that some of them name. */
function upload(input: Fields, files: unknown, publishes: boolean): Operation[] {
  return [request(input), ...textsIn(files).map((path): Operation => ({ kind: 'send', path, publishes }))];
}

const fieldOfEach = (list: unknown, name: string): unknown[] =>
  Array.isArray(list) ? list.filter(isFields).map((item) => item[name]) : [];

function resource(input: Fields): Operation {
  const uri = requiredText(input, 'uri');
  return uri.startsWith('file:///') ? { kind: 'read', path: fileURLToPath(uri) } : request(uri);
}

/** Every other tool of Claude Code is listed as harmless in `test/unit/hosts/tools.test.ts`. */
export const TOOLS: Record<string, (input: Fields) => Operation | Operation[] | undefined> = {
  Bash: (input) => ({ kind: 'command', shell: 'bash', text: requiredText(input, 'command') }),
  // A monitor may watch a socket instead.
  Monitor: (input) => [
    { kind: 'command', shell: 'bash', text: optionalText(input, 'command') ?? '' },
    request(input.ws),
  ],
  PowerShell: (input) => ({ kind: 'command', shell: 'powershell', text: requiredText(input, 'command') }),
  Read: (input) => ({ kind: 'read', path: requiredText(input, 'file_path') }),
  Write: (input) => ({
    kind: 'write',
    content: requiredText(input, 'content'),
    path: requiredText(input, 'file_path'),
  }),
  Edit: (input) => patch(input, [input]),
  MultiEdit: (input) => patch(input, input.edits),
  NotebookEdit: (input) => ({
    kind: 'insert',
    path: requiredText(input, 'notebook_path'),
    text: input.edit_mode === 'delete' ? '' : requiredText(input, 'new_source'),
  }),
  Grep: (input) => searchIn(optionalText(input, 'path') ?? '.', input),
  // Claude Code lets the agent invoke even a user-only skill, once a prompt has mentioned it.
  Skill: (input) => prompt(optionalText(input, 'skill')?.trim().replace(/^\/?/, '/')),
  CronCreate: (input) => prompt(optionalText(input, 'prompt')),
  ScheduleWakeup: (input) => prompt(optionalText(input, 'prompt')),
  WebFetch: (input) => request(requiredText(input, 'url')),
  WebSearch: request,
  RemoteTrigger: request,
  PushNotification: request,
  Agent: (input) => (input.isolation === 'remote' ? request(input) : undefined),
  ReadMcpResource: resource,
  ReadMcpResourceTool: resource,
  SendUserFile: (input) => upload(input, input.files, false),
  SendFile: (input) => upload(input, input.files, false),
  DesignSync: (input) => upload(input, fieldOfEach(input.files, 'localPath'), true),
  ArtifactData: (input) => upload(input, [input.file_path, fieldOfEach(input.writes, 'file_path')], true),
  // An asset may be a video, which is no text to scan.
  Artifact: (input) => upload(input, [input.file_path, input.file_paths], input.action !== 'upload_asset'),
  Projects: (input) => upload(input, input.local_path, true),
  // Without `discard_changes`, the tool itself refuses to lose work.
  ExitWorktree: ({ action, discard_changes }) =>
    action === 'remove' && discard_changes ? { kind: 'discard-worktree' } : undefined,
};

function operationsOf(tool: string, input: Fields): Operation[] {
  if (tool.startsWith('mcp__')) return [{ kind: 'mcp', name: tool.slice('mcp__'.length), input }];
  return Object.hasOwn(TOOLS, tool) ? [TOOLS[tool]?.(input) ?? []].flat() : [];
}

/** A call of one of Claude Code's tools. Rules' examples and the `belay` command name tools in these terms too. */
export function decodeCall(tool: string, input: Fields): DecodedCall {
  return { id: '', tool, input, ...subjectOf(input), operations: () => operationsOf(tool, input) };
}
