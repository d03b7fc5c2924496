import { lazy } from '../memoize.ts';
import { matchAt } from './hit.ts';

/** Every name that may mean a secret holds one of these, in some letter case. */
export const KEYWORD = /pass|pw|psw|psk|pepper|mnemonic|secret|tok|tkn|key|cred|auth|bearer|_pat|_priv|identified/iy;
const ANY_KEYWORD = new RegExp(KEYWORD.source, 'i');

export const mayNameSecret = (text: string): boolean => ANY_KEYWORD.test(text);

// A search with that pattern would be half of the scanner's time. So every second triple of characters is looked up in
// a table, by five bits of each: a capital has the same five as its small letter.
const AT_START = 1;
const AFTER_START = 2;
const BEFORE_START = 4;

const triples = lazy(() => {
  const table = new Uint8Array(0x8000);
  const mark = (triple: number, flag: number): void => {
    table[triple] = (table[triple] as number) | flag;
  };
  for (const word of KEYWORD.source.split('|')) {
    const [a = 0, b = 0, c, d] = Buffer.from(word).map((code) => code & 31);
    for (let any = 0; any < 32; any++) {
      mark((a << 10) | (b << 5) | (c ?? any), AT_START);
      if (c === undefined) mark((any << 10) | (a << 5) | b, BEFORE_START);
      else mark((b << 10) | (c << 5) | (d ?? any), AFTER_START);
    }
  }
  return table;
});

/** A function of its own, so that the compiler keeps the loop tight. */
function candidatesIn(bytes: Uint8Array, table: Uint8Array): number[] {
  const places: number[] = [];
  for (let at = 0, end = bytes.length - 2, triple = (bytes[0] ?? 0) & 31; at < end; at += 2) {
    triple = ((triple & 31) << 10) | (((bytes[at + 1] as number) & 31) << 5) | ((bytes[at + 2] as number) & 31);
    const flags = table[triple] as number;
    if (flags === 0) continue;
    if (flags & AFTER_START && at > 0) places.push(at - 1);
    if (flags & AT_START) places.push(at);
    if (flags & BEFORE_START) places.push(at + 1);
  }
  return places;
}

/** Where keywords start, but for one that ends the text and so has no value. */
export function keywordsIn(text: string, bytes: Uint8Array): number[] {
  return candidatesIn(bytes, triples()).filter((at) => matchAt(KEYWORD, text, at));
}
