import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';

/** The project's file of this name that is in force, since a nearer one would hide it; else a new one in `folder`. */
export function projectFile(place: Place, name: string, folder: string): string {
  const inForce = place.roots.map((root) => join(root, '.claude', name)).find((file) => statOf(file));
  return inForce ?? join(folder, '.claude', name);
}
