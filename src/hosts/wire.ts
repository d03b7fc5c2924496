import type { DecodedCall, ToolCall } from '../core/call.ts';
import type { EventName, Events, HostEvent } from '../core/events.ts';
import type { Hook } from '../core/hook.ts';
import type { Host } from '../core/host.ts';
import type { Outcome } from '../core/verdict.ts';
import { type Fields, isFields } from '../lib/values.ts';
import { textOf } from './fields.ts';

// Claude Code's form of an event, which other agents have taken over.

export type Complete = (call: DecodedCall) => ToolCall;

/** One of an agent's hook events. Its manifest and the decoding both come from a table of these. */
export interface WireEvent {
  /** It is wired when some hook listens to one of these. */
  serves: readonly EventName[];
  /** How long the agent waits for the reply. */
  timeout: number;
  /** The call is stopped unless Belay answers. */
  guarded?: true;
  decode(input: Fields, complete: Complete, env: NodeJS.ProcessEnv): HostEvent | undefined;
}

/** A host's `receive`. `outputOf` finds a tool's output in an event. */
export function receiver(
  events: Record<string, WireEvent>,
  replyOf: (event: string, outcome: Outcome) => object | undefined,
  outputOf = (input: Fields): unknown => input.tool_response,
): Host['receive'] {
  return (input, wiredTo = '', env) => {
    const name = textOf(input.hook_event_name) || (Object.hasOwn(events, wiredTo) ? wiredTo : 'PreToolUse');
    const wire = Object.hasOwn(events, name) ? events[name] : undefined;
    if (!wire) return undefined;
    return {
      name,
      cwd: textOf(input.cwd) || undefined,
      session: textOf(input.session_id) || 'unknown',
      agent: textOf(input.agent_id) || undefined,
      timeout: wire.timeout,
      guarded: wire.guarded ?? false,
      serves: wire.serves,
      content: input.prompt ?? outputOf(input),
      decode(complete) {
        if (input.hook_event_name !== name) throw new Error('the event has no hook_event_name');
        if (typeof (input.cwd ?? '') !== 'string') throw new Error("the event's cwd is not a path");
        return wire.decode(input, complete, env);
      },
      encode: (outcome) => replyOf(name, outcome),
    };
  };
}

/** The events of a table that must be wired for these hooks. */
export function neededBy<Wire extends WireEvent>(
  events: Record<string, Wire>,
  hooks: readonly Pick<Hook, 'on' | 'rules' | 'tracker'>[],
): [string, Wire][] {
  const handled = new Set(
    hooks.flatMap(({ on, rules, tracker }) => Object.keys({ ...on, ...tracker?.on, ...(rules && { call: true }) })),
  );
  return Object.entries(events).filter(([, { serves }]) => serves.some((name) => handled.has(name)));
}

export const startOf = (input: Fields): HostEvent => ({ name: 'start', event: { source: textOf(input.source) } });

const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);

/** The background tasks that are sure to end. A shell or a monitor may run for ever. */
const isAgentsWork = ({ type }: Fields): boolean => type === 'subagent' || type === 'workflow';

export function stopOf(input: Fields): HostEvent & { name: 'stop' } {
  const tasks = listOf(input.background_tasks);
  const running = tasks.flatMap((task) => (isAgentsWork(task) ? [] : textOf(task.command ?? task.description) || []));
  return {
    name: 'stop',
    event: {
      lastMessage: textOf(input.last_assistant_message),
      again: input.stop_hook_active === true,
      busy: tasks.some(isAgentsWork),
      running: Array.isArray(input.background_tasks) ? running : undefined,
      scheduled: listOf(input.session_crons).map(({ prompt }) => textOf(prompt)),
    },
  };
}

export function attention(reason: Events['attention']['reason'] | undefined, message: unknown): HostEvent | undefined {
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

export const notificationOf = (input: Fields): HostEvent | undefined =>
  attention(NOTIFICATION_REASONS.get(input.notification_type), input.message);
