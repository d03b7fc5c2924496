import { closeSync, openSync, readSync } from 'node:fs';
import { statOf } from './files.ts';

/** The size of a regular file. Anything else counts as empty. */
export function sizeOf(file: string): number {
  const stats = statOf(file);
  return stats?.isFile() ? stats.size : 0;
}

/** The bytes of a growing file from `offset` on, without the cost of reading what comes before. */
export function readTail(file: string, offset: number, most = Number.POSITIVE_INFINITY): Buffer {
  const bytes = Buffer.alloc(Math.max(0, Math.min(sizeOf(file) - offset, most)));
  if (bytes.length === 0) return bytes;
  const descriptor = openSync(file, 'r');
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, offset));
  } finally {
    closeSync(descriptor);
  }
}
