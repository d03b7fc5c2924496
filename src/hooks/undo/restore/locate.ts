import { resolve } from 'node:path';
import { isInside } from '../../../lib/files.ts';
import { realEntry, realPath } from '../../../lib/paths/paths.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { listAllSteps } from '../../../workspace/history/history.ts';
import { Timeline } from '../../../workspace/history/timeline.ts';
import type { UndoSettings } from '../../../workspace/store/settings.ts';
import { Store } from '../../../workspace/store/store.ts';

export interface History {
  store: Store;
  timeline: Timeline;
  /** The typed paths, in their order and as the history spells them. */
  named: string[];
}

function isRecorded(named: string, { steps }: Timeline): boolean {
  return steps.some(({ changes, uncertain = [] }) =>
    [...changes, ...uncertain].some(({ path }) => isInside(path, named)),
  );
}

function historyIn(store: Store, paths: string[]): History {
  const timeline = new Timeline(listAllSteps(store));
  // A link may stand where a folder stood, so links are followed last.
  const named = paths.map(
    (path) => [path, realEntry(path), realPath(path)].find((each) => isRecorded(each, timeline)) ?? path,
  );
  return { store, timeline, named };
}

/** The history of the folder that the user is in or, if that knows none of the paths, of the first path's project. */
export function historyFor(typed: string[], place: Place, settings: UndoSettings): History {
  const paths = typed.map((path) => resolve(realPath(place.cwd), path));
  const here = historyIn(Store.around(place, settings), paths);
  const knows = ({ named, timeline }: History): boolean => named.some((path) => isRecorded(path, timeline));
  if (!paths[0] || knows(here)) return here;
  const { root } = Store.around({ ...place, cwd: paths[0] }, settings);
  const there = root === here.store.root ? here : historyIn(new Store(place, settings, root), paths);
  return knows(there) ? there : here;
}
