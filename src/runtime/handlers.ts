import type { EventName, Events } from '../hooks/events.ts';
import type { Hook } from '../hooks/hook.ts';
import type { Verdict } from '../hooks/verdict.ts';
import { now } from '../support/clock.ts';
import { DeadlineError } from '../support/deadline.ts';
import { messageOf } from '../support/values.ts';
import { recordRuns } from './bookkeeping.ts';
import type { Occasion } from './occasion.ts';

const SLOW_MS = 100;

export function failureOf(error: unknown): Verdict {
  return { failure: { message: messageOf(error), timedOut: error instanceof DeadlineError } };
}

/** Runs one hook's handler. Whatever goes wrong in it becomes a failure, never an error of the agent's. */
export async function runHandler<Name extends EventName>(
  hook: Hook,
  name: Name,
  event: Events[Name],
  occasion: Occasion,
): Promise<Verdict[]> {
  const context = occasion.contextOf(hook);
  const startedAt = now();
  const timers: NodeJS.Timeout[] = [];
  let slow: true | undefined;
  let verdicts: Verdict[];
  try {
    let answer = hook.on?.[name]?.(event, context);
    if (answer instanceof Promise) {
      const overdue = new Promise<never>((_, reject) => {
        const noteStart = (): void => {
          slow = true;
          recordRuns(occasion, [{ hook: hook.name, result: 'started', ms: 0 }]);
        };
        timers.push(setTimeout(noteStart, SLOW_MS));
        // A second past the time that hooks are told of, in which they can end their commands and say so.
        timers.push(setTimeout(reject, context.timeLeft() + 1000, new DeadlineError('it did not finish in time')));
      });
      answer = await Promise.race([answer, overdue]);
    }
    verdicts = [answer ?? []].flat();
  } catch (error) {
    verdicts = [failureOf(error)];
  }
  timers.forEach(clearTimeout);
  occasion.add(hook.name, verdicts, { ms: now() - startedAt, slow });
  return verdicts;
}

export async function runHandlers<Name extends EventName>(
  name: Name,
  event: Events[Name],
  occasion: Occasion,
): Promise<void> {
  for (const hook of occasion.setup.hooks) if (hook.on?.[name]) await runHandler(hook, name, event, occasion);
}
