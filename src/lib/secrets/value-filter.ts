/** Below either of these, a search for each value is quicker than the filter. */
const FEWEST_CHARACTERS = 50_000;
const FEWEST_VALUES = 40;

/** The last four characters, by six bits of each. */
const nextGram = (gram: number, code: number): number => ((gram << 6) | (code & 63)) & 0xffffff;

function gramsIn(text: string): Uint8Array {
  const bits = new Uint8Array(1 << 21);
  for (let at = 0, gram = 0; at < text.length; at++) {
    gram = nextGram(gram, text.charCodeAt(at));
    bits[gram >> 3] = (bits[gram >> 3] as number) | (1 << (gram & 7));
  }
  return bits;
}

function mayOccur(part: string, bits: Uint8Array): boolean {
  for (let at = 0, gram = 0; at < part.length; at++) {
    gram = nextGram(gram, part.charCodeAt(at));
    if (at >= 3 && !((bits[gram >> 3] as number) & (1 << (gram & 7)))) return false;
  }
  return true;
}

/** Rules out, in one pass over a long text, most of the values that it lacks. Every spelling keeps letters and digits. */
export function thatMayOccur<T extends { value: string }>(values: T[], text: string): T[] {
  if (text.length < FEWEST_CHARACTERS || values.length < FEWEST_VALUES) return values;
  const bits = gramsIn(text);
  return values.filter(({ value }) => value.split(/[^A-Za-z\d]+/).every((part) => mayOccur(part, bits)));
}
