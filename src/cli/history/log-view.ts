import { once } from 'node:events';
import { basename } from 'node:path';
import type { LogEntry } from '../../state/log.ts';
import { shownFrom } from '../../support/files.ts';
import { oneLine } from '../../support/text.ts';
import { dim, jsonLineOf, type Span } from '../output/print.ts';
import { rowOf, widthsOf } from '../output/table.ts';
import { localTime, verdictSpan } from '../output/words.ts';

const BATCH = 500;

function cellsOf(entry: LogEntry, withProject: boolean): Span[] {
  const { time, project, session = '', outcome, tool, hook, rule, command, file, message } = entry;
  const subject = message ?? command ?? (file ? shownFrom(project, file) : '');
  return [
    dim(localTime(time)),
    withProject ? oneLine(basename(project), 20) : '',
    dim(oneLine(session.slice(0, 8), 8)),
    verdictSpan(oneLine(outcome, 8)),
    oneLine(tool ?? hook ?? '', 20),
    rule ? `[${rule}] ${subject}` : subject,
  ];
}

/** Prints entries as they come, a batch at a time. Columns only ever grow, so that they stay in line. */
export class LogView {
  count = 0;
  private widths: number[] = [];

  constructor(private readonly options: { json?: boolean; withProject: boolean }) {}

  async show(entries: Iterable<LogEntry>): Promise<void> {
    const batch: LogEntry[] = [];
    for (const entry of entries) if (batch.push(entry) === BATCH) await this.write(batch.splice(0));
    if (batch.length > 0) await this.write(batch);
  }

  private async write(batch: LogEntry[]): Promise<void> {
    this.count += batch.length;
    const text = this.options.json ? batch.map((entry) => jsonLineOf(entry)).join('') : this.tableOf(batch);
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }

  private tableOf(batch: LogEntry[]): string {
    const rows = batch.map((entry) => cellsOf(entry, this.options.withProject));
    this.widths = widthsOf(rows).map((width, column) => Math.max(width, this.widths[column] ?? 0));
    return rows.map((row) => rowOf(row, this.widths, { cut: true })).join('');
  }
}
