import type { Context } from '../../core/context.ts';
import type { Verdict } from '../../core/verdict.ts';
import { lazy } from '../../lib/memoize.ts';
import { register } from '../history/journal.ts';
import { askForRecheck, type Snapshot, takeSnapshot } from '../snapshots/snapshot.ts';
import { cleanUpIfDue } from '../store/cleanup.ts';
import { newlyLeftOut, sentencesOn } from './left-out.ts';
import { onceInSession, withStore } from './session.ts';
import { settle } from './settle.ts';

/** Settles the calls that are over, so that what the user does from here on is never taken for the agent's. */
export function betweenTurns(moment: 'prompt' | 'stop', context: Context): Verdict | undefined {
  return withStore(context, (store) => {
    let taken: Snapshot | undefined;
    settle(
      store,
      lazy(() => (taken = takeSnapshot(store))),
    );
    cleanUpIfDue(store, moment === 'stop');
    if (moment === 'prompt') {
      register(store);
      askForRecheck(store);
    }
    return taken && onceInSession(sentencesOn(newlyLeftOut(taken, store), store), context);
  });
}
