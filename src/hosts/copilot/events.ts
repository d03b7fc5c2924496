import type { ToolCall } from '../../core/call.ts';
import { digest } from '../../lib/text.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { textOf } from '../fields.ts';
import { attention, type Complete, notificationOf, startOf, stopOf, type WireEvent } from '../wire.ts';
import { decodeCall, fixedArguments } from './tools.ts';

function callOf({ tool_name: tool, tool_input: input, agent_id: agent }: Fields, complete: Complete): ToolCall {
  if (typeof tool !== 'string') throw new Error('the event has no tool_name');
  // Copilot gives a call no id. Its end repeats the arguments, so they pair the two.
  return complete({ ...decodeCall(tool, input), id: digest(JSON.stringify([agent, tool, fixedArguments(input)])) });
}

export const outputOf = ({ tool_result: result }: Fields): unknown =>
  isFields(result) ? result.text_result_for_llm : undefined;

/** Only the result tells, since Copilot also moves a slow command to the background. */
const RUNS_IN_BACKGROUND = /<command (?:started in (?:detached )?background|with shellId: \S+ (?:is still|moved to))/;

/** A command that fails ends like any other call, and only this last line tells. */
const HAS_FAILED = /<[^<>\n]*exit code (?!0>)-?\d+>\s*$/;

/** Copilot lets a call run when its hook times out, so each limit leaves room for the formatters and checks that run there. */
export const WIRE_EVENTS: Record<string, WireEvent> = {
  SessionStart: {
    serves: ['start'],
    timeout: 30,
    decode: (input) => startOf({ source: input.source === 'new' ? 'startup' : input.source }),
  },
  UserPromptSubmit: {
    serves: ['prompt'],
    timeout: 30,
    // A subagent's task comes as a prompt too, and starts no new turn.
    decode: (input) =>
      input.agent_id ? undefined : { name: 'prompt', event: { text: textOf(input.prompt), canRewrite: false } },
  },
  PreToolUse: {
    serves: ['call', 'edits'],
    timeout: 180,
    guarded: true,
    decode: (input, complete) => ({ name: 'call', event: callOf(input, complete) }),
  },
  PostToolUse: {
    serves: ['output', 'ended', 'edits'],
    timeout: 600,
    decode: (input, complete) => ({
      name: 'ended',
      call: callOf(input, complete),
      result: HAS_FAILED.test(textOf(outputOf(input)).slice(-200)) ? 'failed' : 'succeeded',
      runsInBackground: RUNS_IN_BACKGROUND.test(textOf(outputOf(input))),
      output: { value: outputOf(input) },
    }),
  },
  PostToolUseFailure: {
    serves: ['ended', 'edits'],
    timeout: 600,
    decode: (input, complete) => ({ name: 'ended', call: callOf(input, complete), result: 'failed' }),
  },
  Stop: {
    serves: ['stop', 'edits'],
    timeout: 1800,
    decode: (input) =>
      // A subagent's end is only the end of its edits.
      input.agent_id ? { name: 'batch' } : stopOf(input),
  },
  SubagentStop: {
    serves: ['attention'],
    timeout: 30,
    decode: (input) => attention('subagent', input.last_assistant_message),
  },
  ErrorOccurred: {
    serves: ['attention'],
    timeout: 30,
    decode: ({ error, recoverable }) => attention(recoverable ? undefined : 'error', isFields(error) && error.message),
  },
  Notification: { serves: ['attention'], timeout: 30, decode: notificationOf },
};
