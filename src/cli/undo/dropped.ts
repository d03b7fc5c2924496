import type { GitPlan } from '../../hooks/undo/restore/git-plan.ts';
import type { Selection } from '../../hooks/undo/restore/select.ts';
import type { Dropped } from '../../workspace/history/step.ts';
import { bringBack, commandFor } from '../../workspace/store/dropped.ts';
import type { Store } from '../../workspace/store/store.ts';
import { droppedName } from './names.ts';

export interface DroppedResult {
  sentence: string;
  hasFailed?: boolean;
}

const getsRef = ({ commit }: Dropped, { changes }: GitPlan): boolean =>
  changes.some(({ after }) =>
    [after.commit, ...Object.values(after.refs), ...(after.stash ?? [])].some((entry) => entry?.startsWith(commit)),
  );

/**
 * Gives git the commits and stashes that the undone calls dropped, and tells of those that `git` gives no ref. The
 * latest go first: earlier ones may build on them.
 */
export function restoreDropped(
  { steps, named }: Selection,
  git: GitPlan,
  store: Store,
  isDryRun: boolean,
): DroppedResult[] {
  const all = named.length > 0 ? [] : steps.flatMap(({ dropped = [] }) => dropped);
  return all.reverse().flatMap((dropped) => {
    const name = droppedName(dropped);
    if (!isDryRun && !bringBack(dropped, store))
      return { sentence: `The ${name} could not be put back: its copy or its repository is gone.`, hasFailed: true };
    if (getsRef(dropped, git)) return [];
    if (isDryRun) return { sentence: `This would put the ${name} back into git.` };
    return { sentence: `The ${name} is in git again. To keep it, run: ${commandFor(dropped, store)}` };
  });
}
