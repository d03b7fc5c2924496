import { lazy } from '../support/lazy.ts';

/** Every name that may mean a secret holds one of these, in some letter case. */
export const KEYWORD = /pass|pwd|_pw|secret|token|key|cred|auth|bearer|_pat|identified/iy;

/** Five bits for each of the last three characters. A capital has the same five as its small letter. */
function roll(hash: number, code: number): number {
  return ((hash << 5) | (code & 31)) & 0x7fff;
}

const openings = lazy(() => {
  const table = new Uint8Array(0x8000);
  for (const word of KEYWORD.source.split('|')) table[Buffer.from(word.slice(0, 3)).reduce(roll, 0)] = 1;
  return table;
});

/** Apart from all other work, so that the compiler keeps the loop tight. */
function openingsIn(bytes: Uint8Array, table: Uint8Array): number[] {
  const places: number[] = [];
  for (let at = 0, hash = 0, end = bytes.length; at < end; at++) {
    hash = roll(hash, bytes[at] as number);
    if (table[hash]) places.push(at - 2);
  }
  return places;
}

/** Where keywords start. A rolling hash finds them sooner than a search with the pattern. */
export function keywordsIn(text: string, bytes: Uint8Array): number[] {
  return openingsIn(bytes, openings()).filter((at) => {
    KEYWORD.lastIndex = at;
    return KEYWORD.test(text);
  });
}
