import { closeSync, openSync, readSync } from 'node:fs';
import { statOf } from '../lib/files.ts';
import { LimitError } from '../lib/limits.ts';
import { LIMITS } from './limits.ts';
import type { Output } from './program.ts';

const BLOCK = 64 * 1024;

/**
 * What a shell would read of a file that is too large to read whole: the text before its binary part. That is nothing
 * for a compiled program, and the script for an installer that carries an archive.
 */
function textBeforeBinary(path: string): string {
  const file = openSync(path, 'r');
  try {
    const blocks: Buffer[] = [];
    while (blocks.length * BLOCK < LIMITS.characters) {
      const block = Buffer.alloc(BLOCK);
      readSync(file, block);
      const end = block.indexOf(0);
      blocks.push(end < 0 ? block : block.subarray(0, end));
      if (end >= 0)
        return Buffer.concat(blocks)
          .toString()
          .replace(/(?<=^|\n)[^\n]*$/, '');
    }
    throw new LimitError(`the script ${path}`, `${LIMITS.characters} characters`);
  } finally {
    closeSync(file);
  }
}

/** The text of a file that is run as a script. Its size is no reason to leave it unread. */
export function scriptText({ text }: Output, path: string | undefined): string | undefined {
  if (text !== undefined || path === undefined) return text;
  const stats = statOf(path);
  return stats?.isFile() && stats.size > LIMITS.characters ? textBeforeBinary(path) : undefined;
}
