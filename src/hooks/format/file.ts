import { isUtf8 } from 'node:buffer';
import { chmodSync, chownSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { Context } from '../../core/context.ts';
import { readBytes, statOf } from '../../lib/files.ts';
import { rename } from '../../lib/replace-file.ts';
import { noteReformat } from '../../workspace/tracker/reformat.ts';
import type { Job } from './job.ts';
import { type FormatFailure, refusal, scratchPathFor } from './product.ts';
import { noteFormatted } from './reverts.ts';

/** `busy`: somebody else is at work on the file. */
type Formatted = 'changed' | 'unchanged' | 'busy' | FormatFailure;

const FILE_MEGABYTES = 16;
const ATTEMPTS = 3;

function hasConflict(text: string): boolean {
  return /^<{7}(?!<)/m.test(text) && /^>{7}(?!>)/m.test(text);
}

async function attempt(file: string, job: Job, context: Context, timeoutMs: number): Promise<Formatted> {
  const before = readBytes(file, FILE_MEGABYTES);
  if (!before || hasConflict(before.toString())) return 'unchanged';
  // Most formatters would put U+FFFD in place of each byte that they cannot decode.
  if (!isUtf8(before) || before.includes(0)) return refusal('was not run, because the file is not UTF-8');
  const after = await job.format(before, timeoutMs);
  if (!readBytes(file)?.equals(before)) return 'busy';
  if (!Buffer.isBuffer(after)) return after;
  if (after.length === 0 || after.equals(before)) return 'unchanged';
  if (!replaceIfUnchanged(file, before, after)) return 'busy';
  noteFormatted(file, before, after, context);
  noteReformat(file, before, after, context.place);
  return 'changed';
}

/** Formats one file, whose lock the caller holds. An edit that arrives meanwhile is kept, and formatted in its turn. */
export async function formatFile(
  file: string,
  job: Job,
  context: Context,
  timeoutMs: () => number,
): Promise<Formatted> {
  const isReadOnly = ((statOf(file)?.mode ?? 0) & 0o222) === 0;
  if (isReadOnly) return 'unchanged';
  rmSync(scratchPathFor(file), { recursive: true, force: true });
  let result: Formatted = 'busy';
  for (let count = 0; count < ATTEMPTS && result === 'busy'; count++)
    result = await attempt(file, job, context, timeoutMs());
  return result;
}

/** Puts new content in a file in one step, unless it no longer holds `expected`. Mode, owner and hard links stay. */
function replaceIfUnchanged(file: string, expected: Buffer, content: Buffer): boolean {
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
      rename(draft, file);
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
