import { lazy } from '../memoize.ts';

export interface Word {
  start: number;
  text: string;
}

/** Every key holds an unbroken run of this many letters, digits and dashes of some kind. */
const RUN_LENGTH = 16;

// Classes of characters. From DASH on they make up runs; a JOINER such as `/` or `.` only ties runs into a word.
const JOINER = 1;
const DASH = 2;
const SMALL = 3;
const CAPITAL = 4;
const DIGIT = 5;

const classes = lazy(() => {
  const table = new Uint8Array(256);
  const mark = (first: string, last: string, kind: number): unknown =>
    table.fill(kind, first.charCodeAt(0), last.charCodeAt(0) + 1);
  for (const sign of '+/=.:%') mark(sign, sign, JOINER);
  for (const sign of '-_~') mark(sign, sign, DASH);
  mark('a', 'z', SMALL);
  mark('A', 'Z', CAPITAL);
  mark('0', '9', DIGIT);
  return table;
});

/** In a name such as `addEventListener` or `max_int64`, no letter follows a digit and each capital starts a word. */
function isUnlikeAName(bytes: Uint8Array, start: number, end: number, table: Uint8Array): boolean {
  for (let at = start, last = 0, lastButOne = 0, capitalsInARow = 0; at < end; at++) {
    const kind = table[bytes[at] as number] as number;
    const changes = kind !== last && kind >= SMALL && last >= SMALL;
    capitalsInARow = kind >= CAPITAL ? capitalsInARow + 1 : 0;
    if ((changes && (last === DIGIT || lastButOne === CAPITAL)) || capitalsInARow >= 10) return true;
    lastButOne = last;
    last = kind;
  }
  return false;
}

/** One byte for each character, which is quicker to index. Beyond Latin-1 the byte is arbitrary, which costs only time. */
export function bytesOf(text: string): Uint8Array {
  return Buffer.from(text, 'latin1');
}

/** The prefilter: the words that could hold a key. It tries a run's last character first, and so skips most of a text. */
export function longWordsIn(text: string, bytes = bytesOf(text)): Word[] {
  const words: Word[] = [];
  const table = classes();
  for (let from = 0; from + RUN_LENGTH <= text.length; ) {
    let start = from + RUN_LENGTH;
    while (start > from && (table[bytes[start - 1] as number] as number) >= DASH) start--;
    if (start > from) {
      from = start;
      continue;
    }
    let end = from + RUN_LENGTH;
    while (start > 0 && table[bytes[start - 1] as number]) start--;
    while (end < text.length && table[bytes[end] as number]) end++;
    if (isUnlikeAName(bytes, start, end, table)) words.push({ start, text: text.slice(start, end) });
    from = end + 1;
  }
  return words;
}
