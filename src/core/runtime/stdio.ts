import { readSync, writeSync } from 'node:fs';
import { MEGABYTE } from '../../lib/limits.ts';
import { codeOf } from '../../lib/values.ts';

export const EVENT_MEGABYTES = 64;

/** Repeats a read or write that found its pipe not ready. Streams would do this, but take milliseconds to load. */
function retryingWhileBusy(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Standard input, to its end or to the limit of an event. */
export function readStandardInput(): Buffer {
  const pieces: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let size = 0; size < EVENT_MEGABYTES * MEGABYTE; ) {
    const count = retryingWhileBusy(() => readSync(0, buffer));
    if (count === 0) break;
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
  return Buffer.concat(pieces);
}

export function print(descriptor: number, text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += retryingWhileBusy(() => writeSync(descriptor, bytes, sent));
}
