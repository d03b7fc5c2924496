import { literal } from '../values.ts';
import { splitBy, type Token, wordOf } from './tokens.ts';
import type { Context, Value } from './value.ts';

/** The forms of a test of a file's name, each with the equivalent wildcard. */
const TESTS: [RegExp, (text: string) => string][] = [
  [/^(?:\. name )?(?:===?|in)$/, (text) => text],
  [/^\. suffix (?:==|in)$|^(?:\. name )?\. endswith$/i, (text) => `*${text}`],
  [/^(?:\. name )?\. startswith$/i, (text) => `${text}*`],
];

function stringsIn(item: Token): string[] {
  if (item.type === 'group') return item.inner.flatMap(stringsIn);
  return item.type === 'string' && item.inner.length === 1 ? item.inner.map(({ text }) => text) : [];
}

/**
 * Where a condition tests the name of a folder's entry, as `p.suffix == '.pyc'` does: the variable, and what it can be
 * while the condition holds.
 */
export function narrowedBy(
  condition: Token[],
  variables: { get(name: string): Value | undefined },
): [string, Value[]] | undefined {
  if (condition.some((item) => /^(?:or|\|\|)$/.test(wordOf(item)))) return undefined;
  for (const [subject, ...rest] of splitBy(condition, 'and')) {
    const value = variables.get(wordOf(subject));
    const texts = rest.slice(-1).flatMap(stringsIn);
    const form = rest.slice(0, -1).map(wordOf).join(' ');
    const wildcardFor = TESTS.find(([test]) => test.test(form))?.[1];
    if (!value?.isEntry || !wildcardFor || texts.length === 0) continue;
    const folder = value.text.slice(0, value.text.lastIndexOf('/') + 1);
    if (!value.known && value.prefix !== folder) continue;
    const { isPath } = value;
    const choice = (text: string): Value => ({ ...literal(folder + wildcardFor(text)), via: 'glob', isPath });
    return [wordOf(subject), texts.map(choice)];
  }
  return undefined;
}

/** Does some work for each value that a condition leaves to a folder's entry, or else once. */
export function withNarrowing<T>({ process, scope }: Context, condition: Token[], work: () => T): T[] {
  const [name = '', choices] = narrowedBy(condition, scope) ?? [];
  if (!choices) return [work()];
  const before = scope.get(name);
  const results = process.loop(choices, (choice) => {
    scope.set(name, choice);
    return work();
  });
  scope.set(name, before);
  return results;
}
