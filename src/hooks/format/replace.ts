import { chmodSync, chownSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readBytes } from '../../lib/files.ts';
import { digest } from '../../lib/text.ts';

/** A name beside the file for work in progress. It is always the same, so the next run clears up after a killed one. */
export function scratchPathFor(file: string): string {
  return join(dirname(file), `.belay-${digest(file).slice(0, 12)}`);
}

/** Puts new content in a file in one step, unless it no longer holds `expected`. Mode, owner and hard links stay. */
export function replaceIfUnchanged(file: string, expected: Buffer, content: Buffer): boolean {
  const { mode, uid, gid, nlink } = statSync(file);
  const draft = scratchPathFor(file);
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: 0o600 });
    const made = statSync(draft);
    const isOwnersDraft = made.uid === uid && made.gid === gid;
    const canRename = nlink === 1 && (isOwnersDraft || made.uid === 0);
    if (canRename && !isOwnersDraft) chownSync(draft, uid, gid);
    chmodSync(draft, mode);
    if (!readBytes(file)?.equals(expected)) return false;
    if (canRename) {
      renameSync(draft, file);
    } else {
      // The draft has shown that there is room on the disk, and now gives it up.
      rmSync(draft);
      writeFileSync(file, content);
    }
    return true;
  } finally {
    rmSync(draft, { force: true });
  }
}
