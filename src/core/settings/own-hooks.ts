import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { claudeFolders, type Place } from '../../lib/paths/place.ts';

export const RUNTIME_FILE = 'belay-runtime.cjs';

/** Whether the user has a hook of this name, as `belay new` makes them. */
export function isOwnHook(name: string, place: Place): boolean {
  const folders = claudeFolders(place);
  return /^[\w-]+$/.test(name) && folders.some((folder) => statOf(join(folder, 'hooks', `${name}.mjs`)));
}
