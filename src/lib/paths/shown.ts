import { join } from 'node:path';
import { isInside, shownFrom } from '../files.ts';
import type { Place } from './place.ts';

/** A path in its shortest form: from the project, or from `~`. */
export function shownPath(path: string, { project, home }: Place): string {
  if (isInside(path, project) && !isInside(home, project)) return shownFrom(project, path);
  return isInside(path, home) ? join('~', shownFrom(home, path)) : path;
}
