import { statOf } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import { takeSnapshot } from '../snapshots/snapshot.ts';
import { partsOf } from '../store/databases.ts';
import type { Store } from '../store/store.ts';
import { isEmpty, settle } from '../tracker/settle.ts';
import { withAddedSteps } from './added-steps.ts';
import { readJournal, startOfDay } from './journal.ts';
import { type Change, changesNothing, type Step } from './step.ts';
import { isSameVersion } from './version.ts';

/** Counts each of a formatter's changes with the step that wrote the file. */
function withoutReformats(steps: Step[]): Step[] {
  const latest = new Map<string, Change>();
  for (const { changes, reformats } of steps) {
    for (const change of changes) {
      const last = latest.get(change.path);
      if (!reformats) latest.set(change.path, change);
      else if (last && isSameVersion(last.after, change.before)) last.after = change.after;
    }
  }
  return steps.filter(({ reformats }) => !reformats);
}

const realOnes = (changes: Change[]): Change[] => changes.filter((change) => !changesNothing(change));

/** A database is restored with its log, so the part that a call left as it was is needed too. */
function unchangedParts(changes: Change[]): Change[] | undefined {
  const unchanged = changes.filter(changesNothing);
  if (unchanged.length === 0) return undefined;
  const changed = new Set(realOnes(changes).flatMap(({ path }) => partsOf(path)));
  return unchanged.filter(({ path }) => changed.has(path));
}

function recordedIn(store: Store, since = 0): Step[] {
  if (!statOf(store.folder)) return [];
  const present = lazy(() => takeSnapshot(store));
  const previews = settle(store, present, 'preview');
  return [...readJournal(store.folder, startOfDay(since)), ...previews].sort((one, other) => one.time - other.time);
}

function tidied(steps: Step[]): Step[] {
  return withoutReformats(steps)
    .map((step) => ({
      ...step,
      // An undo that found a file put back already has still dealt with it.
      changes: step.undoes ? step.changes : realOnes(step.changes),
      unchanged: step.undoes ? undefined : unchangedParts(step.changes),
      uncertain: step.uncertain && realOnes(step.uncertain),
    }))
    .filter((step) => step.undoes || !isEmpty(step));
}

/** One working tree's steps, oldest first, including those of calls whose changes had not been worked out yet. */
export const listSteps = (store: Store): Step[] => tidied(recordedIn(store));

/** The same, with those of the folders that were added to it. Steps before `since` may be left out. */
export const listAllSteps = (store: Store, since = 0): Step[] =>
  tidied(withAddedSteps(store, (each) => recordedIn(each, since)));
