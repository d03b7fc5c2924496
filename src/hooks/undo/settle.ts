import { dirname } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { compare, type Difference } from './compare.ts';
import { isGone } from './dropped.ts';
import { appendStep, readJournal } from './journal.ts';
import { namedChanges } from './named.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';
import type { Found } from './saved-files.ts';
import type { Snapshot } from './snapshot.ts';
import type { Change, Step } from './step.ts';
import type { Store } from './store.ts';
import { isSameVersion } from './version.ts';

// A second look at the whole tree after each call would double the cost. So what a call did is worked out at the next
// snapshot, and the files' change times tell it from what happened after the call had ended.

/**
 * What to do with a call whose end was not reported. `wait`: it may be running. `preview`: the same, but show what it has
 * done so far. `close`: the turn has ended. `doubt`: the user has been at work since, so no change is surely the call's.
 */
export type Treatment = 'wait' | 'preview' | 'close' | 'doubt';

const isOver = ({ endedAt, lingers }: OpenCall): boolean => !!endedAt && !lingers;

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

function changeOf({ path, before, after }: Difference): Change {
  return { path, before: before.version, after: after.version, since: before.since };
}

interface Settling {
  store: Store;
  present(): Snapshot;
  /** The steps that are not in the journal, because their calls may still be running. */
  previews: Step[];
}

function stepOf(call: OpenCall, old: Snapshot | undefined, treatment: Treatment, settling: Settling): Step {
  const { store, present, previews } = settling;
  const { position, endedAt, lingers } = call;
  const dropped = call.dropped?.filter((each) => isGone(each, store));
  const step = dropped?.length ? { ...call.step, dropped } : call.step;
  const recorded = [...readJournal(store.folder, position), ...previews].sort((one, other) => one.time - other.time);
  const seen = firstSeenBy(recorded.filter(({ id, time }) => id !== step.id && time >= step.time));
  const own = isOver(call)
    ? (recorded.find(({ id }) => id === step.id)?.changes ?? [])
    : namedChanges(store, call).map((change) => ({ ...change, after: seen.get(change.path)?.version ?? change.after }));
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
  const mayBeUsers = lingers && treatment !== 'close';
  const isDoubtful = mayBeUsers || treatment === 'doubt';
  const uncertain = own.filter(({ after }) => mayBeUsers && after.kind !== 'absent');
  const changes = own.filter((change) => !uncertain.includes(change));
  for (const difference of differences.filter(isNew)) {
    (endedAt && isLate(difference, endedAt, isDoubtful) ? uncertain : changes).push(changeOf(difference));
  }
  if (!endedAt && treatment === 'doubt') return { ...step, changes: [], uncertain: changes, unfinished: true };
  return {
    ...step,
    changes,
    ...(uncertain.length > 0 && { uncertain }),
    ...(missing.length > 0 && { missing }),
    ...(!endedAt && { unfinished: true }),
  };
}

export const isEmpty = ({ changes, uncertain = [], missing, dropped, folders }: Step): boolean =>
  changes.length + uncertain.length === 0 && !missing && !dropped && !folders;

/** Turns open calls into steps. `present` takes a snapshot, if one is needed. Returns the previews. */
export function settle(store: Store, present: () => Snapshot, treat: (call: OpenCall) => Treatment): Step[] {
  const open = new OpenCalls(store.folder);
  const calls = open.keys().flatMap((key) => {
    const call = open.get(key);
    return call ? { key, call } : [];
  });
  const previews: Step[] = [];
  // The latest goes first, since what it found is what the earlier ones left.
  for (const { key, call } of calls.sort((one, other) => other.call.step.time - one.call.step.time)) {
    const treatment = treat(call);
    if (!isOver(call) && treatment === 'wait') continue;
    const old = call.position && open.snapshotOf(key);
    const step = stepOf(call, old, treatment, { store, present, previews });
    // Another process has settled it meanwhile, from a snapshot that was nearer to the call.
    if (!open.get(key)) continue;
    if (!isOver(call) && treatment === 'preview') previews.push(step);
    else {
      if (!isEmpty(step)) appendStep(store, step);
      open.delete(key, call);
    }
  }
  return previews;
}

export const settleEnded = (store: Store, present: () => Snapshot): unknown => settle(store, present, () => 'wait');
