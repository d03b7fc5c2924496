import { dirname } from 'node:path';
import type { CallRecord } from '../../core/turn.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isInside, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { appendStep, readJournal } from '../history/journal.ts';
import { movesAmong } from '../history/moves.ts';
import type { Change, Step } from '../history/step.ts';
import { isSameVersion } from '../history/version.ts';
import { compare, type Difference } from '../snapshots/compare.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import { isGone } from '../store/dropped.ts';
import type { Found } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';
import { onlyLosses } from '../store/worktrees.ts';
import { isOpen } from '../turns/replay.ts';
import { SessionTurns } from '../turns/session-turns.ts';
import { gitChanges } from './git-changes.ts';
import { madeMoves } from './moves.ts';
import { namedChanges } from './named.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';

// A second look at the whole tree after each call would double the cost. So what a call did is worked out at the next
// snapshot, and the files' change times tell it from what happened after the call had ended.

interface Progress extends Pick<CallRecord, 'state' | 'returnedAt' | 'ranInBackground' | 'scope' | 'named' | 'stop'> {
  /** Another prompt has come since, so the user may have been at work. */
  isPastTurn: boolean;
}

/** What the session's record says of a call. One that has been open for a day belongs to a session that has died. */
function progressOf({ step, endedAt, lingers }: OpenCall, { place }: Store): Progress {
  const turns = new SessionTurns(place, step.session ?? '');
  const record = turns.callsDuring(step.time, step.time).find(({ key }) => key === step.id);
  if (record && (!isOpen(record) || Date.now() - step.time < DAY_MS))
    return { ...record, isPastTurn: record.turn !== turns.current().id };
  if (endedAt && !lingers) return { state: 'ended', returnedAt: endedAt, isPastTurn: true };
  return { state: 'unreported', returnedAt: endedAt, ranInBackground: lingers || undefined, isPastTurn: true };
}

/** Each path as the first of the later steps found it, which is how the call left it. */
function firstSeenBy(steps: Step[]): Map<string, Found> {
  const seen = new Map<string, Found>();
  for (const { path, before, since } of steps.flatMap((step) => step.changes)) {
    if (!seen.has(path)) seen.set(path, { version: before, since });
  }
  return seen;
}

/** A call that waited has been handed what the steps since have left, so what they found is older than its own start. */
function leftBy({ path, after, since = 0 }: Change, seen: Map<string, Found>): Change['after'] {
  const found = seen.get(path);
  return found && (found.since ?? since) >= since ? found.version : after;
}

function isLate({ path, after }: Difference, endedAt: number, isDoubtful: boolean): boolean {
  // A removal leaves its time only on the folder, where the agent's later calls leave theirs too.
  const folderTime = (): number | undefined => [...upwardFrom(dirname(path))].map(statOf).find(Boolean)?.ctimeMs;
  const since = after.version.kind === 'absent' && isDoubtful ? folderTime() : after.since;
  return Math.floor(since ?? 0) > endedAt;
}

/** A file that is moved with its folder keeps its own times. Only that folder's time tells when it came. */
function cameLate({ path, before, after }: Difference, { time }: OpenCall['step'], endedAt: number, root: string) {
  if (before.version.kind !== 'absent' || (after.since ?? time) >= time) return false;
  const folders = [...upwardFrom(dirname(path))].filter((folder) => !isInside(root, folder)).map(statOf);
  // A change inside a folder sets both of its times, and a move only one.
  return folders.some((stats) => stats && stats.ctimeMs !== stats.mtimeMs && Math.floor(stats.ctimeMs) > endedAt);
}

function changeOf({ path, before, after }: Difference, { named = [] }: Progress): Change {
  const isInDoubt = before.version.kind !== 'absent' && !named.some((each) => isInside(path, each));
  return {
    path,
    before: before.version,
    after: after.version,
    since: before.since,
    bornAt: before.bornAt,
    ...(isInDoubt && { inDoubt: true }),
  };
}

interface Settling {
  store: Store;
  present(): Snapshot;
  /** The steps that are not in the journal, because their calls may still be running. */
  previews: Step[];
}

function withDropped({ step, dropped = [] }: OpenCall, store: Store): OpenCall['step'] {
  const gone = dropped.filter((each) => isGone(each, store));
  return gone.length > 0 ? { ...step, dropped: gone } : step;
}

export const nonEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** For a call whose end was not seen. That HEAD has moved since it began is more likely somebody else's doing. */
function movesAndGit({ moves, repositories }: OpenCall, progress: Progress, store: Store): Pick<Step, 'moves' | 'git'> {
  if (!(moves || repositories) || (progress.isPastTurn && !progress.returnedAt)) return {};
  const git = isOpen(progress) ? [] : gitChanges(repositories, store).filter(({ kind }) => kind !== 'unexplained');
  return { moves: nonEmpty(madeMoves(moves)), git: nonEmpty(git) };
}

