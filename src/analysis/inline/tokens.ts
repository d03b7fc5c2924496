import { type Scanner, splitAt } from '../../lib/scanner.ts';
import { checkNesting } from '../programs/process.ts';

export type Language = 'python' | 'javascript';

/** Brackets are already matched, so an expression is a flat list. */
export interface Token {
  /** `text`: a stretch of a string. `data`: a number or a regex. */
  type: 'name' | 'mark' | 'group' | 'string' | 'text' | 'data';
  /** For a group, the opening bracket, or `:` for an indented block. */
  text: string;
  /** What a group holds, or a string's stretches and the groups between them. */
  inner: Token[];
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };

export const token = (type: Token['type'], text: string, inner: Token[] = []): Token => ({ type, text, inner });

/** The spelling of a name or a mark, and nothing for a string that only looks like one. */
export const wordOf = (item: Token | undefined): string =>
  item?.type === 'name' || item?.type === 'mark' ? item.text : '';

export const isGroup = (item: Token | undefined, brackets: string): item is Token & { type: 'group' } =>
  item?.type === 'group' && brackets.includes(item.text);

export const indexOfWord = (tokens: readonly Token[], word: string): number =>
  tokens.findIndex((item) => wordOf(item) === word);

export const splitBy = (tokens: readonly Token[], word: string): Token[][] =>
  splitAt(tokens, (item) => wordOf(item) === word).filter((run) => run.length > 0);

/** Whether code may leave a loop's turn or a function early. */
export const hasJump = (tokens: readonly Token[]): boolean =>
  tokens.some((item) => /^(?:break|continue|return)$/.test(wordOf(item)) || hasJump(item.inner));

function readText(source: Scanner, language: Language, prefix: string): string {
  if (/f/i.test(prefix) && source.peek(/\{\{|\}\}/y)) return source.take(/../y)?.[0] ?? '';
  if (!source.take('\\')) return source.take(/[^\\'"`{}$\n]+/y) ?? source.next();
  const letter = source.next();
  const isKept = /r/i.test(prefix) || (language === 'python' && !/['"\\ntr\n]/.test(letter));
  return isKept ? `\\${letter}` : (ESCAPES[letter] ?? letter);
}

function readString(source: Scanner, opening: string, language: Language, depth: number): Token {
  const quote = opening.replace(/^\w+/, '');
  const prefix = opening.slice(0, -quote.length);
  const opener = quote === '`' ? '${' : /f/i.test(prefix) && /\{(?!\{)/y;
  const endsWithLine = quote.length === 1 && quote !== '`';
  let stretch = token('text', '');
  const inner = [stretch];
  while (!source.done && !source.take(quote) && !(endsWithLine && source.peek(/\n/y))) {
    if (opener && source.take(opener)) {
      stretch = token('text', '');
      inner.push(token('group', '(', readTokens(source, language, depth + 1, quote !== '`')), stretch);
    } else stretch.text += readText(source, language, prefix);
  }
  return token('string', '', inner);
}

/** A slash starts a regex where no value has just ended. */
function readRegex(source: Scanner, last: Token | undefined): string | undefined {
  const mayStart = !last || last.type === 'mark' || /^(?:return|case|typeof|if)$/.test(wordOf(last));
  return mayStart ? source.take(/\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,500}\/[a-z]*/y) : undefined;
}

function readToken(source: Scanner, last: Token | undefined, language: Language, depth: number): Token {
  const opening = source.take(language === 'python' ? /[rbfu]{0,2}(?:"""|'''|["'])/iy : /["'`]/y);
  if (opening) return readString(source, opening, language, depth);
  const bracket = source.take(/[([{]/y);
  if (bracket) return token('group', bracket, readTokens(source, language, depth + 1));
  const name = source.take(/[A-Za-z_$\u0080-\uffff][\w$\u0080-\uffff]*/y);
  if (name) return token('name', name);
  const data = source.take(/\d[\w.]*/y) ?? (language === 'python' ? undefined : readRegex(source, last));
  if (data) return token('data', data);
  if (source.take(/\?\.(?!\d)|->/y)) return token('mark', '.');
  return token('mark', source.take(/\n[ \t]*|\.\.\.|=>|[=!]==?|[-+*/<>:|]=|&&|\|\||\?\?/y) ?? source.next());
}

const IGNORED = {
  python: /[ \t\r\ufeff]+|\\\r?\n|#.*/y,
  javascript: /[ \t\r\ufeff]+|\\\r?\n|(?:\/\/|^#!).*|\/\*[\s\S]*?(?:\*\/|$)/y,
};

/** Reads up to a closing bracket. A line break is a mark that holds the next line's indentation. */
export function readTokens(source: Scanner, language: Language, depth = 0, inFString = false): Token[] {
  checkNesting(depth);
  const tokens: Token[] = [];
  while (!source.done) {
    if (source.take(IGNORED[language])) continue;
    // A conversion or a format, as in `{n!r:#x}`, is no code.
    if (inFString && source.take(/(?:![rsa]|:)[^{}\n]{0,40}(?=\})/y)) continue;
    if (!source.take(/[)\]}]/y)) tokens.push(readToken(source, tokens.at(-1), language, depth));
    else if (depth > 0) break;
  }
  return tokens;
}
