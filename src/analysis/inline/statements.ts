import { isFalse, isTrue, madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { assign, evaluate, functionOf, under, type Walker } from './expressions.ts';
import { imported, memberOf } from './library.ts';
import { indexOfWord, isGroup, splitBy, type Token, wordOf } from './tokens.ts';
import { itemsOf, type Value } from './value.ts';

const PREFIX = /^(?:const|let|var|my|export|async|await|if|elif|else|while|with|try|except|assert|class)$/;

const spelled = (tokens: readonly Token[]): string => tokens.map(({ text, inner }) => inner[0]?.text ?? text).join('');

/** Binds `a, b as c`, the same in brackets, and `* as all`. */
function bindImports(walker: Walker, list: Token[], find: (name: string) => Value): void {
  for (const entry of splitBy(list, ',')) {
    const [path = [], alias] = splitBy(entry, 'as');
    walker.variables.set(spelled(alias ?? path), find(spelled(path)));
  }
}

function runImport(walker: Walker, [keyword, ...rest]: Token[]): void {
  const isFrom = wordOf(keyword) === 'from';
  const [before = [], after] = splitBy(rest, isFrom ? 'import' : 'from');
  if (!after) {
    bindImports(walker, before, (name) => imported(walker, name));
    return;
  }
  const module = imported(walker, spelled(isFrom ? before : after));
  const member = (name: string): Value => memberOf(walker, module, literal(name));
  const list = isFrom ? after : before;
  const bare = list.filter(({ type }) => type !== 'group');
  bindImports(walker, bare, isFrom ? member : () => module);
  bindImports(walker, list.find(({ type }) => type === 'group')?.inner ?? [], member);
}

function runLoop(walker: Walker, tokens: Token[]): void {
  const isIndented = walker.language === 'python';
  const headAt = tokens.findIndex((item) => isGroup(item, '('));
  const head = isIndented ? tokens.slice(1, -1) : (tokens[headAt]?.inner ?? []);
  const body = isIndented ? tokens.slice(-1) : tokens.slice(Math.max(headAt, 0) + 1);
  const at = indexOfWord(head, isIndented ? 'in' : 'of');
  const source = runBlock(walker, head.slice(at + 1));
  walker.process.loop(at < 0 ? [madeFrom()] : itemsOf(source), (item) => {
    assign(walker, withoutPrefix(head.slice(0, Math.max(at, 0))), item);
    runBlock(walker, body);
  });
}

function withoutPrefix(tokens: Token[]): Token[] {
  const start = tokens.findIndex((item) => !PREFIX.test(wordOf(item)));
  return start < 0 ? [] : tokens.slice(start);
}

/** Defines a function, if that is what the statement does. */
function define(walker: Walker, [keyword, name, parameters, ...rest]: Token[]): boolean {
  if (!/^(?:def|function)$/.test(wordOf(keyword)) || !isGroup(parameters, '(')) return false;
  walker.variables.set(wordOf(name), functionOf(walker, parameters.inner, rest.slice(-1)));
  return true;
}

/** Runs an indented block with its head, and returns the head's value. */
function runCompound(walker: Walker, keyword: string, head: Token[], body: Token[]): Value {
  const condition = keyword === 'class' ? madeFrom() : evaluate(walker, head);
  const { isEndless } = walker;
  const hasWayOut = body.some((item) => /^(?:if|break|return|try)$/.test(wordOf(item)));
  walker.isEndless = keyword === 'while' && condition.known && !hasWayOut;
  if (!isFalse(condition)) under(walker, head, () => runBlock(walker, body));
  walker.isEndless = isEndless;
  return condition;
}

function runStatement(walker: Walker, statement: Token[]): Value {
  const tokens = withoutPrefix(statement);
  const [keyword, block] = [wordOf(tokens[0]), tokens.at(-1)];
  if (keyword === 'from' || (keyword === 'import' && !isGroup(tokens[1], '('))) runImport(walker, tokens);
  else if (keyword === 'for') runLoop(walker, tokens);
  else if (keyword === 'return' || keyword === 'yield') walker.returned.push(evaluate(walker, tokens.slice(1)));
  else if (define(walker, tokens)) return madeFrom();
  else if (isGroup(block, ':')) return runCompound(walker, wordOf(statement[0]), tokens.slice(0, -1), block.inner);
  else return evaluate(walker, tokens);
  return madeFrom();
}

/** Follows every branch but one that is sure not to be taken, and returns the last statement's value. */
export function runBlock(walker: Walker, tokens: Token[]): Value {
  return walker.process.deeper(() => {
    const statements = splitBy(tokens, ';');
    // JavaScript lets a function be called above its definition.
    for (const statement of statements) define(walker, withoutPrefix(statement));
    let [last, condition, previous] = [madeFrom(), madeFrom(), ''];
    for (const statement of statements) {
      const keyword = wordOf(statement[0]);
      // Without indentation, a branch's body is the statement after its head.
      const branch = walker.language === 'python' ? keyword.replace(/^if$/, '') : previous;
      const isSkipped = branch === 'if' ? isFalse(condition) : branch === 'else' && isTrue(condition);
      last = isSkipped ? madeFrom() : runStatement(walker, statement);
      if (/^(?:if|try|for|while)$/.test(keyword)) condition = keyword === 'if' ? last : madeFrom();
      previous = keyword;
    }
    return last;
  });
}
