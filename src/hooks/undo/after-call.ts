import type { Events } from '../../core/events.ts';
import type { Verdict } from '../../core/verdict.ts';
import { lazy } from '../../lib/memoize.ts';
import { isFields } from '../../lib/values.ts';
import { folderChanges } from './folder-modes.ts';
import { appendStep } from './journal.ts';
import { foldersMadeBy, namedChanges } from './named.ts';
import { OpenCalls } from './open-calls.ts';
import { noteGitCallEnded } from './own-work/turn.ts';
import { keyOf, type UndoContext, withStore } from './session.ts';
import { settleEnded } from './settle.ts';
import { takeSnapshot } from './snapshot.ts';
import { Store } from './store.ts';

const COPILOT_GOES_ON = /<command (?:started in (?:detached )?background|with shellId: \S+ (?:is still|moved to))/;

/** The result tells, since an agent also moves a command to the background when it is slow, or when the user says so. */
const goesOn = ({ output }: Events['ended']): boolean =>
  typeof output === 'string' ? COPILOT_GOES_ON.test(output) : isFields(output) && !!output.backgroundTaskId;

function closeIn(store: Store, key: string, endedAt: number, end: Events['ended'], context: UndoContext): boolean {
  const calls = new OpenCalls(store.folder);
  const open = calls.get(key);
  if (!open || open.endedAt) return false;
  if (open.isGitCall) noteGitCallEnded(open.step.id, endedAt, context);
  if (goesOn(end)) {
    // In Copilot, a repeat of the call has the same key.
    calls.set(open.step.id, { ...open, endedAt, lingers: true }, calls.snapshotOf(key));
    calls.delete(key, open);
    return true;
  }
  const changes = namedChanges(store, open);
  const folders = folderChanges(open.modes ?? {}, foldersMadeBy(open, store));
  const step = folders.length > 0 ? { ...open.step, folders } : open.step;
  const found = end.isDoubtful ? { changes: [], uncertain: changes, unfinished: true as const } : { changes };
  if (changes.length + folders.length > 0) appendStep(store, { ...step, ...found });
  if (open.position || open.dropped) calls.set(key, { ...open, step, endedAt });
  else calls.delete(key, open);
  // Its changes are worked out from the commit that it has dropped, which git may soon delete.
  if (open.dropped)
    settleEnded(
      store,
      lazy(() => takeSnapshot(store)),
    );
  return true;
}

/** Records what became of the files that a call names. What else it did is worked out at the next snapshot. */
export function afterCall(end: Events['ended'], context: UndoContext): Verdict | undefined {
  const { call } = end;
  // Looking for the call's record costs less than analysing the call again.
  if (call.operations().every(({ kind }) => kind === 'read' || kind === 'search')) return undefined;
  const [key, endedAt] = [keyOf(call, context), Date.now()];
  const { place, settings } = context;
  return withStore(context, (store) => {
    // The call may have entered a worktree since it began.
    if (!closeIn(store, key, endedAt, end, context) && place.cwd !== place.project)
      closeIn(new Store({ ...place, cwd: place.project }, settings), key, endedAt, end, context);
    return undefined;
  });
}
