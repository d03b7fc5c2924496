import { journalDays, journalFile } from '../../core/state/journal.ts';
import type { LogEntry } from '../../core/state/log.ts';
import type { TelemetryEntry } from '../../core/state/telemetry.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isInside } from '../../lib/files.ts';
import { type EntryFilter, LineReader, linesBackwards, parseJsonLine, parseLines } from '../../lib/lines.ts';
import { memoize } from '../../lib/memoize.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import type { WholeEntry } from './amendments.ts';

/** Which entries of the log or the telemetry are wanted. */
export interface Scope {
  /** The project's folder. Sessions that started below it count too. */
  project?: string;
  since?: Date;
  until?: Date;
}

interface Entry {
  time: string;
  project: string;
}

function filterOf<T extends Entry>(
  { project, since, until }: Scope,
  isValid: (fields: Fields) => boolean,
): EntryFilter<T> {
  const [from, to] = [since?.toISOString() ?? '', until?.toISOString() ?? '~'];
  const isWanted = memoize((folder: string) => project === undefined || isInside(folder, project));
  // Parsing is most of the cost, and a line of another project can be told without it.
  const mark = project === undefined ? '' : JSON.stringify(project).slice(0, -1);
  return (line) => {
    const fields = line.includes(mark) ? parseJsonLine(line) : undefined;
    if (typeof fields?.time !== 'string' || typeof fields.project !== 'string' || !isValid(fields)) return undefined;
    return fields.time >= from && fields.time <= to && isWanted(fields.project) ? (fields as T) : undefined;
  };
}

const LOG_TEXTS = ['session', 'tool', 'file', 'command', 'rule', 'hook', 'message'];

const isLogEntry = (fields: Fields): boolean =>
  typeof fields.outcome === 'string' && LOG_TEXTS.every((key) => typeof (fields[key] ?? '') === 'string');

export function telemetryFilter(scope: Scope): EntryFilter<TelemetryEntry> {
  const isRun = (run: unknown): boolean =>
    isFields(run) && typeof run.hook === 'string' && typeof run.ms === 'number' && Array.isArray(run.rules ?? []);
  return filterOf(scope, ({ runs }) => Array.isArray(runs) && runs.every(isRun));
}

/** The journal's files that can hold entries in scope, oldest first, whichever time zone they were written in. */
export function filesInScope(folder: string, { since, until }: Scope): string[] {
  const isNear = (day: string): boolean =>
    !(since && Date.parse(day) + 2 * DAY_MS < +since) && !(until && Date.parse(day) - DAY_MS > +until);
  return journalDays(folder)
    .filter(isNear)
    .map((day) => journalFile(folder, day));
}

export function* oldestFirst<T>(files: readonly string[], entryFilter: EntryFilter<T>): Generator<T> {
  for (const file of files) yield* parseLines(new LineReader(file).lines(), entryFilter);
}

/** The last `count` entries, oldest first. `sizes` fixes where files end that are still growing. */
export function latest<T>(
  count: number,
  files: readonly string[],
  filterFor: (file: string) => EntryFilter<T>,
  sizes?: Map<string, number>,
): T[] {
  const found: T[] = [];
  for (const file of files.toReversed()) {
    for (const entry of parseLines(linesBackwards(file, sizes?.get(file)), filterFor(file))) {
      if (found.push(entry) === count) return found.reverse();
    }
  }
  return found.reverse();
}

export interface LogFilter extends Scope {
  /** The start of a session's id. */
  session?: string;
  verdict?: string[];
}

/** `complete` adds what is known of an entry from elsewhere, or drops it. */
export function entryFilterOf(
  filter: LogFilter,
  complete: (entry: LogEntry) => WholeEntry | undefined = (entry) => entry,
): EntryFilter<WholeEntry> {
  const { session = '', verdict } = filter;
  const inScope = filterOf<LogEntry>(filter, isLogEntry);
  // A call that Belay passed may have been stopped by another hook, so such a line does not show its verdict.
  const marks = verdict?.some((outcome) => outcome === 'deny' || outcome === 'ask') ? [''] : (verdict ?? ['']);
  return (line) => {
    const entry = line.includes(session) && marks.some((mark) => line.includes(mark)) ? inScope(line) : undefined;
    const whole = entry && (entry.session ?? '').startsWith(session) ? complete(entry) : undefined;
    return whole && verdict?.includes(whole.outcome) !== false ? whole : undefined;
  };
}
