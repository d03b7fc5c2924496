import { Scanner, splitAt } from '../../lib/scanner.ts';
import { checkNesting } from '../programs/process.ts';
import { indexOfWord, isGroup, type Language, readTokens, type Token, token, wordOf } from './tokens.ts';

const COMPOUND = /^(?:if|elif|else|for|while|with|try|except|finally|def|class|async|match|case)$/;
/** Clauses that belong to the statement before them. */
const CONTINUATION = /^(?:elif|else|except|catch|finally)$/;

const isBreak = (item: Token | undefined): boolean => wordOf(item).startsWith('\n');

const withInner = (item: Token, change: (tokens: Token[]) => Token[]): Token =>
  item.inner.length > 0 ? { ...item, inner: change(item.inner) } : item;

const withoutBreaks = (tokens: Token[]): Token[] =>
  tokens.filter((item) => !isBreak(item)).map((item) => withInner(item, withoutBreaks));

const withBlock = (line: Token[], at: number, block: Token): Token[] => (at < 0 ? line : [...line.slice(0, at), block]);

/** Python: what a colon or indentation sets off becomes a group. */
function byIndentation(tokens: Token[]): Token[] {
  const top: Token[] = [];
  const open: { indent: number; body: Token[] }[] = [];
  const indents = [1, ...tokens.filter(isBreak).map(({ text }) => text.length)];
  const lines = splitAt(tokens, isBreak).map((line, at) => ({ line: withoutBreaks(line), indent: indents[at] ?? 1 }));
  for (const { indent, line } of lines.filter(({ line }) => line.length > 0)) {
    while (indent <= (open.at(-1)?.indent ?? 0)) open.pop();
    const body = open.at(-1)?.body ?? top;
    const colon = COMPOUND.test(wordOf(line[0])) ? indexOfWord(line, ':') : -1;
    const block = token('group', ':', line.slice(colon + 1));
    if (!CONTINUATION.test(wordOf(line[0]))) body.push(token('mark', ';'));
    for (const item of withBlock(line, colon, block)) body.push(item);
    if (colon === line.length - 1) checkNesting(open.push({ indent, body: block.inner }));
  }
  return top;
}

/** Whether these words take the next statement as their body, as `if (ready)` and `else` do. */
function isHead(statement: Token[]): boolean {
  const form =
    statement.length > 3 ? '' : statement.map((item) => (isGroup(item, '(') ? '()' : wordOf(item))).join(' ');
  return /^(?:else|try|finally|do|(?:if|while|catch|switch|for|for await) \(\))$/.test(form);
}

function continuesAfterBreak(statement: Token[], next: Token | undefined): boolean {
  const last = statement.at(-1);
  const isSignature = wordOf(statement[0]) === 'function' && isGroup(last, '(');
  return isSignature || last?.type === 'mark' || isBreak(next) || /^(?:[.?:+,]|&&|\|\||\?\?)$/.test(wordOf(next));
}

/** Whether a statement is whole with no mark at its end, as the head or the body of a branch is. */
function endsByItself(statement: Token[], next: Token | undefined): boolean {
  const [first, last] = [wordOf(statement[0]), statement.at(-1)];
  if (!next || /^[,:=]$/.test(wordOf(next))) return false;
  if (isGroup(last, '{')) return statement.length === 1 || /^(?:function|async|class)$/.test(first);
  if (wordOf(last) === ':') return first === 'case' || (first === 'default' && statement.length === 2);
  return isHead(statement) || (statement.length === 1 && first === 'catch' && isGroup(next, '{'));
}

/** Takes a statement off a stack, in the shape that it has in Python: each head is followed by its body as a group. */
function popStatement(stack: Token[][], depth = 0): Token[] {
  checkNesting(depth);
  const head = stack.pop() ?? [];
  const keyword = wordOf(head[0]);
  if (!isHead(head) && (keyword !== 'catch' || head.length > 1)) return head;
  const clause = [...head, token('group', ':', popStatement(stack, depth + 1))];
  if (keyword === 'do') return [...clause, ...(stack.pop()?.slice(1) ?? [])];
  return keyword === 'if' && wordOf(stack.at(-1)?.[0]) === 'else' ? [...clause, ...popStatement(stack, depth)] : clause;
}

/** JavaScript: a statement ends with its line, unless it plainly goes on. */
function byLines(tokens: Token[]): Token[] {
  const statements: Token[][] = [];
  let statement: Token[] = [];
  for (const [index, item] of tokens.entries()) {
    const next = tokens[index + 1];
    const isEnd = wordOf(item) === ';';
    if (!isEnd && !isBreak(item)) statement.push(withInner(item, byLines));
    if (isEnd || (isBreak(item) ? !continuesAfterBreak(statement, next) : endsByItself(statement, next))) {
      statements.push(statement);
      statement = [];
    }
  }
  const stack = [...statements, statement].filter(({ length }) => length > 0).reverse();
  const nested: Token[][] = [];
  while (stack.length > 0) nested.push([token('mark', ';')], popStatement(stack));
  return nested.slice(1).flat();
}

/** A program's tokens, with `;` between its statements and a group for each block. */
export function parse(code: string, language: Language): Token[] {
  const tokens = readTokens(new Scanner(code), language);
  return language === 'python' ? byIndentation(tokens) : byLines(tokens);
}
