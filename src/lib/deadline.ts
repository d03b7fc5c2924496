import { Script } from 'node:vm';
import { codeOf } from './values.ts';

export class DeadlineError extends Error {}

const WORK = Symbol.for('belay.work');
let caller: Script | undefined;

/** Runs synchronous work and cuts it off at a deadline, even inside a regular expression, which no timer could. */
export function withDeadline<T>(ms: number, work: () => T): T {
  caller ??= new Script("globalThis[Symbol.for('belay.work')]()");
  Reflect.set(globalThis, WORK, work);
  try {
    return caller.runInThisContext({ timeout: ms, displayErrors: false });
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw new DeadlineError(`it took over ${ms / 1000} s`);
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, WORK);
  }
}
