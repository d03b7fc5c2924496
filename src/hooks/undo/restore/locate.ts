import { resolve } from 'node:path';
import { isInside } from '../../../lib/files.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { realEntry, realPath } from '../../../lib/paths/paths.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { listAllSteps } from '../../../workspace/history/history.ts';
import type { Step } from '../../../workspace/history/step.ts';
import { Timeline } from '../../../workspace/history/timeline.ts';
import type { UndoSettings } from '../../../workspace/store/settings.ts';
import { Store } from '../../../workspace/store/store.ts';
import { idsStartingWith, looksLikeId } from './ids.ts';

export interface History {
  store: Store;
  timeline: Timeline;
  /** The first word, where that is the id of a call or a turn. */
  id?: string;
  /** The other words. */
  typed: string[];
  /** Their paths, in the same order and as the history spells them. */
  named: string[];
}

const SHORTEST_ID = 4;

export function pathsOf({ changes, uncertain = [], moves = [], git = [] }: Step): string[] {
  return [
    ...[...changes, ...uncertain].map(({ path }) => path),
    ...moves.flatMap(({ from, to }) => [from, to]),
    ...git.flatMap(({ kind, root }) => (kind === 'removed' ? root : [])),
  ];
}

export function isRecorded(named: string, { steps }: Timeline): boolean {
  const isMoved = ({ moves = [] }: Step) => moves.some(({ from, to }) => isInside(named, from) || isInside(named, to));
  return steps.some((step) => isMoved(step) || pathsOf(step).some((path) => isInside(path, named)));
}

function historyIn(store: Store, words: string[], cwd: string): History {
  const timeline = new Timeline(listAllSteps(store));
  const [first = ''] = words;
  const isId =
    first.length >= SHORTEST_ID &&
    !entryAt(resolve(cwd, first)) &&
    !isRecorded(resolve(cwd, first), timeline) &&
    (looksLikeId(first) || idsStartingWith(first, timeline).length > 0);
  const typed = words.slice(Number(isId));
  // A link may stand where a folder stood, so links are followed last.
  const named = typed
    .map((path) => resolve(cwd, path))
    .map((path) => [path, realEntry(path), realPath(path)].find((each) => isRecorded(each, timeline)) ?? path);
  return { store, timeline, id: isId ? first : undefined, typed, named };
}

/** The history of the folder that the user is in or, if that knows none of the paths, of the first path's project. */
export function historyFor(words: string[], place: Place, settings: UndoSettings): History {
  const cwd = realPath(place.cwd);
  const here = historyIn(Store.around(place, settings), words, cwd);
  const knows = ({ named, timeline }: History): boolean => named.some((path) => isRecorded(path, timeline));
  if (!here.named[0] || knows(here)) return here;
  const { root } = Store.around({ ...place, cwd: here.named[0] }, settings);
  const there = root === here.store.root ? here : historyIn(new Store(place, settings, root), words, cwd);
  return knows(there) ? there : here;
}
