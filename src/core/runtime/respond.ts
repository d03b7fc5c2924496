import { resolve } from 'node:path';
import { type WireEvent, wireEventOf } from '../../hosts/claude-code/events.ts';
import { type Reply, replyOf } from '../../hosts/claude-code/reply.ts';
import { LimitError, MEGABYTE } from '../../lib/limits.ts';
import { placeOf } from '../../lib/paths/place.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import type { Hook } from '../hook.ts';
import type { TelemetryEntry } from '../state/telemetry.ts';
import { dispatch } from './dispatch.ts';
import { Exchange } from './exchange.ts';
import { failsClosed, failureOf, withholding } from './handlers.ts';
import { undecided } from './judge.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { recordOutcome } from './record.ts';
import { readSetup } from './setup.ts';

interface Request {
  hooks: readonly Hook[];
  /** The event as Claude Code sent it. May throw. */
  read(): string;
  /** The event that the handler was wired to, for when the text does not say. */
  wiredTo?: string;
  env: NodeJS.ProcessEnv;
  road: TelemetryEntry['road'];
}

interface Response {
  /** Empty if it could not be read. */
  event: Fields;
  reply: Reply | undefined;
  editsWait?: boolean;
  /** Writes the telemetry and the failures, which the reply need not wait for. */
  finish(): void;
}

/** What the reply leaves of Claude Code's timeout, so that Belay's own message arrives first. */
const MARGIN_SECONDS = 5;

export const EVENT_MEGABYTES = 64;
export const eventTooLarge = (): Error => new LimitError('the event', `${EVENT_MEGABYTES} MB`);

function parseEvent(text: string): Fields {
  let event: unknown;
  try {
    event = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, and so perhaps a part of a secret.
    throw new Error(text.trim() ? 'the event is cut off or is not JSON' : 'the event is empty');
  }
  if (!isFields(event) || typeof event.hook_event_name !== 'string')
    throw new Error('the event has no hook_event_name');
  if (typeof (event.cwd ?? '') !== 'string') throw new Error("the event's cwd is not a path");
  return event;
}

/** Adds the verdict on an event that could not be read, or did not get through all the hooks. */
function addFault(error: unknown, wire: WireEvent, input: Fields, { setup, runs, verdicts }: Exchange): void {
  for (const name of wire.serves) {
    const unheard = setup.hooks.find((hook) => failsClosed(hook, name) && !runs.some((run) => run.hook === hook.name));
    if (!unheard) continue;
    const content = name === 'prompt' ? input.prompt : input.tool_response;
    verdicts.push({ hook: unheard.name, ...withholding(unheard, name, failureOf(error).failure, content) });
    return;
  }
  const stops = wire.guarded && setup.hooks.some((hook) => hook.rules);
  verdicts.push({ hook: setup.hooks[0]?.name ?? '', ...(stops ? undecided(error) : failureOf(error)) });
}

/** Answers one event. The scripts and the worker differ only in how it reaches them. */
export async function respond({ hooks, read, wiredTo, env, road }: Request): Promise<Response> {
  let input: Fields = {};
  let fault: unknown;
  try {
    const text = read();
    // Parsed first, because withholding an output takes its shape.
    input = parseEvent(text);
    if (Buffer.byteLength(text) >= EVENT_MEGABYTES * MEGABYTE) throw eventTooLarge();
  } catch (error) {
    fault = error;
  }
  const event = String(input.hook_event_name ?? wiredTo ?? 'PreToolUse');
  const wire = wireEventOf(event);
  if (!wire) return { event: input, reply: undefined, finish: () => {} };

  const setup = readSetup(hooks, placeOf(resolve(String(input.cwd ?? env.CLAUDE_PROJECT_DIR ?? '.')), env));
  const session = typeof input.session_id === 'string' ? input.session_id : 'unknown';
  const agent = typeof input.agent_id === 'string' ? input.agent_id : undefined;
  const exchange = new Exchange(setup, { event, road, session, agent, seconds: wire.timeout - MARGIN_SECONDS });
  let outcome: Outcome = {};
  try {
    if (fault) throw fault;
    const hostEvent = wire.decode(input, setup.place);
    if (hostEvent) outcome = await dispatch(hostEvent, exchange);
  } catch (error) {
    addFault(error, wire, input, exchange);
    outcome = outcomeOf(exchange, [], false);
  }
  return {
    event: input,
    reply: replyOf(event, outcome),
    editsWait: exchange.editsWait,
    finish: () => setup.hooks.length > 0 && recordOutcome(exchange),
  };
}
