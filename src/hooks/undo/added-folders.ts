import { reachOf } from '../../analysis/reach.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { isInside } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { addedRootOf, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { noteAdded } from './added-steps.ts';
import type { UndoSettings } from './settings.ts';
import { Store } from './store.ts';

// A folder that was added to the session has a history of its own, as a worktree has. It is watched from the first call
// that runs a program in it, and until then costs nothing.

interface Memory {
  added?: string[];
}

function treeAround(folder: string, place: Place): string | undefined {
  const real = realPath(folder, place);
  if (realFolders(place).roots.some((root) => isInside(real, root))) return undefined;
  const added = addedRootOf(real, place);
  return added && (checkoutOf(real)?.root ?? added);
}

function movedTo<Own extends Context>(root: string, context: Own): Own {
  return { ...context, place: { ...context.place, cwd: root, project: root } };
}

/** A context for each added folder in which the call runs a program that may write anywhere. */
export function addedFoldersOf<Own extends Context<UndoSettings>>(call: ToolCall, context: Own): Own[] {
  if (context.verdicts.some(({ action, failure }) => action === 'deny' || failure)) return [];
  const folders = (orUndefined(call.effects) ?? []).flatMap((effect) =>
    effect.kind === 'run' && effect.cwd && reachOf([effect]) === 'anywhere' ? effect.cwd : [],
  );
  const roots = unique(folders.flatMap((folder) => treeAround(folder, context.place) ?? []));
  if (roots.length === 0) return [];
  const memory = context.recall<Memory>();
  orUndefined(() => context.remember({ ...memory, added: unique([...(memory?.added ?? []), ...roots]) }));
  orUndefined(() => noteAdded(roots, context.session, new Store(context.place, context.settings)));
  return roots.map((root) => movedTo(root, context));
}

/** A context for each added folder in which the session has run such a program. */
export function addedFoldersSoFar<Own extends Context>(context: Own): Own[] {
  return (context.recall<Memory>()?.added ?? []).map((root) => movedTo(root, context));
}
