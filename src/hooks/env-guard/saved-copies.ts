import { join } from 'node:path';
import { isInside, relativeInside, statOf } from '../../lib/files.ts';
import { memoize } from '../../lib/memoize.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';

export const STORE_LABEL = "Belay's undo store, which holds copies of secret files";

const storeOf = memoize((place: Place) => realPath(join(place.stateDir, 'undo'), place));

export const isInStore = (path: string, place: Place): boolean => isInside(realPath(path, place), storeOf(place));

/** The way down from a folder to the store, if the folder holds it. */
export function storeIn(folder: string, place: Place): string | undefined {
  const way = relativeInside(realPath(folder, place), storeOf(place));
  return way && statOf(storeOf(place)) ? way : undefined;
}

/** How a message names a path whose content is, or includes, what `undo` has saved. */
export function savedCopiesAt(path: string, place: Place): string | undefined {
  if (isInStore(path, place)) return STORE_LABEL;
  return storeIn(path, place) && `a folder with ${STORE_LABEL}`;
}
