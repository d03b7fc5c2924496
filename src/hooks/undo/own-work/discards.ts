import type { Context } from '../../../core/context.ts';
import { strictestOf, type Verdict } from '../../../core/verdict.ts';
import { orUndefined } from '../../../lib/values.ts';
import { savePack } from '../dropped.ts';
import type { OpenCall } from '../open-calls.ts';
import type { Dropped } from '../step.ts';
import type { Store } from '../store.ts';
import type { Discards } from './own-work.ts';

export const hasOwnWork = ({ files, drops }: Discards): boolean =>
  files.size > 0 || [...drops.values()].some(({ isOwn }) => isOwn);

/** The user's commits are saved too, for when they answer Yes. */
export function saveDrops({ drops }: Discards, store: Store): Dropped[] {
  return [...drops.values()].flatMap(({ range, isOwn: _, ...drop }) => {
    const pack = orUndefined(() => savePack(drop.commonDir, range, store));
    return pack ? { ...drop, pack } : [];
  });
}

function isSaved({ files, drops }: Discards, open: OpenCall): boolean {
  const packed = new Set(open.dropped?.map(({ commit }) => commit));
  return (
    [...files].every((path) => (open.files[path]?.version.kind ?? 'unsaved') !== 'unsaved') &&
    [...drops.values()].every(({ commit, isOwn }) => !isOwn || packed.has(commit))
  );
}

/** The guards let the call pass because it can be undone. This says how, or stops it if the saving has failed after all. */
export function verdictOnOwnWork(
  discards: Discards,
  open: OpenCall | undefined,
  context: Context,
): Verdict | undefined {
  if (!hasOwnWork(discards) || /ask|deny/.test(strictestOf(context.verdicts)?.action ?? '')) return undefined;
  if (!open || !isSaved(discards, open))
    return {
      action: 'deny',
      toAgent:
        'This would discard your own work, and Belay could not save a copy of it. Keep the work, and tell the user. (Belay: undo)',
    };
  const undo = context.host.shellCommand('undo');
  return {
    toAgent: `This call discards your own work, and Belay has saved a copy. To restore it, run "${undo}" as your next call. Later, "${undo} --to ${open.step.id}" undoes this call and all calls after it.`,
  };
}
