import { join } from 'node:path';
import { appendText } from '../../core/state/records.ts';
import { namesIn, readText } from '../../lib/files.ts';
import { parseJsonLine, parseLines } from '../../lib/lines.ts';
import { register } from '../history/journal.ts';
import type { Project } from '../store/store.ts';

/** Records of a working tree's turns, in a file for each day beside its steps. They expire and are purged with those. */
export class DailyLog<Entry extends { time: number; session: string }> {
  constructor(private readonly name: string) {}

  private fileNameAt(time: number): string {
    return `${this.name}.${new Date(time).toISOString().slice(0, 10)}.jsonl`;
  }

  append(project: Project, entry: Entry): void {
    register(project);
    // The first line feed ends a line that a full disk has cut short.
    appendText(join(project.folder, this.fileNameAt(entry.time)), `\n${JSON.stringify(entry)}\n`);
  }

  /** Oldest first. */
  read({ folder }: Project, since: number): Entry[] {
    const first = this.fileNameAt(Math.max(0, since));
    const parse = (line: string): Entry | undefined => (line ? (parseJsonLine(line) as Entry | undefined) : undefined);
    return namesIn(folder)
      .filter((name) => name.startsWith(`${this.name}.`) && name >= first)
      .flatMap((name) => [...parseLines(readText(join(folder, name))?.split('\n') ?? [], parse)])
      .filter(({ time, session }) => time >= since && typeof session === 'string')
      .sort((one, other) => one.time - other.time);
  }
}
