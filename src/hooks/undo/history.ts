import { statOf } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import { withAddedSteps } from './added-steps.ts';
import { readJournal } from './journal.ts';
import { isEmpty, settle } from './settle.ts';
import { takeSnapshot } from './snapshot.ts';
import { type Change, changesNothing, type Step } from './step.ts';
import type { Store } from './store.ts';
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

function recordedIn(store: Store): Step[] {
  if (!statOf(store.folder)) return [];
  const present = lazy(() => takeSnapshot(store));
  const previews = settle(store, present, () => 'preview');
  return [...readJournal(store.folder), ...previews].sort((one, other) => one.time - other.time);
}

function tidied(steps: Step[]): Step[] {
  return withoutReformats(steps)
    .map((step) => ({
      ...step,
      // An undo that found a file put back already has still dealt with it.
      changes: step.undoes ? step.changes : realOnes(step.changes),
      uncertain: step.uncertain && realOnes(step.uncertain),
    }))
    .filter((step) => step.undoes || !isEmpty(step));
}

/** One working tree's steps, oldest first, including those of calls whose changes had not been worked out yet. */
export const listSteps = (store: Store): Step[] => tidied(recordedIn(store));

/** The same, with those of the folders that were added to it. */
export const listAllSteps = (store: Store): Step[] => tidied(withAddedSteps(store, recordedIn));
