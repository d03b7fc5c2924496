import type { EnvValue } from './env-values.ts';

// Finds what an exact search for a known value misses: a part of it, its base64 or hex, and any of those over several
// lines. Only letters and digits are compared, so line breaks, indents and the signs of each base64 alphabet do not matter.

/** A value as it is, or in one encoding. */
export interface Form {
  of: EnvValue;
  text: string;
  encoding: 'plain' | 'base64' | 'hex';
}

/** A stretch of a text, `start` to `end`, that spells a stretch of a form, `from` to `to`. */
export interface Fragment {
  start: number;
  end: number;
  from: number;
  to: number;
}

/** A search starts from this many letters in a row. At five bits each, they fit in one number. */
const GRAM = 6;
/** Of a form's grams, every nth is looked for, which finds any fragment that holds five or six of the value's bytes. */
const STRIDES = { plain: 1, base64: 2, hex: 4 };
/** The most that stands between two letters, or between two fragments, such as a line's number or a dump's columns. */
const LONGEST_GAP = 200;
/** A secret file may hold a whole data set. */
const MOST_CHARACTERS = 50_000;
const FILTER_BITS = 18;

const isLetter = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);
const nextGram = (gram: number, code: number): number => ((gram << 5) | (code & 31)) & 0x3fffffff;
const slotOf = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> (32 - FILTER_BITS);

function formsOf(of: EnvValue): Form[] {
  const bytes = Buffer.from(of.value);
  // Inside a longer text, a value starts at one of three places in a base64 group. Its neighbours change the ends.
  const inBase64 = [0, 1, 2].map((shift): Form => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    const [from, to] = [Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)];
    return { of, text: encoded.slice(from, to), encoding: 'base64' };
  });
  return [{ of, text: of.value, encoding: 'plain' }, ...inBase64, { of, text: bytes.toString('hex'), encoding: 'hex' }];
}

/** Where each gram ends in the forms that have it. `filter` is quicker to ask, and says no to nearly all other grams. */
export interface FragmentIndex {
  places: Map<number, { form: Form; at: number }[]>;
  filter: Uint8Array;
}

function addForm({ places, filter }: FragmentIndex, form: Form): void {
  for (let at = 0, gram = 0, letters = 0; at < form.text.length; at++) {
    const code = form.text.charCodeAt(at);
    if (!isLetter(code)) continue;
    gram = nextGram(gram, code);
    if (++letters < GRAM || (letters - GRAM) % STRIDES[form.encoding] !== 0) continue;
    const others = places.get(gram);
    if (!others) places.set(gram, [{ form, at }]);
    else if (others.at(-1)?.form !== form) others.push({ form, at });
    filter[slotOf(gram)] = 1;
  }
}

export function indexOf(values: readonly EnvValue[]): FragmentIndex {
  const index: FragmentIndex = { places: new Map(), filter: new Uint8Array(1 << FILTER_BITS) };
  let room = MOST_CHARACTERS;
  for (const value of values) {
    if (value.value.length > room) continue;
    room -= value.value.length;
    for (const form of formsOf(value)) addForm(index, form);
  }
  return index;
}

/** A function of its own, so that the compiler keeps the loop tight. It gives each gram and then its place. */
function candidatesIn(text: string, filter: Uint8Array): number[] {
  const found: number[] = [];
  for (let at = 0, gram = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!isLetter(code)) continue;
    gram = nextGram(gram, code);
    if (filter[slotOf(gram)]) found.push(gram, at);
  }
  return found;
}

/** The place of the next letter in one direction, or -1. */
function nextLetter(text: string, from: number, step: number): number {
  for (let at = from + step; at >= 0 && at < text.length && Math.abs(at - from) <= LONGEST_GAP; at += step) {
    if (isLetter(text.charCodeAt(at))) return at;
  }
  return -1;
}

/** Follows a text and a form in one direction, from places that may agree. Gives the last places that do, and the count. */
function follow(text: string, inText: number, form: Form, inForm: number, step: number): [number, number, number] {
  let last: [number, number, number] = [inText, inForm, 0];
  for (let [one, other] = [inText, inForm]; one >= 0 && other >= 0; ) {
    const letter = form.encoding === 'hex' ? text.charAt(one).toLowerCase() : text[one];
    if (letter !== form.text[other]) break;
    last = [one, other, last[2] + 1];
    [one, other] = [nextLetter(text, one, step), nextLetter(form.text, other, step)];
  }
  return last;
}

/** Whether one fragment takes up on a later line where another left off. One letter may agree by chance, and signs are skipped. */
function continues({ start, from }: Fragment, { end, to }: Fragment, text: string): boolean {
  return from >= to - 1 && from <= to + 3 && start - end <= LONGEST_GAP && text.slice(end, start).includes('\n');
}

/** Adds the fragment around a place where a text and a form have the same gram, unless it has been found already. */
function addFragment(chains: Fragment[][], text: string, inText: number, form: Form, inForm: number): void {
  const previous = chains.at(-1)?.at(-1);
  if (previous && inText < previous.end) return;
  const [start, from, letters] = follow(text, inText, form, inForm, -1);
  if (letters < GRAM || form.of.matchScope() === 'nowhere') return;
  const [last, lastInForm] = follow(text, inText, form, inForm, 1);
  const fragment = { start, end: last + 1, from, to: lastInForm + 1 };
  if (previous && continues(fragment, previous, text)) chains.at(-1)?.push(fragment);
  else chains.push([fragment]);
}

/** The fragments of each form in a text. Those in one inner list continue each other, as on the lines of a hex dump. */
export function fragmentsIn(text: string, { places, filter }: FragmentIndex): Map<Form, Fragment[][]> {
  const found = new Map<Form, Fragment[][]>();
  const candidates = candidatesIn(text, filter);
  for (let next = 0; next < candidates.length; next += 2) {
    for (const { form, at } of places.get(candidates[next] as number) ?? []) {
      const chains = found.get(form) ?? [];
      found.set(form, chains);
      addFragment(chains, text, candidates[next + 1] as number, form, at);
    }
  }
  return found;
}
