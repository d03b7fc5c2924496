import { writeScopeOf } from '../../analysis/write-scope.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { isInside } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { addedRootOf, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { noteAdded } from '../history/added-steps.ts';
import { Store } from '../store/store.ts';
import { memoryOf, remember } from './session.ts';

// A folder that was added to the session has a history of its own, as a worktree has. It is watched from the first call
// that runs a program in it, and until then costs nothing.

function treeAround(folder: string, place: Place): string | undefined {
  const real = realPath(folder, place);
  if (realFolders(place).roots.some((root) => isInside(real, root))) return undefined;
  const added = addedRootOf(real, place);
  return added && (checkoutOf(real)?.root ?? added);
}

function movedTo(root: string, context: Context): Context {
  return { ...context, place: { ...context.place, cwd: root, project: root } };
}

/** A context for each added folder in which the call runs a program that may write anywhere. */
export function addedFoldersOf(call: ToolCall, context: Context): Context[] {
  if (context.verdicts.some(({ action, failure }) => action === 'deny' || failure)) return [];
  const folders = (orUndefined(call.effects) ?? []).flatMap((effect) =>
    effect.kind === 'run' && effect.cwd && writeScopeOf([effect]) === 'anywhere' ? effect.cwd : [],
  );
  const roots = unique(folders.flatMap((folder) => treeAround(folder, context.place) ?? []));
  if (roots.length === 0) return [];
  remember({ added: unique([...(memoryOf(context).added ?? []), ...roots]) }, context);
  orUndefined(() => noteAdded(roots, context.session, Store.of(context)));
  return roots.map((root) => movedTo(root, context));
}

/** A context for each added folder in which the session has run such a program. */
export function addedFoldersSoFar(context: Context): Context[] {
  return (memoryOf(context).added ?? []).map((root) => movedTo(root, context));
}
