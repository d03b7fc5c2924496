import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { journalDays, journalFile } from '../../core/state/journal.ts';
import { appendText } from '../../core/state/records.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { readTail, sizeOf } from '../../lib/lines.ts';
import { rename } from '../../lib/replace-file.ts';
import { localDay } from '../../lib/text.ts';
import { codeOf } from '../../lib/values.ts';

const POSITION = /^(\d{4}-\d\d-\d\d)\.(\d+)$/;

/** A full read with no line's end is damage, and must not hold up what follows it. */
const wholeLinesLength = (read: Buffer, limit: number): number =>
  read.lastIndexOf('\n') + 1 || (read.length === limit ? limit : 0);

/**
 * How far a journal has been read, kept as the name of one empty file: `<day>.<offset>`. A process moves it by
 * renaming, which only one can do. So each line is taken once, with no lock.
 */
export class Bookmark {
  constructor(
    private readonly folder: string,
    private readonly journal: string,
  ) {}

  /** Puts a new bookmark at the journal's end, so that what was written before is never taken. */
  ensure(): void {
    if (statOf(this.folder)) return;
    const draft = `${this.folder}.${process.pid}.draft`;
    appendText(join(draft, `${localDay()}.${sizeOf(journalFile(this.journal))}`), '');
    try {
      rename(draft, this.folder);
    } catch {
      // Another process was first.
      rmSync(draft, { recursive: true, force: true });
    }
  }

  /** The next whole lines, in at most `bytes` bytes. Undefined when there are none. */
  take(bytes: number): string | undefined {
    for (;;) {
      const [name, day, offset] = namesIn(this.folder).flatMap((entry) => POSITION.exec(entry) ?? []);
      if (!name || !day) return undefined;
      const unread = readTail(journalFile(this.journal, day), Number(offset), bytes);
      const length = wholeLinesLength(unread, bytes);
      const nextDay = length === 0 && journalDays(this.journal).find((later) => later > day);
      if (nextDay) this.move(name, `${nextDay}.0`);
      else if (length === 0) return undefined;
      else if (this.move(name, `${day}.${Number(offset) + length}`)) return unread.toString('utf8', 0, length);
    }
  }

  private move(from: string, to: string): boolean {
    try {
      rename(join(this.folder, from), join(this.folder, to));
      return true;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return false;
      throw error;
    }
  }
}
