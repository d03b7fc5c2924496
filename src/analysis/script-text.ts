import { LimitError } from '../lib/limits.ts';
import { readTail, sizeOf } from '../lib/lines.ts';
import { LIMITS } from './limits.ts';
import type { Output } from './program.ts';

/** A compiled program is known by its start, so the rest need not be read. */
const FIRST_BYTES = 64 * 1024;

/**
 * What a shell would read of a file that is too large to read whole: the text before its binary part. That is nothing
 * for a compiled program, and the script for an installer that carries an archive.
 */
function textBeforeBinary(path: string): string {
  for (const size of [FIRST_BYTES, LIMITS.characters]) {
    const bytes = readTail(path, 0, size);
    const end = bytes.indexOf(0);
    if (end >= 0) return bytes.toString('utf8', 0, bytes.lastIndexOf('\n', end) + 1);
  }
  throw new LimitError(`the script ${path}`, `${LIMITS.characters} characters`);
}

/** The text of a file that is run as a script. Its size is no reason to leave it unread. */
export function scriptText({ text }: Output, path: string | undefined): string | undefined {
  if (text !== undefined || path === undefined) return text;
  return sizeOf(path) > LIMITS.characters ? textBeforeBinary(path) : undefined;
}
