import { tmpdir } from 'node:os';
import { posix, resolve } from 'node:path';
import { isInside, relativeInside, statOf, withSeparator } from '../files.ts';
import { checkoutOf } from '../git/checkout.ts';
import { memoize } from '../memoize.ts';
import { entryAt, linksOf } from './links.ts';
import type { Place } from './place.ts';
import { foldFully, foldSpelling } from './spelling.ts';
import { isSystemFolder } from './system.ts';

/**
 * A path as typed, made absolute. Git Bash on Windows writes `C:\` as `/c/`, and the user's temp folder as `/tmp`. Its
 * devices lie on no drive, and nor do the folders of a container or another machine.
 */
export function absolutePath(typed: string, cwd: string): string {
  if (process.platform !== 'win32') return resolve(cwd, typed);
  const onDrive = typed.replace(/^\/([a-z]):?(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`);
  const hasNoDrive = /^\/(?:dev|proc)\//.test(typed) || (/^\/(?!\/)/.test(cwd) && !/^[a-z]:/i.test(onDrive));
  if (hasNoDrive) return posix.resolve(cwd, typed);
  const inTemp = /^\/tmp(\/.*|)$/s.exec(posix.normalize(typed));
  return inTemp ? resolve(tmpdir(), `.${inTemp[1]}`) : resolve(cwd, onDrive);
}

/** A path as the shell spells it in `$PWD` and `$HOME`. */
export function shellPath(path: string): string {
  if (process.platform !== 'win32') return path;
  return path.replaceAll('\\', '/').replace(/^([a-z]):(?:\/$)?/i, (_, drive: string) => `/${drive.toLowerCase()}`);
}

/** The same for a tool's field, where a leading `~` is the home folder. */
export function toolPath(typed: string, place: Place): string {
  return absolutePath(/^~(?:[\\/]|$)/.test(typed) ? place.home + typed.slice(1) : typed, place.cwd);
}

export function isLink(path: string): boolean {
  return entryAt(path)?.isSymbolicLink() === true;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() === true;
}

/** Where a path leads once links are followed. With a place, the answer is remembered for the event. */
export function realPath(path: string, place?: Place): string {
  return linksOf(place).real(path);
}

/** The same for a path that is removed or renamed, where a link at its end is not followed. */
export function realEntry(path: string, place?: Place): string {
  return linksOf(place).entry(path);
}

export function isSamePath(one: string, other: string): boolean {
  return one === other || (foldFully(one) === foldFully(other) && foldSpelling(one) === foldSpelling(other));
}

/** The folders that matter, with links followed. */
export const realFolders = memoize((place: Place) => ({
  home: realPath(place.home, place),
  roots: place.roots.map((root) => realPath(root, place)),
  temp: [tempFolder(place), '/tmp', '/var/tmp', '/dev/shm'].map((folder) => realPath(resolve(place.cwd, folder))),
}));

/**
 * The real paths of the added folders that count as project. People also add their home folder, `~/.ssh` or `/tmp`, only
 * to be asked less, and those stay what they are.
 */
export const addedRoots = memoize((place: Place): string[] => {
  const { home, roots, temp } = realFolders(place);
  const isSpecial = (folder: string): boolean =>
    isSystemFolder(folder) ||
    [home, ...temp].some((wide) => isInside(wide, folder)) ||
    relativeInside(home, folder)?.startsWith('.') === true;
  return (place.listAdded?.(place) ?? [])
    .map((folder) => realPath(folder, place))
    .filter((folder) => !isSpecial(folder) && !roots.some((root) => isInside(folder, root)));
});

/** The added folder that holds a path. */
export function addedRootOf(path: string, place: Place): string | undefined {
  return addedRoots(place).find((root) => isInside(realPath(path, place), root));
}

/** Whether a real path lies in the project, in a folder that was added to it, or in a worktree of one of them. */
export function isInProject(path: string, place: Place): boolean {
  const { roots } = realFolders(place);
  if (roots.some((root) => isInside(path, root))) return true;
  const added = addedRoots(place);
  if (added.some((root) => isInside(path, root))) return true;
  const mainRoot = checkoutOf(path)?.mainRoot;
  return mainRoot !== undefined && [...roots, ...added].some((root) => isSamePath(realPath(mainRoot), root));
}

export function tempFolder({ env }: Place): string {
  return resolve(env.TMPDIR || env.TEMP || env.TMP || '/tmp');
}

/** The value of `$TMPDIR`. On macOS it ends with a slash, on which a command such as `rm "$TMPDIR"metro-*` relies. */
export function tempVariable(place: Place): string {
  return place.env.TMPDIR?.endsWith('/') ? withSeparator(tempFolder(place)) : tempFolder(place);
}

/** The temp folder that macOS gives each user, whatever `TMPDIR` says. */
const MACOS_TEMP = /^(?:\/private)?\/var\/folders\/[^/]+\/[^/]+\/T(?=\/|$)/;

/** Whether a real path lies in a temp folder. A home folder that was put there is not temporary for that. */
export function isTemporary(path: string, place: Place): boolean {
  const { home, temp } = realFolders(place);
  const folders = [...temp, ...(MACOS_TEMP.exec(path) ?? [])];
  return folders.some((folder) => isInside(path, folder) && (!isInside(path, home) || isInside(folder, home)));
}
