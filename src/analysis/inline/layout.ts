import { Scanner } from '../../lib/scanner.ts';
import { checkNesting } from '../programs/process.ts';
import { indexOfWord, isGroup, type Language, readTokens, type Token, token, wordOf } from './tokens.ts';

const COMPOUND = /^(?:if|elif|else|for|while|with|try|except|finally|def|class|async)$/;

const isBreak = (item: Token | undefined): boolean => wordOf(item).startsWith('\n');

const withInner = (item: Token, change: (tokens: Token[]) => Token[]): Token =>
  item.inner.length > 0 ? { ...item, inner: change(item.inner) } : item;

const withoutBreaks = (tokens: Token[]): Token[] =>
  tokens.filter((item) => !isBreak(item)).map((item) => withInner(item, withoutBreaks));

/** Python: what a colon or indentation sets off becomes a group. */
function byIndentation(tokens: Token[]): Token[] {
  const top: Token[] = [];
  const open: { indent: number; body: Token[] }[] = [];
  const lines = [{ indent: 1, line: [] as Token[] }];
  for (const item of tokens) {
    if (isBreak(item)) lines.push({ indent: item.text.length, line: [] });
    else lines.at(-1)?.line.push(withInner(item, withoutBreaks));
  }
  for (const { indent, line } of lines.filter(({ line }) => line.length > 0)) {
    while (indent <= (open.at(-1)?.indent ?? 0)) open.pop();
    const body = open.at(-1)?.body ?? top;
    const colon = COMPOUND.test(wordOf(line[0])) ? indexOfWord(line, ':') : -1;
    const block = token('group', ':', line.slice(colon + 1));
    for (const item of colon < 0 ? line : [...line.slice(0, colon), block]) body.push(item);
    body.push(token('mark', ';'));
    if (colon === line.length - 1) checkNesting(open.push({ indent, body: block.inner }));
  }
  return top;
}

function goesOnAfterBreak(statement: Token[], next: Token | undefined): boolean {
  const last = statement.at(-1);
  const isHead = /^(?:for|function)$/.test(wordOf(statement[0])) && isGroup(last, '(');
  return isHead || last?.type === 'mark' || isBreak(next) || /^(?:[.?:+,]|&&|\|\||\?\?)$/.test(wordOf(next));
}

/** Whether a statement is whole with no mark at its end, as the head or the body of a branch is. */
function endsByItself(statement: Token[], next: Token | undefined): boolean {
  const [first, last] = [wordOf(statement[0]), statement.at(-1)];
  if (!next || /^[,:=]$/.test(wordOf(next))) return false;
  if (isGroup(last, '{')) return statement.length === 1 || /^(?:for|function|async|class)$/.test(first);
  if (statement.length === 1) return /^(?:else|try|finally|do)$/.test(first);
  return statement.length === 2 && /^(?:if|while|catch|switch)$/.test(first);
}

/** The others: a statement ends with its line, unless it plainly goes on. */
function byLines(tokens: Token[]): Token[] {
  const statements: Token[][] = [];
  let statement: Token[] = [];
  for (const [index, item] of tokens.entries()) {
    const next = tokens[index + 1];
    const isEnd = wordOf(item) === ';';
    if (!isEnd && !isBreak(item)) statement.push(withInner(item, byLines));
    if (isEnd || (isBreak(item) ? !goesOnAfterBreak(statement, next) : endsByItself(statement, next))) {
      statements.push(statement);
      statement = [];
    }
  }
  const filled = [...statements, statement].filter(({ length }) => length > 0);
  return filled.flatMap((one, index) => (index > 0 ? [token('mark', ';'), ...one] : one));
}

/** A program's tokens, with `;` between its statements and a group for each block. */
export function parse(code: string, language: Language): Token[] {
  const tokens = readTokens(new Scanner(code), language);
  return language === 'python' ? byIndentation(tokens) : byLines(tokens);
}