/** Once the user has been at work again, no change of a call whose end was never reported is surely the call's. */
function unfinished(step: Step, { isPastTurn, state, scope, stop }: Progress): Step {
  // An unreported call was most likely refused if it was asked about, or would only have written the files that it names.
  const isDoubtful = isPastTurn || (state === 'unreported' && (!!stop || scope === 'named'));
  const doubts = isDoubtful && { changes: [], uncertain: step.changes, missing: undefined };
  return { ...step, ...doubts, unfinished: true };
}

/** A removal has no time of its own. Where the file turned up elsewhere after the call, it was moved then. */
function withLateMoves(changes: Change[], uncertain: Change[], { moves }: OpenCall['step']) {
  const late = new Set(moves ? [] : movesAmong(changes, uncertain).map(({ from }) => from));
  const isLateMove = ({ path, inDoubt }: Change): boolean => !!inDoubt && late.has(path);
  return {
    changes: changes.filter((change) => !isLateMove(change)),
    uncertain: nonEmpty([...uncertain, ...changes.filter(isLateMove)]),
  };
}

function stepOf(call: OpenCall, old: Snapshot | undefined, progress: Progress, settling: Settling): Step {
  const { store, present, previews } = settling;
  const { position } = call;
  const { returnedAt, ranInBackground, isPastTurn } = progress;
  const step = { ...withDropped(call, store), ...movesAndGit(call, progress, store) };
  const recorded = [...readJournal(store.folder, position), ...previews].sort((one, other) => one.time - other.time);
  const seen = firstSeenBy(recorded.filter(({ id, time }) => id !== step.id && time >= step.time));
  const own =
    call.endedAt && !call.lingers
      ? (recorded.find(({ id }) => id === step.id)?.changes ?? [])
      : namedChanges(store, call).map((change) => ({ ...change, after: leftBy(change, seen) }));
  const { differences = [], missing = [] } = old ? compare(store, old, present(), seen) : {};
  // A call that began earlier and ran beside this one has recorded its own changes.
  const taken = new Map(
    recorded.flatMap(({ time, changes }) => (time < step.time ? changes : []).map((each) => [each.path, each.after])),
  );
  const named = new Set([...Object.keys(call.files), ...own.map(({ path }) => path)]);
  const isNew = ({ path, after }: Difference): boolean => {
    const theirs = taken.get(path);
    return !named.has(path) && !(theirs && isSameVersion(theirs, after.version));
  };
  // Once a command has outlasted its turn, the user may have edited a file that it names.
  const mayBeUsers = !!ranInBackground && (isPastTurn || isOpen(progress));
  const isDoubtful = mayBeUsers || isPastTurn;
  const uncertain = own.filter(({ after }) => mayBeUsers && after.kind !== 'absent');
  const changes = own.filter((change) => !uncertain.includes(change));
  for (const difference of differences.filter(isNew)) {
    const isAfterward =
      returnedAt && (isLate(difference, returnedAt, isDoubtful) || cameLate(difference, step, returnedAt, store.root));
    (isAfterward ? uncertain : changes).push(changeOf(difference, progress));
  }
  const found = {
    ...step,
    ...withLateMoves(changes, uncertain, step),
    ...(missing.length > 0 && { missing }),
  };
  return returnedAt ? found : unfinished(found, progress);
}

export const isEmpty = ({ changes, uncertain = [], missing, dropped, folders, moves, git }: Step): boolean =>
  changes.length + uncertain.length === 0 && !missing && !dropped && !folders && !moves && !git;

/**
 * Turns the calls that are over into steps. `present` takes a snapshot, if one is needed. With `preview`, it returns
 * what the others have done so far.
 */
export function settle(store: Store, present: () => Snapshot, mode?: 'preview'): Step[] {
  const open = new OpenCalls(store.folder);
  const calls = open.keys().flatMap((key) => {
    const call = open.get(key);
    if (!call) return [];
    const progress = progressOf(call, store);
    if (progress.state !== 'refused') return { key, call, progress };
    open.delete(key, call);
    return [];
  });
  const previews: Step[] = [];
  // The latest goes first, since what it found is what the earlier ones left.
  for (const { key, call, progress } of calls.sort((one, other) => other.call.step.time - one.call.step.time)) {
    if (isOpen(progress) && !mode) continue;
    const old = call.position && open.snapshotOf(key);
    const found = stepOf(call, old, progress, { store, present, previews });
    const step = call.isNearby ? onlyLosses(found) : found;
    // Another process has settled it meanwhile, from a snapshot that was nearer to the call.
    if (!open.get(key)) continue;
    if (isOpen(progress)) previews.push(step);
    else {
      if (!isEmpty(step)) appendStep(store, step);
      open.delete(key, call);
    }
  }
  return previews;
}
