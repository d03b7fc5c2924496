import { join } from 'node:path';
import { claudeFolders, type Place } from '../effects/place.ts';
import { statOf } from '../support/files.ts';

/** Whether the user has a hook of this name, as `belay new` makes them. */
export function isOwnHook(name: string, place: Place): boolean {
  const folders = claudeFolders(place);
  return /^[\w-]+$/.test(name) && folders.some((folder) => statOf(join(folder, 'hooks', `${name}.mjs`)));
}
