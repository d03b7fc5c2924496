import type { Dirent } from 'node:fs';
import { normalize } from 'node:path';
import { cacheUntilChanged, isInside, withSeparator } from '../files.ts';
import { entriesOf, upwardFrom } from '../folders.ts';
import type { Place } from '../paths/place.ts';
import { privateFolders } from '../paths/private-folders.ts';
import { isBuildName, isThirdPartyName } from '../paths/tool-names.ts';
import { isEnvFileName } from './env-file.ts';

/** Looks in and below some folders, shallowest first, until it has listed `limit`. It does not go down into `closed`. */
type FileFinder = (start: string[], limit: number, closed?: string[]) => string[];

/** Makes a search for the files that `picks` chooses. It keeps each folder's listing until the folder changes. */
export function fileFinder(
  picks: (path: string, name: string) => boolean,
  skips: (name: string) => boolean,
): FileFinder {
  const listingOf = cacheUntilChanged((folder) => {
    const entries = entriesOf(folder);
    // `join` would tidy the folder's path anew for each entry, which takes longer than listing it.
    const pathOf = ({ name }: Dirent): string => withSeparator(folder) + name;
    return {
      files: entries
        .filter((entry) => !entry.isDirectory() && picks(`${folder}/${entry.name}`, entry.name))
        .map(pathOf),
      folders: entries.filter((entry) => entry.isDirectory() && !skips(entry.name)).map(pathOf),
    };
  });
  return (start, limit, closed = []) => {
    const [queue, found] = [new Set(start.map((folder) => normalize(folder))), [] as string[]];
    for (const folder of queue) {
      const { files, folders } = listingOf(folder);
      found.push(...files);
      for (const next of folders) if (queue.size < limit && !closed.includes(next)) queue.add(next);
    }
    return found;
  };
}

/** The working folder, those above it in the project, and the project's roots. */
export function foldersAround({ cwd, roots, project }: Place): string[] {
  return [...[...upwardFrom(cwd)].filter((folder) => roots.some((root) => isInside(folder, root))), project, ...roots];
}

const NEAREST_FOLDERS = 24;
/** Of the hidden folders, only these are places for env files. */
const isOtherHidden = (name: string): boolean => /^\.(?!devcontainer|docker|config|envs?$|secrets)/.test(name);
const isSkipped = (name: string): boolean =>
  isOtherHidden(name) || isThirdPartyName(name) || isBuildName(name) || name === 'vendor' || name === 'venv';
const findEnvFiles = fileFinder((_, name) => isEnvFileName(name), isSkipped);

/** The env files that are near enough to be looked for at each event. */
export function nearestEnvFiles(place: Place): string[] {
  return findEnvFiles(foldersAround(place), NEAREST_FOLDERS, privateFolders(place.home));
}
