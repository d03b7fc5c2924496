import { oneLine } from '../../lib/text.ts';
import { lineOf, type Span, textOf } from './print.ts';

const GAP = '  ';
const NARROWEST = 24;

interface Layout {
  /** Columns that hold numbers, by position. */
  right?: readonly number[];
  indent?: string;
  /** In a terminal, cut the last column so that each row is one line. Otherwise it wraps there, under itself. */
  cut?: boolean;
}

const withText = (span: Span, text: string): Span => (typeof span === 'string' ? text : { ...span, text });

function wrapped(text: string, room: number): string[] {
  return text.split('\n').flatMap((line) => {
    if (line.length <= room) return line;
    // A word that is too long stays whole, so that a path can still be copied.
    return line.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  });
}

/** One row, with all cells but the last padded to their `widths`. */
export function rowOf(cells: readonly Span[], widths: readonly number[], layout: Layout = {}): string {
  const { right = [], indent = '', cut } = layout;
  const padded: Span[] = [indent];
  let used = indent.length;
  for (const [column, cell] of cells.slice(0, -1).entries()) {
    const width = widths[column] ?? 0;
    if (width === 0) continue;
    const text = right.includes(column) ? textOf(cell).padStart(width) : textOf(cell).padEnd(width);
    padded.push(withText(cell, text + GAP));
    used += text.length + GAP.length;
  }
  const last = cells.at(-1) ?? '';
  const room = Math.max(NARROWEST, (process.stdout.columns || Number.POSITIVE_INFINITY) - used);
  const [first = '', ...rest] = cut ? [oneLine(textOf(last), room)] : wrapped(textOf(last), room);
  const more = rest.map((text) => lineOf([' '.repeat(used), withText(last, text)]));
  return lineOf([...padded, withText(last, first)]) + more.join('');
}

export function widthsOf(rows: readonly Span[][]): number[] {
  return (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, textOf(row[column] ?? '').length), 0),
  );
}

export function printTable(rows: readonly Span[][], layout?: Layout): void {
  const widths = widthsOf(rows);
  process.stdout.write(rows.map((row) => rowOf(row, widths, layout)).join(''));
}
