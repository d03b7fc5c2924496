import type { ToolCall } from '../../core/call.ts';
import { linesBackwards, parseJsonLine } from '../../lib/lines.ts';
import { type Fields, isFields, orUndefined } from '../../lib/values.ts';
import { textOf } from '../fields.ts';
import { attention, type Complete, startOf, stopOf, type WireEvent } from '../wire.ts';
import { decodeCall } from './tools.ts';

function callOf(event: Fields, complete: Complete): ToolCall {
  const { tool_name: tool, tool_input: input } = event;
  if (typeof tool !== 'string') throw new Error('the event has no tool_name');
  // A patch that is given to the shell is announced a second time, as a patch, and ends only as that.
  const shellCall = tool === 'apply_patch' ? textOf(event.parent_tool_use_id) : '';
  // A tool that takes free text, or an MCP tool without arguments, has no fields.
  const call = decodeCall(tool, isFields(input) ? input : { input });
  return complete({ ...call, id: shellCall || textOf(event.tool_use_id), retried: shellCall !== '' });
}

/** The calls of one batch may end together. */
const LINES_SEARCHED = 20;

/** The event has no exit code. The session's file has it, if Codex has written that far. */
function exitCodeOf({ transcript_path: file, tool_use_id: id }: Fields): number | undefined {
  let searched = 0;
  for (const line of linesBackwards(textOf(file))) {
    const { payload } = (line.includes('"exit_code"') && parseJsonLine(line)) || {};
    const item = isFields(payload) && isFields(payload.item) ? payload.item : {};
    if (item.id === id && typeof item.exit_code === 'number') return item.exit_code;
    if (++searched > LINES_SEARCHED) break;
  }
  return undefined;
}

export const WIRE_EVENTS: Record<string, WireEvent> = {
  SessionStart: { serves: ['start'], timeout: 30, decode: startOf },
  UserPromptSubmit: {
    serves: ['prompt'],
    timeout: 30,
    decode: (input) => ({ name: 'prompt', event: { text: textOf(input.prompt), canRewrite: false } }),
  },
  // Waiting edits are formatted before a call, and checked after it.
  PreToolUse: {
    serves: ['call', 'edits'],
    timeout: 180,
    guarded: true,
    decode: (input, complete) => ({ name: 'call', event: callOf(input, complete) }),
  },
  PostToolUse: {
    serves: ['output', 'ended', 'edits'],
    timeout: 600,
    decode(input, complete) {
      const call = callOf(input, complete);
      const exitCode = call.command ? orUndefined(() => exitCodeOf(input)) : 0;
      const result = exitCode ? 'failed' : 'succeeded';
      return {
        name: 'ended',
        call,
        result,
        hidesExitStatus: exitCode === undefined,
        output: { value: input.tool_response },
      };
    },
  },
  Stop: { serves: ['stop', 'edits'], timeout: 1800, decode: stopOf },
  SubagentStop: {
    serves: ['attention'],
    timeout: 30,
    decode: (input) => attention('subagent', input.last_assistant_message),
  },
  PermissionRequest: {
    serves: ['attention'],
    timeout: 30,
    decode: (input) => attention('permission', `Codex needs your permission to use ${textOf(input.tool_name)}`),
  },
};
