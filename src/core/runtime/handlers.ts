import { now } from '../../lib/clock.ts';
import { DeadlineError, withDeadline } from '../../lib/deadline.ts';
import { messageOf } from '../../lib/values.ts';
import { catchUpWithChanges } from '../../lib/watch/catch-up.ts';
import type { EventName, Events } from '../events.ts';
import type { Hook } from '../hook.ts';
import type { Answer, Verdict } from '../verdict.ts';
import type { Exchange } from './exchange.ts';
import { recordRuns } from './record.ts';
import { withholding } from './withhold.ts';

const SLOW_MS = 100;
/** Shorter than the silence after which the hooks module kills the worker. */
const FAIL_CLOSED_MS = 10_000;

export function failureOf(error: unknown): Required<Pick<Verdict, 'failure'>> {
  return { failure: { message: messageOf(error), timedOut: error instanceof DeadlineError } };
}

export function failsClosed(hook: Hook, name: EventName): boolean {
  return hook.failClosed?.some((declared) => declared === name) ?? false;
}

function contentOf(event: Events[EventName]): unknown {
  if ('text' in event) return event.text;
  return 'value' in event ? (event.value ?? null) : undefined;
}

/** Runs one hook's handler. Whatever goes wrong in it becomes a failure, never an error of the agent's. */
export async function runHandler<Name extends EventName>(
  hook: Hook,
  name: Name,
  event: Events[Name],
  exchange: Exchange,
): Promise<Verdict[]> {
  const context = exchange.contextOf(hook);
  const startedAt = now();
  const timers: NodeJS.Timeout[] = [];
  let slow: true | undefined;
  let verdicts: Verdict[];
  try {
    const handle = (): Answer | Promise<Answer> => hook.on?.[name]?.(event, context);
    // An agent sends the text on when a hook times out, so Belay must be the first to give up.
    let answer = failsClosed(hook, name) ? withDeadline(FAIL_CLOSED_MS, handle) : handle();
    if (answer instanceof Promise) {
      const overdue = new Promise<never>((_, reject) => {
        const noteStart = (): void => {
          slow = true;
          recordRuns(exchange, [{ hook: hook.name, result: 'started', ms: 0 }]);
        };
        timers.push(setTimeout(noteStart, SLOW_MS));
        // A second past the time that hooks are told of, in which they can end their commands and say so.
        timers.push(setTimeout(reject, context.timeLeft() + 1000, new DeadlineError('it did not finish in time')));
      });
      // The hooks that follow must see what this one's commands have changed.
      answer = await Promise.race([answer, overdue]).finally(catchUpWithChanges);
    }
    verdicts = [answer ?? []].flat();
  } catch (error) {
    verdicts = [failureOf(error)];
  }
  timers.forEach(clearTimeout);
  const failure = failsClosed(hook, name) && verdicts.find((verdict) => verdict.failure)?.failure;
  if (failure) verdicts = [withholding(hook.name, name, failure, contentOf(event), context.host)];
  exchange.add(hook.name, verdicts, { ms: now() - startedAt, slow });
  return verdicts;
}

/** The hook under whose name and settings the tracker runs: undo where that is on, since it keeps copies too. */
function trackerAmong(hooks: readonly Hook[]): Hook | undefined {
  const owner = hooks.find(({ tracker }) => tracker?.keepsCopies) ?? hooks.find(({ tracker }) => tracker);
  return owner && { ...owner, on: owner.tracker?.on };
}

/** Before a call, the tracker follows the hooks that may deny it. At other events it is first, so that all can ask it. */
function inOrder(name: EventName, hooks: readonly Hook[]): Hook[] {
  const isEarlier = ({ stage }: Hook): boolean => name === 'call' && stage !== 'report' && stage !== 'alert';
  return [hooks.filter(isEarlier), trackerAmong(hooks) ?? [], hooks.filter((hook) => !isEarlier(hook))].flat();
}

export async function runHandlers<Name extends EventName>(
  name: Name,
  event: Events[Name],
  exchange: Exchange,
): Promise<void> {
  for (const hook of inOrder(name, exchange.setup.hooks))
    if (hook.on?.[name]) await runHandler(hook, name, event, exchange);
}
