import { join } from 'node:path';
import { nearestClaudeFile, type Place } from '../../lib/paths/place.ts';

/** The project's file of this name that is in force, since a nearer one would hide it; else a new one in `folder`. */
export function projectFile(place: Place, name: string, folder: string): string {
  return nearestClaudeFile(place, name) ?? join(folder, '.claude', name);
}
