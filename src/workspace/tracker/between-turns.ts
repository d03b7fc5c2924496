import type { Context } from '../../core/context.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import type { Verdict } from '../../core/verdict.ts';
import { statOf } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import { register } from '../history/journal.ts';
import { askForRecheck, type Snapshot, takeSnapshot } from '../snapshots/snapshot.ts';
import { cleanUpIfDue, warningOnOnlyCopies } from '../store/cleanup.ts';
import { keepHistory } from '../store/repositories.ts';
import { Store } from '../store/store.ts';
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
    const gaps = taken ? sentencesOn(newlyLeftOut(taken, store), store) : [];
    const warning = warningOnOnlyCopies(store, context.host.command('undo PATH'));
    return onceInSession(warning ? [...gaps, warning] : gaps, context);
  });
}

/** After a command: drops the links to files that have survived it, and keeps the commits that it has made. */
export function betweenCalls(context: Context): void {
  if (!context.isOn('undo')) return;
  const store = Store.of(context);
  ignoringStateErrors(() => cleanUpIfDue(store, false));
  context.whenIdle(() => statOf(store.folder) && keepHistory(store.root, store));
}
