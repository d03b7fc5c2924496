import {
  chmodSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isInside } from '../../../lib/files.ts';
import { upwardFrom } from '../../../lib/folders.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { rename } from '../../../lib/replace-file.ts';
import { orUndefined } from '../../../lib/values.ts';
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
  if (!obstacleAbove(draft) && entryAt(draft)) rmSync(draft);
}

/** Throws at the first folder that holds a file. */
function removeEmptyTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) removeEmptyTree(join(folder, entry.name));
  rmdirSync(folder);
}

/** Removes the empty folders above a path that were made after `time`, but never the one that the user is in. */
export function removeNewFolders(path: string, time: number, cwd: string): void {
  for (const folder of upwardFrom(dirname(path))) {
    if (isInside(cwd, folder) || (entryAt(folder)?.birthtimeMs ?? 0) < time) return;
    orUndefined(() => rmdirSync(folder));
  }
}

/** Puts a file or a link in place by a rename, so that the path holds the old content or the new, never a part. */
export function put(path: string, content: { bytes: Buffer; mode: number } | { target: string }, draft: string): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    if ('target' in content) symlinkSync(content.target, draft);
    else {
      writeFileSync(draft, content.bytes, { mode: 0o600, flag: 'wx' });
      chmodSync(draft, content.mode);
    }
    if (entryAt(path)?.isDirectory()) removeEmptyTree(path);
    rename(draft, path);
  } finally {
    removeDraft(draft);
  }
}
