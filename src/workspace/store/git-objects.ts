import { constants, copyFileSync, linkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../lib/files.ts';
import { creatingFolderOf, rename } from '../../lib/replace-file.ts';
import { newId } from '../../lib/text.ts';
import { codeOf } from '../../lib/values.ts';

// The files in a git folder's `objects/`. None of them ever changes, so a hard link to one is as good as a copy.

const OBJECT_FILE = /^(?:[\da-f]{38,}|pack-\w+\.(?:pack|idx|promisor))$/;

/** `pack`, and then the folders of loose objects. */
export function objectFoldersIn(gitDir: string): string[] {
  const names = namesIn(join(gitDir, 'objects')).filter((name) => /^(?:[\da-f]{2}|pack)$/.test(name));
  return names.sort().reverse();
}

/** The objects in `folder` that one git folder has and another lacks, each pack before its index. */
export function objectsOnlyIn(gitDir: string, other: string, folder: string): string[] {
  const known = new Set(namesIn(join(other, 'objects', folder)));
  const names = namesIn(join(gitDir, 'objects', folder)).filter((name) => OBJECT_FILE.test(name) && !known.has(name));
  return names
    .sort()
    .reverse()
    .map((name) => join('objects', folder, name));
}

/** False where the two lie on different disks, or the disk has no links. */
export function linkObject(from: string, to: string, folderMode: number): boolean {
  try {
    creatingFolderOf(to, folderMode, () => linkSync(from, to));
    return true;
  } catch (error) {
    // Another process has linked it, or git has packed it meanwhile.
    return codeOf(error) === 'EEXIST' || codeOf(error) === 'ENOENT';
  }
}

export function copyObject(from: string, to: string, folderMode: number): void {
  const draft = `${to}.${newId()}.draft`;
  try {
    creatingFolderOf(to, folderMode, () => copyFileSync(from, draft, constants.COPYFILE_FICLONE));
    rename(draft, to);
  } finally {
    rmSync(draft, { force: true });
  }
}
