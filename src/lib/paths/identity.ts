import { realEntry } from './paths.ts';
import type { Place } from './place.ts';
import { foldSpelling } from './spelling.ts';

/**
 * A key that is the same for every spelling of one file, also once the file is gone. Links among its folders are
 * followed, and a link at its end is a file of its own. It is for comparing, and is no path to show or to create.
 */
export function identityOf(path: string, place?: Place): string {
  return foldSpelling(realEntry(path, place));
}
