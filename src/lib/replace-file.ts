import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { statOf } from './files.ts';
import { codeOf } from './values.ts';

/** Runs a write, and makes the file's folder only if the write finds it missing. */
export function creatingFolderOf(file: string, folderMode: number, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    mkdirSync(dirname(file), { recursive: true, mode: folderMode });
    write();
  }
}

const HELD_OPEN = new Set<unknown>(['EPERM', 'EBUSY', 'EACCES']);
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

/** On Windows a rename fails while a virus scanner or an indexer has the file open, so it is tried for over a second. */
export function rename(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      // A folder in the way gives the same code, and does not go away.
      if (!HELD_OPEN.has(codeOf(error)) || statOf(to)?.isDirectory()) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

/** Writes atomically: readers see the old content or the new, never a part. A link is replaced. */
export function replaceFile(file: string, content: string | Buffer, { isPrivate = false } = {}): void {
  // Process ids repeat in containers, and a killed process may have left its draft.
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.draft`;
  const mode = isPrivate ? 0o600 : statOf(file)?.mode;
  creatingFolderOf(file, isPrivate ? 0o700 : 0o777, () => writeFileSync(draft, content, { mode, flag: 'wx' }));
  rename(draft, file);
}
