import type { DecodedCall, ToolCall } from '../../core/call.ts';
import type { EventName, Events, HostEvent } from '../../core/events.ts';
import type { Hook } from '../../core/hook.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { decodeCall } from './tools.ts';

type Complete = (call: DecodedCall) => ToolCall;

/** One of Claude Code's hook events. The manifest and the decoding both come from this table. */
export interface WireEvent {
  /** It is wired when some hook listens to one of these. */
  serves: readonly EventName[];
  /** How long Claude Code waits for the reply. */
  timeout: number;
  /** The call is stopped unless Belay answers. */
  guarded?: true;
  /** The hooks module relays it to the worker. The others need reply fields that only a command hook has. */
  relayed?: true;
  /** Only the hooks module listens. An older Claude Code drops a whole file of hooks for an event that it does not know. */
  moduleOnly?: true;
  /** The plugin has nothing to do unless an edit waits. */
  onlyForEdits?: true;
  /** Claude Code does not wait for the hook, and under `-p` sends it SIGTERM a moment after starting it. */
  unawaited?: true;
  decode(input: Fields, complete: Complete): HostEvent | undefined;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function callOf(event: Fields, complete: Complete, origin?: ToolCall['origin']): ToolCall {
  const { tool_name: tool, tool_input: input } = event;
  if (typeof tool !== 'string' || !isFields(input)) throw new Error('the event has no tool_name and tool_input');
  return complete({ ...decodeCall(tool, input), id: textOf(event.tool_use_id), origin });
}

function attention(reason: Events['attention']['reason'] | undefined, message: unknown): HostEvent | undefined {
  return reason && { name: 'attention', event: { reason, message: textOf(message) } };
}

const NOTIFICATION_REASONS = new Map<unknown, Events['attention']['reason']>([
  ['permission_prompt', 'permission'],
  ['worker_permission_prompt', 'permission'],
  ['idle_prompt', 'idle'],
  ['elicitation_dialog', 'input'],
  ['elicitation_url_dialog', 'input'],
  ['agent_needs_input', 'input'],
]);

export const WIRE_EVENTS: Record<string, WireEvent> = {
  SessionStart: {
    serves: ['start'],
    relayed: true,
    timeout: 30,
    decode: (input) => ({ name: 'start', event: { source: textOf(input.source) } }),
  },
  UserPromptSubmit: {
    serves: ['prompt'],
    timeout: 30,
    relayed: true,
    decode: (input) => ({
      name: 'prompt',
      event: { text: textOf(input.prompt), canRewrite: input.belay_can_rewrite === true },
    }),
  },
  PreToolUse: {
    serves: ['call', 'edits'],
    timeout: 90,
    guarded: true,
    relayed: true,
    decode: (input, complete) => ({
      name: 'call',
      event: callOf(input, complete, input.belay_mention === true ? { kind: 'mention' } : undefined),
    }),
  },
  PreSkillShellCommand: {
    serves: ['call'],
    moduleOnly: true,
    timeout: 90,
    guarded: true,
    decode: (input, complete) => ({
      name: 'call',
      event: callOf(input, complete, {
        kind: 'skill',
        name: textOf(input.command_name),
        byUser: input.invoked_by === 'user',
      }),
    }),
  },
  PostToolUse: {
    serves: ['output', 'ended', 'edits'],
    timeout: 30,
    relayed: true,
    decode: (input, complete) =>
      input.belay_row === true
        ? { name: 'output', event: { value: input.tool_response } }
        : { name: 'ended', call: callOf(input, complete), output: { value: input.tool_response } },
  },
  // A command that fails may have written files first.
  PostToolUseFailure: {
    serves: ['ended', 'edits'],
    timeout: 30,
    relayed: true,
    decode: (input, complete) => ({ name: 'ended', call: callOf(input, complete) }),
  },
  PostToolBatch: {
    serves: ['edits'],
    timeout: 600,
    relayed: true,
    onlyForEdits: true,
    decode: ({ tool_calls: calls }, complete) => ({
      name: 'batch',
      calls: Array.isArray(calls) ? calls.map((call) => callOf(call, complete)) : [],
    }),
  },
  Stop: {
    serves: ['stop', 'edits'],
    timeout: 1800,
    decode: (input) => ({
      name: 'stop',
      event: {
        lastMessage: textOf(input.last_assistant_message),
        again: input.stop_hook_active === true,
        busy: Array.isArray(input.background_tasks) && input.background_tasks.length > 0,
      },
    }),
  },
  StopFailure: {
    unawaited: true,
    serves: ['attention'],
    timeout: 30,
    decode: (input) => attention('error', input.last_assistant_message || input.error_details || input.error),
  },
  SubagentStop: {
    serves: ['attention'],
    timeout: 30,
    decode: (input) => attention('subagent', input.last_assistant_message),
  },
  Notification: {
    serves: ['attention'],
    timeout: 30,
    decode: (input) => attention(NOTIFICATION_REASONS.get(input.notification_type), input.message),
  },
};

export function wireEventOf(name: unknown): WireEvent | undefined {
  return typeof name === 'string' && Object.hasOwn(WIRE_EVENTS, name) ? WIRE_EVENTS[name] : undefined;
}

/** Those of Claude Code's events to which command hooks must be wired for these hooks. */
export function eventsNeededBy(hooks: readonly Pick<Hook, 'on' | 'rules'>[]): [string, WireEvent][] {
  const handled = new Set(hooks.flatMap((hook) => [...Object.keys(hook.on ?? {}), ...(hook.rules ? ['call'] : [])]));
  return Object.entries(WIRE_EVENTS).filter(
    ([, { serves, moduleOnly }]) => !moduleOnly && serves.some((name) => handled.has(name)),
  );
}
