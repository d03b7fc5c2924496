import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { CallRecord } from '../../core/turn.ts';
import type { Verdict } from '../../core/verdict.ts';
import { lazy } from '../../lib/memoize.ts';
import { realEntry } from '../../lib/paths/paths.ts';
import { foldSpelling } from '../../lib/paths/spelling.ts';
import { unique } from '../../lib/values.ts';
import { appendStep } from '../history/journal.ts';
import type { Change } from '../history/step.ts';
import { takeSnapshot } from '../snapshots/snapshot.ts';
import { saveFiles } from '../store/saved-files.ts';
import { Store } from '../store/store.ts';
import { folderChanges } from './folder-modes.ts';
import { gitChanges, watchAgain } from './git-changes.ts';
import { madeMoves } from './moves.ts';
import { foldersMadeBy, namedChanges } from './named.ts';
import { OpenCalls } from './open-calls.ts';
import { withWords } from './reformat.ts';
import { withStore } from './session.ts';
import { isEmpty, nonEmpty, settle } from './settle.ts';

/** An agent may announce a whole batch before it runs any call, so those that wait start from what this one has left. */
function passOn(changes: Change[], store: Store, { turns }: Context): void {
  const calls = new OpenCalls(store.folder);
  for (const { key, state } of turns.callsSince(turns.current().time)) {
    const waiting = state === 'announced' ? calls.get(key) : undefined;
    if (!waiting) continue;
    const named = new Map(Object.keys(waiting.files).map((path) => [foldSpelling(path), path]));
    const shared = changes.map(({ path }) => path).filter((path) => named.has(foldSpelling(path)));
    if (shared.length === 0) continue;
    // The call may have changed the case of a name.
    const files = { ...waiting.files };
    for (const path of shared) delete files[named.get(foldSpelling(path)) ?? path];
    calls.set(key, {
      ...waiting,
      files: { ...files, ...saveFiles(store, unique(shared.map((path) => realEntry(path)))) },
    });
  }
}

/** Otherwise a call that waits or runs beside this one would seem to have moved HEAD too. */
function passOnGit(calls: OpenCalls, store: Store): void {
  for (const key of calls.keys()) {
    const other = calls.get(key);
    if (other?.repositories) calls.set(key, { ...other, repositories: watchAgain(other.repositories, store) });
  }
}

const markedIfNew = (change: Change): Change => (change.before.kind === 'absent' ? { ...change, isNew: true } : change);

function closeIn(store: Store, { key, state, scope, returnedAt }: CallRecord, context: Context): boolean {
  const calls = new OpenCalls(store.folder);
  const open = calls.get(key);
  if (!open || open.endedAt) return false;
  if (state === 'background') {
    calls.set(key, { ...open, endedAt: returnedAt, lingers: true });
    return true;
  }
  const named = withWords(namedChanges(store, open));
  const changes = scope === 'named' && !open.moves ? named.map(markedIfNew) : named;
  const folders = folderChanges(open.modes ?? {}, foldersMadeBy(open, store));
  const git = nonEmpty(gitChanges(open.repositories, store));
  const step = { ...open.step, folders: nonEmpty(folders), moves: nonEmpty(madeMoves(open.moves)), git };
  if (!isEmpty({ ...step, changes })) appendStep(store, { ...step, changes });
  const ended = { ...open, step, moves: undefined, repositories: undefined, endedAt: returnedAt };
  if (open.position || open.dropped) calls.set(key, ended);
  else calls.delete(key, open);
  if (git) passOnGit(calls, store);
  passOn(changes, store, context);
  // Its changes are worked out from the commit that it has dropped, which git may soon delete.
  if (open.dropped)
    settle(
      store,
      lazy(() => takeSnapshot(store)),
    );
  return true;
}

/** Records what became of the files that a call names. What else it did is worked out at the next snapshot. */
export function afterCall(call: ToolCall, context: Context): Verdict | undefined {
  const record = context.turns.recordOf(call);
  if (!record || !call.operations().some(({ kind }) => kind !== 'read' && kind !== 'search')) return undefined;
  const { place } = context;
  return withStore(context, (store) => {
    // The call may have entered a worktree since it began.
    if (!closeIn(store, record, context) && place.cwd !== place.project)
      closeIn(Store.of({ ...context, place: { ...place, cwd: place.project } }), record, context);
    return undefined;
  });
}
