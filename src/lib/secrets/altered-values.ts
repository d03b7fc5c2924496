import { memoize } from '../memoize.ts';
import type { EnvValue } from './env-values.ts';
import { type Form, type Fragment, type FragmentIndex, fragmentsIn } from './fragments.ts';
import { type Hit, matchAt } from './hit.ts';
import { wordShare } from './randomness.ts';

/** A known value that a text shows in part, encoded, or over several lines. */
export interface AlteredValue {
  of: EnvValue;
  hits: Hit[];
  /** It shows only words of the value, which count only where the value itself would stand. */
  needsContext: boolean;
}

const FEWEST_CHARACTERS = 12;
const MOST = 2 / 3;

/** A key's prefix and a JWT's header and claims are the same in many values, some of them public. */
const SHARED_START = /^(?:eyJ[\w-]+\.eyJ[\w-]+\.|(?:[a-z]{1,10}\d{0,2}[-_]){1,3})/;

/** The value, with a space for each character that is not random. */
const randomPartOf = memoize(({ value }: EnvValue): string => {
  const blank = (part: string): string => ' '.repeat(part.length);
  const unlessWords = (part: string, letters: string): string => (wordShare(letters) >= 0.7 ? blank(part) : part);
  return value
    .replace(SHARED_START, blank)
    .replace(/(?<![A-Za-z\d])([A-Za-z]+)\d{0,4}(?:[^A-Za-z\d]+|$)/g, unlessWords);
});

/** An encoded value's last character and its padding depend on what follows, and a plain one may end in signs. */
function endOf(text: string, { end, to }: Fragment, form: Form): number {
  if (form.encoding === 'base64' && to >= form.text.length - 1)
    return end + (matchAt(/[\w+/-]{0,2}={1,2}/y, text, end)?.[0].length ?? 0);
  let signs = 0;
  while (form.text[to + signs] && text[end + signs] === form.text[to + signs]) signs++;
  return end + signs;
}

function judge(text: string, form: Form, chain: Fragment[]): AlteredValue | undefined {
  const [first, last] = [chain[0] as Fragment, chain.at(-1) as Fragment];
  const { value, name } = form.of;
  const inValue = (at: number): number => Math.round((at * value.length) / form.text.length);
  const [from, to] = [inValue(first.from), inValue(last.to + endOf(text, last, form) - last.end)];
  const random = randomPartOf(form.of).slice(from, to).replaceAll(' ', '').length;
  const isMost = to - from >= value.length * MOST;
  const ending = form.text.slice(last.to);
  const follows = text
    .slice(last.end, last.end + 100)
    .replace(/\s+/g, '')
    .startsWith(ending);
  const isWhole = follows && !/[A-Za-z\d]/.test(form.text.slice(0, first.from) + ending);
  const isLong = to - from >= FEWEST_CHARACTERS;
  const isEnough =
    random >= FEWEST_CHARACTERS ||
    (form.encoding === 'plain'
      ? (isMost && random >= 10) || (isWhole && (isLong || text.slice(first.start, last.end).includes('\n')))
      : isMost && last.to - first.from >= 8);
  if (!isEnough && !(isLong && isMost)) return undefined;
  const hits = chain.map(
    (each): Hit => ({ kind: name, start: each.start, end: endOf(text, each, form), value, grade: 'certain' }),
  );
  return { of: form.of, hits, needsContext: !isEnough };
}

export function findAlteredValues(text: string, index: FragmentIndex): AlteredValue[] {
  return [...fragmentsIn(text, index)].flatMap(([form, chains]) =>
    chains.flatMap((chain) => judge(text, form, chain) ?? []),
  );
}
