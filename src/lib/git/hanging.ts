import { now } from '../clock.ts';
import { DeadlineError } from '../deadline.ts';

/** Long enough for the rest of an event, and shorter than the gap before the agent's next call. */
const MEMORY_MS = 1000;

let timeouts: { cwd: string; command: string; error: DeadlineError }[] = [];
let lastTimeoutAt = 0;

/**
 * Each hook asks git for itself, and none should wait again where another has just waited in vain. One slow command
 * may be a large repository's, so the others are still tried. After a second one, git itself counts as hanging.
 */
export function unlessHanging<T>(cwd: string, command: string, ask: () => T): T {
  if (now() - lastTimeoutAt > MEMORY_MS) timeouts = [];
  const known = timeouts[1] ?? timeouts.find((each) => each.cwd === cwd && each.command === command);
  if (known) throw known.error;
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof DeadlineError)) throw error;
    timeouts.push({ cwd, command, error });
    lastTimeoutAt = now();
    throw error;
  }
}
