import { join } from 'node:path';
import type { Place } from '../../effects/place.ts';
import { statOf } from '../../support/files.ts';

/** The project's file of this name that is in force, since a nearer one would hide it; else a new one in `folder`. */
export function projectFile(place: Place, name: string, folder: string): string {
  const inForce = place.roots.map((root) => join(root, '.claude', name)).find((file) => statOf(file));
  return inForce ?? join(folder, '.claude', name);
}
