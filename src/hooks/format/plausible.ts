type Counts = Map<string, number>;

/** What formatters add, drop or rewrite by right. */
const INCIDENTAL = new RegExp(
  [
    // Imports in JavaScript, Go, Python, Java, Rust, C# and C.
    /\bimport\s+(?:[\w$*,\s]{0,200}(?:\{[^{}]*\}\s*)?from\s*)?["'][^"'\n]*["']/,
    /^import\s*\([^()]*\)|^import [\w.]+ "[^"\n]*"/,
    /^[ \t]*from [\w.]+ import[ \t]*(?:\([^()]*\)|(?:.*\\\r?\n)*.*)/,
    /^[ \t]*import (?:static )?[\w.*]+(?: as \w+)?(?:, *[\w.]+(?: as \w+)?)*;?[ \t]*$/,
    /^[ \t]*(?:pub(?:\(\w+\))? )?(?:use|using) [\w:.\\{},*\s]{1,2000};/,
    /^[ \t]*#[ \t]*include\b.*/,
    // End tags, the comment that ends a namespace, Prettier's pragma, Rust's default ABI, and the numbers of a list.
    /<\/[\w:.-]+\s*>/,
    /\/\/(?<=\};? {0,4}\/\/).*\bnamespace\b.*/,
    /(?<=[*#-] )@format\b/,
    /(?<=\bextern) "C"/,
    /^[ \t>]*\d+[.)](?=[ \t])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** Zeros come and go where numbers are tidied. */
const WORD = /\p{L}+|[1-9]+|[^\s\p{ASCII}]/gu;
/** A tool that also fixes code may change this many words and this share of the rest, but never half of them. */
const FREE_WORDS = 10;
const FREE_SHARE = 0.05;

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

function countsOf(items: Iterable<string>): Counts {
  const counts: Counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Letters are counted where words will not do, because long strings are split and short ones joined. */
const lettersOf = (text: string): Counts => countsOf(wordsOf(text).join(''));

function without(counts: Counts, others: Counts): Counts {
  const left = [...counts].map(([item, count]): [string, number] => [item, count - (others.get(item) ?? 0)]);
  return new Map(left.filter(([, count]) => count > 0));
}

const totalOf = (counts: Counts): number => [...counts.values()].reduce((sum, count) => sum + count, 0);

function hasSameLetters(before: string, after: string): boolean {
  const [had, has] = [lettersOf(before), lettersOf(after)];
  return without(had, has).size === 0 && without(has, had).size === 0;
}

function hasOtherWords(before: string, after: string): boolean {
  const [had, has] = [countsOf(wordsOf(before)), countsOf(wordsOf(after))];
  const changed = Math.max(totalOf(without(had, has)), totalOf(without(has, had)));
  return changed > 0 && changed >= Math.min(totalOf(had) / 2, FREE_WORDS + totalOf(had) * FREE_SHARE);
}

/** A message lands before or after the result: as a line of its own, or in front of the first word. */
function hasMessage(before: string, after: string): boolean {
  const [had, has] = [lettersOf(before), lettersOf(after)];
  const added = without(has, had);
  const lines = after.split('\n').filter((line) => line.search(WORD) >= 0);
  const [first = '', last = ''] = [lines[0], lines.at(-1)];
  const isOnlyAdded = without(had, has).size === 0;
  const edges = isOnlyAdded ? [first.match(WORD)?.[0]?.slice(0, 2) ?? '', last] : [first, last];
  return edges.some((edge) => edge !== '' && without(lettersOf(edge), added).size === 0);
}

/** A name such as `__init__.py` or `src/__tests__`, which Markdown reads as emphasis. */
const DUNDER_NAME = /(?<=[\w*][./])__[a-z]\w*?__|__[a-z]\w*?__(?=\.[a-z]|[(/])|__(init|main|name|all|tests|pycache)__/g;

function emboldenedName(before: string, after: string): string | undefined {
  const count = (text: string, part: string): number => text.split(part).length;
  const isEmboldened = (bold: string): boolean => count(after, bold) > count(before, bold);
  return [...new Set(before.match(DUNDER_NAME))].find((name) => isEmboldened(`**${name.slice(2, -2)}**`));
}

/**
 * Why a formatter's result cannot be the same code, if it cannot: the end of a sentence that starts with its name.
 * `isPrinted` says that the result came from standard output.
 */
export function faultIn(before: Buffer, after: Buffer, isPrinted: boolean): string | undefined {
  if (after.length === 0 || after.equals(before)) return undefined;
  if (isGarbled(before, after)) return 'would have garbled non-ASCII characters';
  const name = emboldenedName(before.toString(), after.toString());
  if (name) return `would have turned ${name} into bold text. Put that name in backticks`;
  if (hasSameLetters(before.toString(), after.toString())) return undefined;
  const [had = '', has = ''] = [before, after].map((text) => text.toString().replace(INCIDENTAL, ' '));
  if (isPrinted && hasMessage(had, has)) return 'printed something other than the formatted text';
  if (!hasSameLetters(had, has) && hasOtherWords(had, has)) return 'would have changed more than the formatting';
  return undefined;
}

const specialIn = (text: Buffer): Set<string> => new Set(text.toString().match(/[^\s\p{ASCII}]/gu));

/** Formatting moves white space and punctuation. Where other characters are lost, an encoding is at fault. */
export function isGarbled(before: Buffer, after: Buffer): boolean {
  if (after.length === 0) return false;
  const [had, has] = [specialIn(before), specialIn(after)];
  return [...had].some((character) => !has.has(character)) || (has.has('\ufffd') && !had.has('\ufffd'));
}
