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

/** Writes atomically: readers see the old content or the new, never a part. A link is replaced. */
export function replaceFile(file: string, content: string | Buffer, { isPrivate = false } = {}): void {
  // Process ids repeat in containers, and a killed process may have left its draft.
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.draft`;
  const mode = isPrivate ? 0o600 : statOf(file)?.mode;
  creatingFolderOf(file, isPrivate ? 0o700 : 0o777, () => writeFileSync(draft, content, { mode, flag: 'wx' }));
  renameSync(draft, file);
}
