import { withDeadline } from '../../../lib/deadline.ts';

const MATCH_MS = 1000;
/** An escape or a set, which stay as they are, or else a comment or white space. */
const VERBOSE_TOKEN = /(\\[\s\S]|\[(?:\\.|[^\]\\])*\])|#.*|\s+/g;

/** As Python's `re.search`. Throws for a pattern that JavaScript cannot read, or that takes too long. */
export function matchesPythonRegExp(text: string, pattern: string): boolean {
  const [prefix = '', flags = ''] = /^\s*\(\?([aimsux]+)\)/.exec(pattern) ?? [];
  const body = pattern.slice(prefix.length);
  const source = (flags.includes('x') ? body.replace(VERBOSE_TOKEN, '$1') : body)
    .replaceAll('(?P<', '(?<')
    .replace(/\\./g, (token) => ({ '\\A': '^', '\\Z': '$' })[token] ?? token);
  const expression = new RegExp(source, flags.includes('i') ? 'i' : '');
  return withDeadline(MATCH_MS, () => expression.test(text));
}
