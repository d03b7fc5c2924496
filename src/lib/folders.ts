import { type Dirent, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { countWork, LimitError } from './limits.ts';
import { orUndefined } from './values.ts';

/** `folder`, then each folder above it. */
export function* upwardFrom(folder: string): Generator<string> {
  yield folder;
  const parent = dirname(folder);
  if (parent !== folder) yield* upwardFrom(parent);
}

/** A folder's entries. One that cannot be listed has none. */
export function entriesOf(folder: string): Dirent[] {
  const entries = orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  countWork(entries.length);
  return entries;
}

/** The files in and below a folder, shallowest first. Links are not followed. Throws past `limit` files and folders. */
export function filesUnder(root: string, skips: (entry: Dirent) => boolean, limit: number): string[] {
  const [folders, files] = [[root], [] as string[]];
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      if (!skips(entry)) (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
    }
    if (folders.length + files.length > limit) throw new LimitError(`the search of ${root}`, `${limit} files`);
  }
  return files;
}
