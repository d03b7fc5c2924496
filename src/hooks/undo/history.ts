import { readJournal } from './journal.ts';
import type { Step } from './step.ts';
import type { Store } from './store.ts';

/** All steps, oldest first, including those of calls whose changes had not been worked out yet. */
export function listSteps(store: Store): Step[] {
  return readJournal(store.folder);
}
