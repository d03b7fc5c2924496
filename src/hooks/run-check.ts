import type { Context } from '../core/context.ts';
import type { Verdict } from '../core/verdict.ts';
import { excerptOf } from '../lib/process/excerpt.ts';
import { withLock } from '../lib/process/lock.ts';
import { toolEnv } from '../lib/process/programs.ts';
import { run } from '../lib/process/run.ts';

export interface Check {
  command: string;
  cwd: string;
  timeoutSeconds: number;
  files?: readonly string[];
}

/** Why a command did not pass. */
export interface CheckFailure {
  /** One sentence, without its full stop. */
  headline: string;
  /** The lines of its output that matter. */
  detail: string;
  /** Set when it reached no result of its own. */
  failure?: Verdict['failure'];
}

/** How often a hook sends the agent back in one turn. */
export const MOST_TRIES = 3;
const DETAIL_LINES = 24;

/** The lock that keeps one command from running twice at a time in a folder, whichever hook or session asks. */
export function lockKeyOf({ command, cwd }: Check): string {
  return `${cwd}\n${command}`;
}

/** Runs a user's command. Undefined means that it passed, and nothing else does. */
export async function runCheck(check: Check, { place, secrets, timeLeft }: Context): Promise<CheckFailure | undefined> {
  const { command, cwd, files } = check;
  const timeoutMs = Math.min(check.timeoutSeconds * 1000, timeLeft());
  const { status, how, output } = await run({ line: command, files }, { cwd, env: toolEnv(cwd, place), timeoutMs });
  if (status === 'passed') return undefined;
  const headline = `\`${command}\` ${how}`;
  const failure = status === 'failed' ? undefined : { message: headline, timedOut: status === 'timed-out' };
  return { headline, detail: excerptOf(output, DETAIL_LINES, secrets()), failure };
}

/** For a command that another process has kept running for as long as this one could wait. */
export function neverStarted({ command }: Check): CheckFailure {
  const headline = `\`${command}\` was not run, because an earlier run has not finished`;
  return { headline, detail: '', failure: { message: headline, timedOut: true } };
}

/** Waits for any other run of the command to end first. */
export async function runWhenFree(check: Check, context: Context): Promise<CheckFailure | undefined> {
  const lock = { place: context.place, key: lockKeyOf(check), waitMs: context.timeLeft() / 2 };
  const result = await withLock(lock, () => runCheck(check, context));
  return result === 'busy' ? neverStarted(check) : result;
}

export function reportOf({ headline, detail }: CheckFailure): string {
  return detail ? `${headline}:\n${detail}` : `${headline}.`;
}
