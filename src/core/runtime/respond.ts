import { resolve } from 'node:path';
import { LimitError, MEGABYTE, TooMuchWork } from '../../lib/limits.ts';
import { placeOf } from '../../lib/paths/place.ts';
import { sharingAnswers } from '../../lib/shared-answers.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { type Analyser, toolCall } from '../call.ts';
import type { HostEvent } from '../events.ts';
import { type Hook, isGuard } from '../hook.ts';
import type { Hosts, Message } from '../host.ts';
import type { Transport } from '../state/telemetry.ts';
import type { Workspace } from '../turn.ts';
import type { Outcome } from '../verdict.ts';
import { notGuarding } from './announce.ts';
import { chooseHost } from './choose-host.ts';
import { dispatch, outcomeOf } from './dispatch.ts';
import { Exchange } from './exchange.ts';
import { failsClosed, failureOf } from './handlers.ts';
import { undecided } from './judge.ts';
import { recordOutcome } from './record.ts';
import { readSetup } from './setup.ts';
import { statusLine } from './status.ts';
import { EVENT_MEGABYTES } from './stdio.ts';
import { withholding } from './withhold.ts';

/** What a program is made of. Hooks that read no effects come without an analyser. */
export interface Runtime {
  hooks: readonly Hook[];
  hosts: Hosts;
  workspace: Workspace;
  analyse?: Analyser;
}

interface Request {
  /** The event as the agent sent it. May throw. */
  read(): string;
  /** What the handler was wired to, `EVENT` or `AGENT:EVENT`, for when the text does not say. */
  wiredTo?: string;
  env: NodeJS.ProcessEnv;
  transport: Transport;
  allowance?: number;
}

export interface Response {
  /** The agent's name for the event, and what it meant. Undefined where it was not understood. */
  name?: string;
  event?: HostEvent;
  reply: object | undefined;
  editsWait?: boolean;
  needsCost?: boolean;
  /** For the agent's status line. */
  status?: () => string;
  /** See `Context.whenIdle`. */
  idleWork?: (() => void)[];
  /** The call is past the request's allowance, and nothing has been done about it. */
  declined?: true;
  /** Writes the telemetry and the failures, which the reply need not wait for. */
  finish(): void;
}

/** What the reply leaves of the agent's timeout, so that Belay's own message arrives first. */
const MARGIN_SECONDS = 5;

export const eventTooLarge = (): Error => new LimitError('the event', `${EVENT_MEGABYTES} MB`);

function parseEvent(text: string): Fields {
  try {
    const event: unknown = JSON.parse(text);
    return isFields(event) ? event : {};
  } catch {
    // The parser's own message quotes the text, and so perhaps a part of a secret.
    throw new Error(text.trim() ? 'the event is cut off or is not JSON' : 'the event is empty');
  }
}

/** An event that is too large is parsed all the same, because withholding an output takes its shape. */
function readInput(read: Request['read']): { input: Fields; fault?: unknown } {
  try {
    const text = read();
    const isTooLarge = Buffer.byteLength(text) >= EVENT_MEGABYTES * MEGABYTE;
    return { input: parseEvent(text), fault: isTooLarge && eventTooLarge() };
  } catch (fault) {
    return { input: {}, fault };
  }
}

/** Adds the verdict on an event that could not be read, or did not get through all the hooks. */
function addFault(error: unknown, { serves, content, guarded }: Message, { setup, runs, verdicts }: Exchange): void {
  const { hooks, host } = setup;
  for (const name of serves) {
    const skipped = hooks.find((hook) => failsClosed(hook, name) && !runs.some((run) => run.hook === hook.name));
    if (!skipped) continue;
    verdicts.push({ hook: skipped.name, ...withholding(skipped.name, name, failureOf(error).failure, content, host) });
    return;
  }
  const stops = guarded && hooks.some(isGuard);
  verdicts.push({ hook: hooks[0]?.name ?? '', ...(stops ? undecided(error, host) : failureOf(error)) });
}

/** Answers one event. The scripts and the worker differ only in how it reaches them. */
export async function respond({ hooks, hosts, workspace, analyse }: Runtime, request: Request): Promise<Response> {
  const { read, env, transport, allowance } = request;
  const { input, fault } = readInput(read);
  const { host, wiredTo } = chooseHost(hosts, input, request.wiredTo, env);
  const message = host.receive(input, wiredTo, env);
  if (!message) return { reply: undefined, finish: () => {} };

  const { name, cwd, session, agent, timeout } = message;
  const project = host.projectFolder(env);
  const setup = readSetup(hooks, host, placeOf(resolve(cwd ?? project ?? '.'), env, project, host.addedFolders));
  const seconds = timeout - MARGIN_SECONDS;
  const turns = workspace.turnsOf(setup.place, session, hooks[0]?.name ?? '');
  const exchange = new Exchange(setup, { event: name, transport, session, agent, seconds, allowance }, turns);
  if (host.unsupported) return { reply: message.encode({ toUser: notGuarding(exchange) }), finish: () => {} };
  let event: HostEvent | undefined;
  let outcome: Outcome = {};
  try {
    if (fault) throw fault;
    event = message.decode((call) => toolCall(call, analyse, setup.place));
    outcome = await sharingAnswers(async () => (event ? dispatch(event, exchange, workspace) : {}));
  } catch (error) {
    if (error instanceof TooMuchWork) return { event, reply: undefined, declined: true, finish: () => {} };
    addFault(error, message, exchange);
    outcome = outcomeOf(exchange, [], false);
  }
  return {
    name,
    event,
    reply: message.encode(outcome),
    editsWait: exchange.editsWait,
    idleWork: exchange.idleWork,
    status: () => statusLine(setup, session),
    needsCost: setup.hooks.some((hook) => hook.needsCost?.(setup.settingsOf(hook.name))),
    finish: () => setup.hooks.length > 0 && recordOutcome(exchange),
  };
}
