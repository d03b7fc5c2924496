import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { checkoutOf } from '../git/checkout.ts';
import { isInside, statOf } from '../support/files.ts';
import { upwardFrom } from '../support/folders.ts';
import { oncePer } from '../support/once-per.ts';
import type { Place } from './place.ts';

const MAX_LINKS = 40;

/** A path as typed, made absolute. Git Bash on Windows writes `C:\` as `/c/`. */
export function absolutePath(typed: string, cwd: string): string {
  return resolve(cwd, process.platform === 'win32' ? typed.replace(/^\/([a-z])(?:\/|$)/i, '$1:/') : typed);
}

/** The same for a tool's field, where a leading `~` is the home folder. */
export function toolPath(typed: string, place: Place): string {
  return absolutePath(/^~(?:[\\/]|$)/.test(typed) ? place.home + typed.slice(1) : typed, place.cwd);
}

function attempt(read: (path: string) => string, path: string): string | undefined {
  try {
    return read(path);
  } catch {
    return undefined;
  }
}

export function isLink(path: string): boolean {
  return attempt(readlinkSync, path) !== undefined;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() === true;
}

/** Where a path leads once links are followed, even if nothing is there yet. */
export function realPath(path: string, links = 0): string {
  for (const start of upwardFrom(path)) {
    const rest = path.slice(start.length);
    const real = attempt(realpathSync.native, start);
    if (real) return join(real, rest);
    const target = links < MAX_LINKS && attempt(readlinkSync, start);
    if (target) return realPath(join(isAbsolute(target) ? '' : dirname(start), target, rest), links + 1);
  }
  return path;
}

/** The same for a path that is removed or renamed: a link at its end is itself what goes. */
export function realEntry(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}

const folded = (path: string): string => (process.platform === 'linux' ? path : path.toLowerCase());

/** Whether `path` is `folder` or lies below it, in any letter case where file systems ignore that. */
export function isWithin(path: string, folder: string): boolean {
  return isInside(folded(path), folded(folder));
}

export function isSamePath(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

/** The folders that matter, with links followed. */
export const realFolders = oncePer((place: Place) => ({
  home: realPath(place.home),
  roots: place.roots.map((root) => realPath(root)),
  temp: [tempFolder(place), '/tmp', '/var/tmp', '/dev/shm'].map((folder) => realPath(resolve(folder))),
}));

/** Whether a real path lies in the project or in one of its worktrees. */
export function isInProject(path: string, place: Place): boolean {
  const { roots } = realFolders(place);
  if (roots.some((root) => isWithin(path, root))) return true;
  const mainRoot = checkoutOf(path)?.mainRoot;
  return mainRoot !== undefined && roots.some((root) => isSamePath(realPath(mainRoot), root));
}

export function tempFolder({ env }: Place): string {
  return resolve(env.TMPDIR || env.TEMP || env.TMP || '/tmp');
}

/** Whether a real path lies in a temp folder. A home folder that was put there is not temporary for that. */
export function isTemporary(path: string, place: Place): boolean {
  const { home, temp } = realFolders(place);
  return temp.some((folder) => isWithin(path, folder) && (!isWithin(path, home) || isWithin(folder, home)));
}
