import type { Selection } from '../../hooks/undo/restore/select.ts';
import { bringBack, commandFor } from '../../workspace/store/dropped.ts';
import type { Store } from '../../workspace/store/store.ts';
import { droppedName } from './list.ts';

export interface DroppedResult {
  sentence: string;
  hasFailed?: boolean;
}

/** Gives git the commits and stashes that the undone calls dropped. The latest go first: earlier ones may build on them. */
export function restoreDropped({ steps, named }: Selection, store: Store, isDryRun: boolean): DroppedResult[] {
  const all = named.length > 0 ? [] : steps.flatMap(({ dropped = [] }) => dropped);
  return all.reverse().map((dropped) => {
    const name = droppedName(dropped);
    if (isDryRun) return { sentence: `This would put the ${name} back into git.` };
    if (!bringBack(dropped, store))
      return { sentence: `The ${name} could not be put back: its copy or its repository is gone.`, hasFailed: true };
    return { sentence: `The ${name} is in git again. To keep it, run: ${commandFor(dropped, store)}` };
  });
}
