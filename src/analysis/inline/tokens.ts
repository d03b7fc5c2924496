import { Scanner, splitAt } from '../../lib/scanner.ts';
import { checkNesting } from '../programs/process.ts';

export type Language = 'python' | 'javascript' | 'ruby' | 'perl';

/** Brackets are already matched, so an expression is a flat list. */
export interface Token {
  /** `text`: a stretch of a string. `command`: a string in backticks that a shell runs. `data`: a number or a regex. */
  type: 'name' | 'mark' | 'group' | 'string' | 'command' | 'text' | 'data';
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

function interpolationIn(language: Language, prefix: string, quote: string): string | undefined {
  if (language === 'python') return /f/i.test(prefix) ? '{' : undefined;
  if (language === 'javascript') return quote === '`' ? '${' : undefined;
  return quote === "'" ? undefined : language === 'ruby' ? '#{' : '$';
}

function readString(source: Scanner, opening: string, language: Language, depth: number): Token {
  const quote = opening.replace(/^\w+/, '');
  const prefix = opening.slice(0, -quote.length);
  const opener = interpolationIn(language, prefix, quote);
  const endsWithLine = quote.length === 1 && quote !== '`';
  const inner: Token[] = [];
  let text = '';
  while (!source.done && !source.take(quote) && !(endsWithLine && source.peek(/\n/y))) {
    if (source.take('\\')) {
      const letter = source.next();
      const isKept = /r/i.test(prefix) || (language === 'python' && !/['"\\ntr\n]/.test(letter));
      text += isKept ? `\\${letter}` : (ESCAPES[letter] ?? letter);
    } else if (opener === '{' && source.peek(/\{\{|\}\}/y)) text += source.take(/../y)?.[0];
    else if (opener && source.take(opener)) {
      const code = opener === '$' ? (source.take(/\w+(?:\{\w+\})?/y) ?? '') : undefined;
      const tokens = readTokens(
        code === undefined ? source : new Scanner(`$${code}`),
        language,
        depth + 1,
        opener === '{',
      );
      inner.push(token('text', text), token('group', '(', tokens));
      text = '';
    } else text += source.take(/[^\\'"`{}$#\n]+/y) ?? source.next();
  }
  inner.push(token('text', text));
  return token(quote === '`' && language !== 'javascript' ? 'command' : 'string', '', inner);
}

/** A slash starts a regex where no value has just ended. */
function readRegex(source: Scanner, last: Token | undefined): string | undefined {
  const mayStart = !last || last.type === 'mark' || /^(?:return|case|typeof|if|unless)$/.test(wordOf(last));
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
  if (source.take(/\?\.(?!\d)|::|->/y)) return token('mark', '.');
  return token('mark', source.take(/\n[ \t]*|\.\.\.|=>|[=!]==?|[-+*/<>:|]=|&&|\|\||\?\?/y) ?? source.next());
}

/** Reads up to a closing bracket. A line break is a mark that holds the next line's indentation. */
export function readTokens(source: Scanner, language: Language, depth = 0, inFString = false): Token[] {
  checkNesting(depth);
  const tokens: Token[] = [];
  while (!source.done) {
    if (source.take(/[ \t\r\ufeff]+|\\\r?\n/y) || source.take(language === 'javascript' ? /(?:\/\/|^#!).*/y : /#.*/y))
      continue;
    // A conversion or a format, as in `{n!r:#x}`, is no code.
    if (inFString && source.take(/(?:![rsa]|:)[^{}\n]{0,40}(?=\})/y)) continue;
    if (language === 'javascript' && source.take('/*')) source.takeUntil('*/');
    else if (!source.take(/[)\]}]/y)) tokens.push(readToken(source, tokens.at(-1), language, depth));
    else if (depth > 0) break;
  }
  return tokens;
}
