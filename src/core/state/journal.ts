import {
  appendFileSync,
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../lib/clock.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { localDay } from '../../lib/text.ts';

// A journal is a folder of JSON Lines files, one for each local day.

const DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/;
const LINE_FEED = 10;

export function journalFile(folder: string, day: string = localDay()): string {
  return join(folder, `${day}.jsonl`);
}

/** The days that have a file, oldest first. */
export function journalDays(folder: string): string[] {
  const files = namesIn(folder).filter((name) => DAY_FILE.test(name));
  return files.map((name) => name.slice(0, 10)).sort();
}

/** Whether a killed writer left half a line, which would swallow the next one. */
function endsMidLine(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.alloc(1);
  if (size === 0 || readSync(descriptor, last, 0, 1, size - 1) === 0 || last[0] === LINE_FEED) return false;
  // A live writer's line can show in part. An empty append waits for that write to end.
  writeSync(descriptor, '');
  return fstatSync(descriptor).size === size;
}

/** Adds one line in one write, so that lines stay whole among concurrent writers. */
export function appendToJournal(folder: string, entry: object): void {
  if (!statOf(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { O_RDWR, O_APPEND, O_CREAT, O_NONBLOCK } = constants;
  const descriptor = openSync(journalFile(folder), O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, 0o600);
  try {
    appendFileSync(descriptor, `${endsMidLine(descriptor) ? '\n' : ''}${JSON.stringify(entry)}\n`);
  } finally {
    closeSync(descriptor);
  }
}

/** Deletes the files of days that ended more than `days` days ago. */
export function pruneJournal(folder: string, days: number): void {
  const oldest = localDay(new Date(Date.now() - days * DAY_MS));
  for (const day of journalDays(folder)) if (day < oldest) rmSync(journalFile(folder, day), { force: true });
}
