import type { ToolCall } from '../../core/call.ts';
import type { Hook } from '../../core/hook.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { textOf } from '../fields.ts';
import {
  type WireEvent as AnyWireEvent,
  attention,
  type Complete,
  neededBy,
  notificationOf,
  startOf,
  stopOf,
} from '../wire.ts';
import { COST } from './frames.ts';
import { decodeCall } from './tools.ts';

/** The hooks module gives the cost: in the events that it relays, and in a variable for the others. */
function costOf(input: Fields, env: NodeJS.ProcessEnv): number | undefined {
  const [session, shared] = env[COST]?.split(':') ?? [];
  const cost = input.belay_cost ?? (session === input.session_id ? Number(shared) : undefined);
  return typeof cost === 'number' && cost >= 0 ? cost : undefined;
}

export interface WireEvent extends AnyWireEvent {
  /** The hooks module relays it to the worker. The others need reply fields that only a command hook has. */
  relayed?: true;
  /** Only the hooks module listens. An older Claude Code drops a whole file of hooks for an event that it does not know. */
  moduleOnly?: true;
  /** The plugin hooks it in the module alone. Hooks that run without the plugin are wired to it. */
  withoutCommand?: true;
  /** Claude Code does not wait for the hook, and under `-p` sends it SIGTERM a moment after starting it. */
  unawaited?: true;
}

function callOf(event: Fields, complete: Complete, origin?: ToolCall['origin']): ToolCall {
  const { tool_name: tool, tool_input: input } = event;
  if (typeof tool !== 'string' || !isFields(input)) throw new Error('the event has no tool_name and tool_input');
  const unattended = event.permission_mode === 'dontAsk';
  return complete({ ...decodeCall(tool, input), id: textOf(event.tool_use_id), origin, unattended });
}

/** Not every version gives a prompt's source, but each wraps the notice of a background task in the same tag. */
const isNotice = ({ source, prompt }: Fields): boolean =>
  source === 'system' || textOf(prompt).startsWith('<task-notification>');

/** The result tells, since Claude Code also moves a command to the background when it is slow or the user says so. */
const runsInBackground = ({ tool_name: tool, tool_response: response }: Fields): boolean =>
  tool === 'Monitor' || (isFields(response) && !!response.backgroundTaskId);

export const WIRE_EVENTS: Record<string, WireEvent> = {
  SessionStart: {
    serves: ['start'],
    relayed: true,
    timeout: 30,
    decode: startOf,
  },
  UserPromptSubmit: {
    serves: ['prompt'],
    timeout: 30,
    relayed: true,
    decode: (input, _, env) => ({
      name: 'prompt',
      event: {
        text: textOf(input.prompt),
        canRewrite: input.belay_can_rewrite === true,
        isScheduled: input.source === 'loop_wakeup' || input.source === 'schedule_wakeup',
        isNotice: isNotice(input),
        cost: costOf(input, env),
      },
    }),
  },
  PreToolUse: {
    serves: ['call', 'edits'],
    timeout: 90,
    guarded: true,
    relayed: true,
    decode(input, complete, env) {
      const call = callOf(input, complete, input.belay_mention === true ? { kind: 'mention' } : undefined);
      return { name: 'call', event: { ...call, cost: costOf(input, env) } };
    },
  },
  // The module's own event, for what the hooks beneath it answered to `PreToolUse`.
  BelayCallStopped: {
    serves: ['stopped'],
    moduleOnly: true,
    timeout: 30,
    decode: (input, complete) => ({
      name: 'stopped',
      event: {
        call: callOf(input, complete),
        action: input.deny === undefined ? 'ask' : 'deny',
        reason: textOf(input.deny ?? input.ask),
      },
    }),
  },
  // The module's own event, since no `Stop` follows an interruption or a No in a dialog.
  BelayTurnComplete: { serves: [], moduleOnly: true, timeout: 30, decode: () => ({ name: 'complete' }) },
  PermissionRequest: {
    serves: ['question'],
    timeout: 30,
    decode: (input, complete) => ({ name: 'question', event: { call: callOf(input, complete) } }),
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
  // Without the worker, checks run here.
  PostToolUse: {
    serves: ['output', 'ended', 'edits'],
    timeout: 600,
    relayed: true,
    decode: (input, complete) =>
      input.belay_row === true
        ? { name: 'output', event: { value: input.tool_response } }
        : {
            name: 'ended',
            call: callOf(input, complete),
            result: isFields(input.tool_response) && input.tool_response.interrupted ? 'interrupted' : 'succeeded',
            runsInBackground: runsInBackground(input),
            output: { value: input.tool_response },
          },
  },
  // A command that fails may have written files first.
  PostToolUseFailure: {
    serves: ['ended', 'edits'],
    timeout: 600,
    relayed: true,
    decode: (input, complete) => ({
      name: 'ended',
      call: callOf(input, complete),
      result: input.is_interrupt === true ? 'interrupted' : 'failed',
      error: textOf(input.error),
    }),
  },
  // Auto mode has denied a call that the hooks let through.
  PermissionDenied: {
    serves: ['ended', 'edits'],
    timeout: 30,
    decode: (input, complete) => ({ name: 'refused', call: callOf(input, complete) }),
  },
  PostToolBatch: {
    serves: ['edits'],
    timeout: 600,
    withoutCommand: true,
    decode: () => ({ name: 'batch' }),
  },
  Stop: {
    serves: ['stop', 'edits'],
    timeout: 1800,
    decode: (input, _, env) => ({ name: 'stop', event: { ...stopOf(input).event, cost: costOf(input, env) } }),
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
    decode: notificationOf,
  },
};

/** Those of Claude Code's events to which command hooks must be wired for these hooks. */
export function eventsNeededBy(hooks: readonly Pick<Hook, 'on' | 'rules' | 'tracker'>[]): [string, WireEvent][] {
  return neededBy(WIRE_EVENTS, hooks).filter(([, { moduleOnly }]) => !moduleOnly);
}
