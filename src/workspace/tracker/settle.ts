import { dirname } from 'node:path';
import type { CallRecord } from '../../core/turn.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isInside, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { appendStep, readJournal } from '../history/journal.ts';
import type { Change, Step } from '../history/step.ts';
import { isSameVersion } from '../history/version.ts';
import { compare, type Difference } from '../snapshots/compare.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import { isGone } from '../store/dropped.ts';
import type { Found } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';
import { isOpen } from '../turns/replay.ts';
import { SessionTurns } from '../turns/session-turns.ts';
import { namedChanges } from './named.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';

// A second look at the whole tree after each call would double the cost. So what a call did is worked out at the next
// snapshot, and the files' change times tell it from what happened after the call had ended.

interface Progress extends Pick<CallRecord, 'state' | 'returnedAt' | 'ranInBackground' | 'named'> {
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

function isLate({ path, after }: Difference, endedAt: number, isDoubtful: boolean): boolean {
  // A removal leaves its time only on the folder, where the agent's later calls leave theirs too.
  const folderTime = (): number | undefined => [...upwardFrom(dirname(path))].map(statOf).find(Boolean)?.ctimeMs;
  const since = after.version.kind === 'absent' && isDoubtful ? folderTime() : after.since;
  return Math.floor(since ?? 0) > endedAt;
}

function changeOf({ path, before, after }: Difference, { named = [] }: Progress): Change {
  const isInDoubt = before.version.kind !== 'absent' && !named.some((each) => isInside(path, each));
  return {
    path,
    before: before.version,
    after: after.version,
    since: before.since,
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

/** Once the user has been at work again, no change of a call whose end was never reported is surely the call's. */
function unfinished(step: Step, { isPastTurn }: Progress): Step {
  const doubts = isPastTurn && { changes: [], uncertain: step.changes, missing: undefined };
  return { ...step, ...doubts, unfinished: true };
}

function stepOf(call: OpenCall, old: Snapshot | undefined, progress: Progress, settling: Settling): Step {
  const { store, present, previews } = settling;
  const { position } = call;
  const { returnedAt, ranInBackground, isPastTurn } = progress;
  const step = withDropped(call, store);
  const recorded = [...readJournal(store.folder, position), ...previews].sort((one, other) => one.time - other.time);
  const seen = firstSeenBy(recorded.filter(({ id, time }) => id !== step.id && time >= step.time));
  const own =
    call.endedAt && !call.lingers
      ? (recorded.find(({ id }) => id === step.id)?.changes ?? [])
      : namedChanges(store, call).map((change) => ({
          ...change,
          after: seen.get(change.path)?.version ?? change.after,
        }));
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
    const isAfterward = returnedAt && isLate(difference, returnedAt, isDoubtful);
    (isAfterward ? uncertain : changes).push(changeOf(difference, progress));
  }
  const found = {
    ...step,
    changes,
    ...(uncertain.length > 0 && { uncertain }),
    ...(missing.length > 0 && { missing }),
  };
  return returnedAt ? found : unfinished(found, progress);
}

export const isEmpty = ({ changes, uncertain = [], missing, dropped, folders }: Step): boolean =>
  changes.length + uncertain.length === 0 && !missing && !dropped && !folders;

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
    const step = stepOf(call, old, progress, { store, present, previews });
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
