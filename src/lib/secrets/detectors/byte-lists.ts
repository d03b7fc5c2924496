import { type Hit, hitAt, matchAt } from '../hit.ts';
import { classifyName } from '../names.ts';
import { patternShare } from '../randomness.ts';

const BYTE = /(?:0x[\da-f]{1,2}|-?\d{1,3})\b/.source;
/** From a keyword on: `key[16] = {0x3a, …}`, `fromSecretKey(Uint8Array.from([58, …]))`, `secret = b"\x3a…"`. */
const LIST = new RegExp(
  `(?:key|secret)(?:_?bytes)?\\b(?<=(\\w{1,60}))["']?(?:\\[\\w{0,20}\\]|: [\\w&[\\]; ]{1,20})? {0,20}(?::?=|[:(])[\\w .:&!()[\\]]{0,40}?` +
    `(?:[[{(]\\s{0,80}((?:${BYTE},\\s{0,80}){15,255}${BYTE})|["']((?:\\\\x[\\da-f]{2}){16,256}))`,
  'iy',
);

/** Keys that are written byte by byte. */
export function findByteLists(text: string, keywords: readonly number[]): Hit[] {
  return keywords.flatMap((at) => {
    const match = matchAt(LIST, text, at);
    if (!match || !classifyName(match[1] ?? '')) return [];
    const value = match[2] ?? match[3] ?? '';
    const bytes = Buffer.from((value.replaceAll('\\', ' 0').match(/-?\w+/g) ?? []).map(Number));
    // Half of all random bytes have the top bit, which text and tables of small numbers lack.
    const isRandom = bytes.filter((byte) => byte > 127).length > bytes.length / 5;
    if (!isRandom || patternShare(bytes.toString('hex')) >= 0.35) return [];
    return hitAt(at + match[0].length - value.length, value, 'named-secret', 'likely');
  });
}
