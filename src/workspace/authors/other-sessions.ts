import type { CallRecord } from '../../core/turn.ts';
import { DAY_MS, fileTimeSlack } from '../../lib/clock.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { literalPathspecs } from '../../lib/git/status.ts';
import { memoize } from '../../lib/memoize.ts';
import { identityOf } from '../../lib/paths/identity.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { foldSpelling } from '../../lib/paths/spelling.ts';
import type { Session } from '../turns/sessions.ts';
import { writingCallsDuring } from './last-writer.ts';

type SessionCall = CallRecord & { session: string };

/** Each takes a git process, and a few files are enough to ask about. */
const MOST_LOOKUPS = 20;

const endOf = ({ returnedAt, endedAt }: CallRecord): number => returnedAt ?? endedAt ?? Date.now();

function callsByNamedPath(calls: SessionCall[]): Map<string, SessionCall[]> {
  const byPath = new Map<string, SessionCall[]>();
  for (const call of calls)
    for (const path of (call.named ?? []).map(foldSpelling)) byPath.set(path, [...(byPath.get(path) ?? []), call]);
  return byPath;
}

function lastCommitOf(path: string, repo: Repository): number {
  const only = literalPathspecs([pathIn(repo.root, path)]);
  const [seconds = 0] = repo.lines(['log', '-1', '--ignore-missing', '--format=%ct', 'HEAD', '--', ...only]);
  return Number(seconds) * 1000;
}

/** Those of a repository's uncommitted files that hold changes by some sessions. It needs no hook but the one that asks. */
export function otherSessionsWork(paths: string[], sessions: Session[], repo: Repository, place: Place): string[] {
  const isTheirs = (call: SessionCall): boolean => sessions.some(({ id }) => id === call.session);
  const calls = writingCallsDuring(Date.now() - DAY_MS, Date.now(), place);
  const byPath = callsByNamedPath(calls);
  const isHere = memoize((cwd: string) => checkoutOf(realPath(cwd, place))?.root === repo.root);
  const programs = calls.filter(({ scope, cwd }) => scope === 'anywhere' && cwd && isHere(cwd));
  let lookups = 0;
  return paths.filter((path) => {
    const identity = identityOf(path, place);
    const naming = [...upwardFrom(identity)].flatMap((each) => byPath.get(each) ?? []);
    const changedAt = entryAt(path)?.ctimeMs;
    const ranThen = (call: SessionCall): boolean =>
      !!changedAt && call.time <= changedAt + fileTimeSlack(changedAt) && endOf(call) >= Math.floor(changedAt);
    // A folder's later files are not the work of the call that named it.
    const named = naming.filter((call) => !changedAt || ranThen(call) || byPath.get(identity)?.includes(call));
    const writers = named.length > 0 ? named.filter((call) => !changedAt || ranThen(call)) : programs.filter(ranThen);
    if (writers.length > 0 && writers.every(isTheirs)) return true;
    // They changed it before someone else did, which counts unless it was committed in between.
    const last = Math.max(
      ...named.filter((call) => isTheirs(call) && call.result === 'succeeded').map(({ time }) => time),
    );
    return last > 0 && lookups++ < MOST_LOOKUPS && last >= lastCommitOf(path, repo) + 1000;
  });
}
