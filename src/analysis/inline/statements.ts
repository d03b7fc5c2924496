import { isFalse, isTrue, madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { assign, evaluate, functionOf } from './expressions.ts';
import { exportsOf, imported, memberOf } from './library.ts';
import { withNarrowing } from './narrowing.ts';
import type { Declaration } from './scope.ts';
import { hasJump, indexOfWord, isGroup, splitBy, type Token, wordOf } from './tokens.ts';
import { type Context, itemsOf, type Value } from './value.ts';

const DECLARATIONS = new Map<string, Declaration>(Object.entries({ const: 'block', let: 'block', var: 'function' }));

const withoutPrefix = (tokens: Token[]): Token[] =>
  tokens.slice(tokens.findIndex((item) => !/^(?:export|async|await|assert)$/.test(wordOf(item))));

const spelled = (tokens: readonly Token[]): string => tokens.map(({ text, inner }) => inner[0]?.text ?? text).join('');

/** Binds `a, b as c`, the same in brackets, and `* as all`. */
function bindImports({ scope }: Context, list: Token[], find: (name: string) => Value): void {
  for (const [path = [], alias] of splitBy(list, ',').map((entry) => splitBy(entry, 'as')))
    scope.set(spelled(alias ?? path), find(spelled(path)), 'function');
}

function runImport(context: Context, isFrom: boolean, rest: Token[]): void {
  const [before = [], after] = splitBy(rest, isFrom ? 'import' : 'from');
  const module = after && imported(context, spelled(isFrom ? before : after));
  const find = (name: string): Value => (module ? memberOf(context, module, literal(name)) : imported(context, name));
  const list = (isFrom && after) || before;
  if (module && spelled(list) === '*') for (const name of exportsOf(module)) context.scope.set(name, find(name));
  const bare = list.filter(({ type }) => type !== 'group');
  bindImports(context, bare, module && !isFrom ? () => module : find);
  bindImports(context, list.find(({ type }) => type === 'group')?.inner ?? [], find);
}

function runFor(context: Context, head: Token[], body: Token[]): void {
  const at = indexOfWord(head, context.language === 'python' ? 'in' : 'of');
  const declaration = DECLARATIONS.get(wordOf(head[0]));
  const source = runBlock(context, head.slice(at + 1));
  const items = at < 0 ? [madeFrom()] : itemsOf(source);
  // An unknown item or a pattern stands for any number of turns, perhaps none.
  context.scope.interruptible(hasJump(body) || items.some(({ known, via }) => !known || via), () =>
    context.process.loop(items, (item) => {
      assign(context, head.slice(declaration ? 1 : 0, Math.max(at, 0)), item, declaration);
      runBlock(context, body);
    }),
  );
}

/** Runs any clause but `if` and `for`. Only a few kinds are sure to run from start to end. */
function runClause(context: Context, keyword: string, head: Token[], body: Token[]): void {
  const condition = keyword === 'class' ? madeFrom() : runBlock(context, head);
  if (keyword === 'while' && isFalse(condition)) return;
  const { isEndless, scope } = context;
  context.isEndless ||= keyword === 'while' && condition.known && !hasJump(body);
  scope.interruptible(!/^(?:with|finally|class)$/.test(keyword), () => runBlock(context, body));
  context.isEndless = isEndless;
}

function runIf(context: Context, head: Token[], body: Token[], rest: Token[]): void {
  const condition = evaluate(context, head);
  const whenTrue = (): unknown => withNarrowing(context, head, () => runBlock(context, body));
  const whenFalse = (): unknown => runBlock(context, wordOf(rest[0]) === 'else' ? (rest[1]?.inner ?? []) : rest);
  if (isTrue(condition)) whenTrue();
  else if (isFalse(condition)) whenFalse();
  else context.scope.branch([whenTrue, whenFalse]);
}

/** Runs a clause whose block is at `at`, and the clauses that follow it. */
function runCompound(context: Context, tokens: Token[], at: number): void {
  const [keyword, body, rest] = [wordOf(tokens[0]), tokens[at]?.inner ?? [], tokens.slice(at + 1)];
  const typed = withoutPrefix(tokens.slice(1, at));
  const head = typed.length === 1 && isGroup(typed[0], '(') ? typed[0].inner : typed;
  const isIf = keyword === 'if' || keyword === 'elif';
  if (isIf) runIf(context, head, body, rest);
  else if (keyword !== 'for') runClause(context, keyword, head, body);
  else context.scope.enter(() => runFor(context, head, body));
  if (!isIf) runBlock(context, rest);
}

/** Defines a function, if that is what the statement does. */
function define(context: Context, [keyword, name, parameters, ...rest]: Token[]): boolean {
  if (!/^(?:def|function)$/.test(wordOf(keyword)) || !isGroup(parameters, '(')) return false;
  context.scope.set(wordOf(name), functionOf(context, parameters.inner, rest.slice(-1)), 'function');
  return true;
}

function declare(context: Context, keyword: string, entry: Token[]): void {
  const [at, declaration] = [indexOfWord(entry, '='), DECLARATIONS.get(keyword)];
  if (!declaration) context.scope.useOuter(wordOf(entry[0]), keyword === 'global');
  else if (at < 0) context.scope.set(wordOf(entry[0]), undefined, declaration);
  else assign(context, entry.slice(0, at), evaluate(context, entry.slice(at + 1)), declaration);
}

function runStatement(context: Context, tokens: Token[]): Value {
  const [keyword, rest] = [wordOf(tokens[0]), tokens.slice(1)];
  const blockAt = tokens.findIndex((item) => isGroup(item, ':'));
  if (define(context, tokens)) return madeFrom();
  if (blockAt >= 0) runCompound(context, tokens, blockAt);
  else if (/^(?:from|import)$/.test(keyword) && !isGroup(rest[0], '(')) runImport(context, keyword === 'from', rest);
  else if (/^(?:return|yield)$/.test(keyword)) context.returned.push(evaluate(context, rest));
  else if (/^(?:const|let|var|global|nonlocal)$/.test(keyword) && rest[0]?.type !== 'mark')
    for (const entry of splitBy(rest, ',')) declare(context, keyword, entry);
  else return evaluate(context, tokens);
  return madeFrom();
}

/** Follows every branch but one that is sure not to be taken, and returns the last statement's value. */
export function runBlock(context: Context, tokens: Token[]): Value {
  return context.process.deeper(() => {
    const statements = splitBy(tokens, ';').map(withoutPrefix);
    // JavaScript lets a function be called above its definition.
    for (const statement of statements) define(context, statement);
    return statements.map((statement) => runStatement(context, statement)).at(-1) ?? madeFrom();
  });
}
