import { once } from 'node:events';
import { basename, sep } from 'node:path';
import { claudeCode } from '../../hosts/claude-code/host.ts';
import { memoize } from '../../lib/memoize.ts';
import { firstFew, oneLine } from '../../lib/text.ts';
import { dim, jsonLineOf, localTime, type Span, verdictSpan } from '../output/print.ts';
import { rowOf, widthsOf } from '../output/table.ts';
import type { WholeEntry } from './amendments.ts';

const BATCH = 500;

function descriptionOf({ project, rule, approved, command, file, message, ran, changed }: WholeEntry): string {
  const subject = command ?? (file?.startsWith(project + sep) ? file.slice(project.length + 1) : file);
  const answer = ran ? 'then ran' : 'not run';
  const notes = [
    rule ?? (subject && message),
    approved && `approved: ${approved}`,
    ran !== undefined && answer,
    changed && firstFew(changed),
  ];
  return [...notes.flatMap((note) => (note ? `[${note}]` : [])), subject ?? message ?? ''].join(' ');
}

function rowsOf(batch: WholeEntry[], withProject: boolean): Span[][] {
  // Short texts come again and again, so a batch works each out once.
  const short = memoize((text: string) => oneLine(text, 20));
  const minuteOf = memoize((minute: string) => localTime(`${minute}Z`).slice(0, -3));
  return batch.map((entry) => {
    const { time, project, session, host = claudeCode.id, outcome, tool, hook } = entry;
    return [
      dim(minuteOf(time.slice(0, 16)) + short(time.slice(16, 19))),
      withProject ? short(basename(project)) : '',
      dim(short(host)),
      dim(short(session?.slice(0, 8) ?? '')),
      verdictSpan(short(outcome)),
      short(tool ?? hook ?? ''),
      descriptionOf(entry),
    ];
  });
}

/** Prints entries as they come, a batch at a time. Columns only ever grow, so that they stay in line. */
export class LogView {
  count = 0;
  private widths: number[] = [];

  constructor(private readonly options: { json?: boolean; withProject: boolean }) {}

  async show(entries: Iterable<WholeEntry>): Promise<void> {
    const batch: WholeEntry[] = [];
    for (const entry of entries) if (batch.push(entry) === BATCH) await this.write(batch.splice(0));
    if (batch.length > 0) await this.write(batch);
  }

  private async write(batch: WholeEntry[]): Promise<void> {
    this.count += batch.length;
    const text = this.options.json ? batch.map((entry) => jsonLineOf(entry)).join('') : this.tableOf(batch);
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }

  private tableOf(batch: WholeEntry[]): string {
    const rows = rowsOf(batch, this.options.withProject);
    this.widths = widthsOf(rows).map((width, column) => Math.max(width, this.widths[column] ?? 0));
    return rows.map((row) => rowOf(row, this.widths, { cut: true })).join('');
  }
}
