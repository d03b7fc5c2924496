import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, closeSync, constants, copyFileSync, openSync, readSync, rmSync } from 'node:fs';
import { statOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { lazy } from '../../lib/memoize.ts';
import { orUndefined } from '../../lib/values.ts';

// A file may be larger than all the memory that the worker is allowed, so nothing here holds one whole.

export interface Content {
  /** The SHA-256 of the bytes. */
  hash: string;
  size: number;
}

/** Up to this size, reading a file whole is quicker than any other way to copy it. */
export const SMALL_BYTES = MEGABYTE;

/** Most source files are smaller. They are saved first, so that no data set pushes them out. */
export const SOURCE_BYTES = 64 * 1024;

const buffer = lazy(() => Buffer.allocUnsafe(SMALL_BYTES / 4));

function withFile<T>(path: string, flags: 'r' | 'wx', use: (fd: number) => T): T {
  const fd = openSync(path, flags, 0o600);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

export const isReadable = (path: string): boolean => !!orUndefined(() => withFile(path, 'r', () => true));

export const writeNewFile = (file: string, write: (fd: number) => boolean): boolean => withFile(file, 'wx', write);

export function contentOf(path: string): Content {
  return withFile(path, 'r', (fd) => {
    const hash = createHash('sha256');
    let size = 0;
    for (let count = readSync(fd, buffer()); count > 0; count = readSync(fd, buffer())) {
      hash.update(buffer().subarray(0, count));
      size += count;
    }
    return { hash: hash.digest('hex'), size };
  });
}

/** Node cannot clone on macOS, and `cp` can. */
function cloneOnMac(from: string, to: string): boolean {
  if (process.platform !== 'darwin' || (statOf(from)?.size ?? 0) <= SMALL_BYTES) return false;
  if (spawnSync('/bin/cp', ['-c', from, to]).status === 0) return true;
  rmSync(to, { force: true });
  return false;
}

/** Makes a new, private copy. Where the disk can, it shares the original's blocks until one of the two changes. */
export function cloneFile(from: string, to: string): void {
  if (!cloneOnMac(from, to)) copyFileSync(from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
  chmodSync(to, 0o600);
}
