import type { Chunk } from './parse.ts';

const plain = (line: string): string =>
  line
    .trim()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, ' ');

/** Codex looks through the whole file in each of these ways before it tries the next. */
const COMPARISONS: ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  plain,
];

function seek(lines: string[], wanted: string[], from: number, atEnd = false): number | undefined {
  if (wanted.length === 0) return from;
  const last = lines.length - wanted.length;
  for (const formOf of COMPARISONS) {
    const forms = wanted.map(formOf);
    for (let start = atEnd ? Math.max(last, from) : from; start <= last; start++)
      if (forms.every((form, index) => formOf(lines[start + index] ?? '') === form)) return start;
  }
  return undefined;
}

const oldSide = (lines: string[]): string[] => lines.flatMap((line) => (line[0] === '+' ? [] : line.slice(1)));

/** An empty line at a chunk's end may stand for the file's last line break. */
function withoutLastBreak(lines: string[]): string[] {
  const [old, added] = ['+', '-'].map((other) => lines.findLastIndex((line) => line[0] !== other));
  if (lines[old ?? -1]?.length !== 1) return lines;
  // Each side loses its own last line, so a line of context may stay on one side alone.
  return lines.flatMap((line, index) => {
    if (line.length > 1 || (index !== old && index !== added)) return line;
    if (line !== ' ' || old === added) return [];
    return index === old ? '+' : '-';
  });
}

/** Where a chunk fits, and with which of its lines. One that only adds lines has no `start`: it goes at the end. */
function placeOf(bare: string[], { anchor, lines, atEnd }: Chunk, after: number) {
  const anchoredAt = anchor === undefined ? after - 1 : seek(bare, [anchor], after);
  if (anchoredAt === undefined) return undefined;
  if (oldSide(lines).length === 0) return { lines, end: anchoredAt + 1 };
  for (const fitting of [lines, withoutLastBreak(lines)]) {
    const old = oldSide(fitting);
    const start = seek(bare, old, anchoredAt + 1, atEnd);
    if (start !== undefined) return { lines: fitting, start, end: start + old.length };
  }
  return undefined;
}

/** Each with its line break, which Codex adds to a last line that has none. */
function linesOf(text: string, lineBreak: string): string[] {
  const ended = /[^\r\n]/.test(text.slice(-1)) ? text + lineBreak : text;
  return ended.match(/[^\r\n]*(?:\r\n?|\n)/g) ?? [];
}

/** A file's text after an update. Undefined where a chunk does not fit. Untouched lines keep their line breaks. */
export function applyChunks(text: string, chunks: readonly Chunk[]): string | undefined {
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const source = linesOf(text, lineBreak);
  const bare = source.map((line) => line.replace(/\r?\n?$/, ''));
  // What stands before each line of the file, and after the last.
  const inserted = [...source.map(() => ''), ''];
  let after = 0;
  for (const chunk of chunks) {
    const place = placeOf(bare, chunk, after);
    if (!place) return undefined;
    let at = place.start ?? source.length;
    let changeAt = at;
    for (const line of place.lines) {
      if (line[0] === '+') inserted[changeAt] += line.slice(1) + lineBreak;
      else if (line[0] === '-') source[at++] = '';
      else changeAt = ++at;
    }
    after = place.end;
  }
  return inserted.map((lines, index) => lines + (source[index] ?? '')).join('');
}
