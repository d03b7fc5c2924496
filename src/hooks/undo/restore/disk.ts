import { chmodSync, cpSync, mkdirSync, readdirSync, realpathSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isInside } from '../../../lib/files.ts';
import { filesUnder, upwardFrom } from '../../../lib/folders.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { isSamePath } from '../../../lib/paths/paths.ts';
import { rename } from '../../../lib/replace-file.ts';
import { codeOf, orUndefined } from '../../../lib/values.ts';
import { ABSENT, type Version } from '../../../workspace/history/version.ts';
import type { Store } from '../../../workspace/store/store.ts';

/** The file or link that stands where one of a path's folders should be. */
export function obstacleAbove(path: string): string | undefined {
  const parent = dirname(path);
  // Two looks clear the usual path, however deep it is.
  if (entryAt(parent)?.isDirectory() && orUndefined(() => realpathSync.native(parent)) === parent) return undefined;
  return [...upwardFrom(parent)].findLast((folder) => entryAt(folder)?.isDirectory() === false);
}

/** What is at a path now. Whatever lies behind a link that has replaced a folder is another file. */
export function presentVersion(path: string, store: Store): Version {
  return obstacleAbove(path) ? ABSENT : store.inspect(path);
}

/** The same name for each attempt of one restore, so that the next attempt can clear away what a killed one left. */
export const draftFor = (path: string, id: string): string => join(dirname(path), `.belay-undo-${id}`);

export function removeDraft(draft: string): void {
  if (!obstacleAbove(draft) && entryAt(draft)) rmSync(draft, { recursive: true });
}

/** Throws at the first folder that holds a file. */
function removeEmptyTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) removeEmptyTree(join(folder, entry.name));
  rmdirSync(folder);
}

/** Removes a folder that holds nothing but empty folders. */
export function removeIfEmpty(folder: string): void {
  if (obstacleAbove(folder) || !entryAt(folder)?.isDirectory()) return;
  orUndefined(() => filesUnder(folder, () => false, 10_000).length === 0 && removeEmptyTree(folder));
}

/** Removes the empty folders above a path that were made after `time`, but never the one that the user is in. */
export function removeNewFolders(path: string, time: number, cwd: string): void {
  for (const folder of upwardFrom(dirname(path))) {
    if (isInside(cwd, folder) || (entryAt(folder)?.birthtimeMs ?? 0) < time) return;
    orUndefined(() => rmdirSync(folder));
  }
}

/** Puts a file or a link in place by a rename, so that the path holds the old content or the new, never a part. */
export function put(path: string, version: Version & { kind: 'file' | 'link' }, draft: string, store: Store): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    if (version.kind === 'link') symlinkSync(version.target, draft);
    else if (store.copyTo(version, draft)) chmodSync(draft, version.mode);
    else throw new Error('its copy is gone');
    if (entryAt(path)?.isDirectory()) removeEmptyTree(path);
    rename(draft, path);
  } finally {
    removeDraft(draft);
  }
}

/** Moves a file or folder, and never over another. */
export function move(from: string, to: string, draft: string): void {
  if (obstacleAbove(from) || obstacleAbove(to)) throw new Error('a file or link blocks its path');
  const found = isSamePath(from, to) ? undefined : entryAt(to);
  if (found && !found.isDirectory()) throw new Error('another file has taken its place');
  if (found) removeEmptyTree(to);
  mkdirSync(dirname(to), { recursive: true });
  try {
    rename(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    removeDraft(draft);
    cpSync(from, draft, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
    rename(draft, to);
    rmSync(from, { recursive: true });
  }
}
