import { basename } from 'node:path';
import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { withProgress } from '../../core/state/turn-progress.ts';
import { clearUnfinished, noteUnfinished } from '../../core/state/unfinished.ts';
import type { Verdict } from '../../core/verdict.ts';
import { statOf } from '../../lib/files.ts';
import { takesFiles } from '../../lib/process/invocation.ts';
import { withLock } from '../../lib/process/lock.ts';
import { digest } from '../../lib/text.ts';
import { type CheckFailure, lockKeyOf, MOST_TRIES, neverStarted, reportOf, runCheck } from '../run-check.ts';
import { argumentLists, type CheckSettings, type Planned, planChecks } from './plan.ts';

type CheckContext = Context<CheckSettings>;

interface Memory {
  /** How often the agent has been sent back since the last prompt. */
  tries?: number;
  /** For each file that waits for one command, the stamps of the commands that have seen it. Losing one costs a rerun. */
  seen?: Record<string, string[]>;
}

const stampOf = (check: Planned, file: string): string => digest(`${lockKeyOf(check)}\n${statOf(file)?.mtimeMs}`);

async function firstFailure(check: Planned, context: CheckContext): Promise<CheckFailure | undefined> {
  for (const files of argumentLists(check)) {
    const failed = await runCheck({ ...check, files }, context);
    if (failed) return failed;
  }
  return undefined;
}

/** A failure stands until the command passes. For a command that is given files, it must pass on those that failed. */
function noteResult(check: Planned, failed: CheckFailure | undefined, context: Context): void {
  const files = takesFiles(check.command) ? check.changed : [undefined];
  const named = files.filter((file) => file && failed?.detail.includes(basename(file)));
  for (const file of files) {
    const key = `${lockKeyOf(check)}\n${file}`;
    const hasFailed = failed && (named.length === 0 || named.includes(file));
    if (hasFailed) noteUnfinished(key, { message: `The check ${failed.headline}.`, file }, context);
    else clearUnfinished(key, context);
  }
}

/** After a batch a command that cannot run now is left for later. At Stop there is no later, so it waits its turn. */
async function runOrDefer(
  check: Planned,
  isStop: boolean,
  context: CheckContext,
): Promise<CheckFailure | 'later' | undefined> {
  const { place, timeLeft, isRepeat } = context;
  const key = lockKeyOf(check);
  // A command for the whole project does the same work whichever file changed, so it has a window of its own.
  if (!isStop && (timeLeft() < 10_000 || (!takesFiles(check.command) && isRepeat(key)))) return 'later';
  const result = await withLock({ place, key, waitMs: isStop ? timeLeft() / 2 : 0 }, () =>
    firstFailure(check, context),
  );
  if (result === 'busy' && !isStop) return 'later';
  const failed = result === 'busy' ? neverStarted(check) : result;
  noteResult(check, failed, context);
  return failed;
}

function verdictOn(failed: CheckFailure, tellsAgent: boolean): Verdict {
  const { headline, failure } = failed;
  const toUser = failure || !tellsAgent ? `Belay: the check ${headline}.` : undefined;
  return { toAgent: tellsAgent ? `Belay's check ${reportOf(failed)}` : undefined, toUser, failure };
}

async function runChecks(files: string[], isStop: boolean, context: CheckContext): Promise<Verdict[]> {
  const { tries = 0, seen: seenBefore = {} } = context.recall<Memory>() ?? {};
  const seen = new Map(files.map((file): [string, string[]] => [file, []]));
  const later = new Set<string>();
  const failures: CheckFailure[] = [];

  for (const check of planChecks(files, context.settings, context.place)) {
    const stamps = new Map(check.changed.map((file) => [file, stampOf(check, file)]));
    const changed = [...stamps].flatMap(([file, stamp]) => (seenBefore[file]?.includes(stamp) ? [] : file));
    const result = changed.length > 0 ? await runOrDefer({ ...check, changed }, isStop, context) : undefined;
    for (const [file, stamp] of stamps) {
      if (result === 'later' && changed.includes(file)) later.add(file);
      else seen.get(file)?.push(stamp);
    }
    if (result && result !== 'later') failures.push(result);
  }

  const sendsBack = isStop && failures.length > 0 && tries < MOST_TRIES;
  const waiting = Object.fromEntries([...seen].filter(([file]) => later.has(file)));
  context.remember({ tries: sendsBack ? tries + 1 : tries, seen: waiting } satisfies Memory);
  return [{ later: [...later] }, ...failures.map((failed) => verdictOn(failed, sendsBack || !isStop))];
}

export async function checkEdits({ files, moment }: Events['edits'], context: CheckContext): Promise<Verdict[]> {
  // A tool call is waiting.
  if (moment === 'commit') return [{ later: files }];
  if (moment === 'batch') return runChecks(files, false, context);
  return withProgress('check', context, () => runChecks(files, true, context));
}

export function resetTries(_: unknown, { recall, remember }: Context): undefined {
  const memory = recall<Memory>();
  if (memory?.tries) remember({ ...memory, tries: 0 });
}
