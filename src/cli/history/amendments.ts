import type { LogEntry } from '../../core/state/log.ts';
import { strictestOf } from '../../core/verdict.ts';
import { LineReader, parseJsonLine, parseLines } from '../../lib/lines.ts';
import { memoize } from '../../lib/memoize.ts';

/** A call's entry with all that the log says of it later. */
export interface WholeEntry extends LogEntry {
  /** Whether a call that asked then ran. Unknown for the entries of 0.1.0, which have no `host`. */
  ran?: boolean;
  /** What it did to the files that were asked about. */
  changed?: string[];
}

const keyOf = (session: string, id: string): string => `${session} ${id}`;

function amendmentsIn(file: string): Map<string, LogEntry[]> {
  const found = new Map<string, LogEntry[]>();
  const parse = (line: string) =>
    line.includes('"amends":') ? (parseJsonLine(line) as LogEntry | undefined) : undefined;
  for (const entry of parseLines(new LineReader(file).lines(), parse)) {
    const key = keyOf(entry.session, `${entry.amends}`);
    found.set(key, [...(found.get(key) ?? []), entry]);
  }
  return found;
}

/** For the entries of one of `files`. A question may be answered on a later day, and so in the next file. */
export function amender(files: readonly string[]): (entry: LogEntry, file: string) => WholeEntry {
  const indexOf = memoize(amendmentsIn);
  const nextOf = new Map(files.map((file, index) => [file, files[index + 1]]));
  return (entry, file) => {
    if (!entry.id || !entry.host) return entry;
    const key = keyOf(entry.session, entry.id);
    const later = [file, nextOf.get(file)].flatMap((each) => (each && indexOf(each).get(key)) || []);
    if (later.length === 0 && entry.outcome !== 'ask') return entry;
    const verdicts = [entry, ...later].map(({ outcome, rule, message }) => ({
      action: outcome === 'deny' || outcome === 'ask' ? outcome : undefined,
      rule,
      message: typeof message === 'string' ? message : undefined,
    }));
    const { action, ...reason } = strictestOf(verdicts) ?? {};
    const ran = action === 'ask' && { ran: later.some(({ outcome }) => outcome === 'ran') };
    return action ? { ...entry, outcome: action, ...reason, ...ran } : entry;
  };
}
