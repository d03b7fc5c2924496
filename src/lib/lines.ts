import { closeSync, openSync, readSync } from 'node:fs';
import { statOf } from './files.ts';
import { type Fields, isFields, orUndefined } from './values.ts';

const CHUNK_BYTES = 64 * 1024;
const LINE_FEED = 10;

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

/** Reads a file's whole lines a chunk at a time, and on each later pass those that were added since. */
export class LineReader {
  constructor(
    private readonly file: string,
    private offset = 0,
  ) {}

  *lines(): Generator<string> {
    for (let size = CHUNK_BYTES; ; ) {
      const bytes = readTail(this.file, this.offset, size);
      const end = bytes.lastIndexOf(LINE_FEED);
      if (end < 0 && bytes.length < size) return;
      size = end < 0 ? size * 2 : CHUNK_BYTES;
      this.offset += end + 1;
      if (end > 0) yield* bytes.toString('utf8', 0, end).split('\n');
    }
  }
}

/** A file's lines, the last one first. `size` is where the file is taken to end. */
export function* linesBackwards(file: string, size: number = sizeOf(file)): Generator<string> {
  for (let end = size, length = CHUNK_BYTES; end > 0; ) {
    const start = Math.max(0, end - length);
    const bytes = readTail(file, start, end - start);
    const cut = bytes.indexOf(LINE_FEED);
    if (start > 0 && cut < 0) {
      length *= 2;
    } else {
      const first = start > 0 ? cut + 1 : 0;
      yield* bytes.toString('utf8', first).split('\n').reverse();
      end = start + first - 1;
      length = CHUNK_BYTES;
    }
  }
}

/** Reads one line. Undefined for a line that is not wanted, or is damaged. */
export type EntryFilter<T> = (line: string) => T | undefined;

export function parseJsonLine(line: string): Fields | undefined {
  const value = orUndefined((): unknown => JSON.parse(line));
  return isFields(value) ? value : undefined;
}

export function* parseLines<T>(lines: Iterable<string>, filter: EntryFilter<T>): Generator<T> {
  for (const line of lines) {
    const entry = filter(line);
    if (entry) yield entry;
  }
}
