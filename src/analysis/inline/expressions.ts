import { isFalse, isTrue, madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { callOf, globalNamed, memberOf, setMember } from './library.ts';
import { narrowedBy, withNarrowing } from './narrowing.ts';
import { operate } from './operators.ts';
import { type Declaration, mapChoices, oneOf } from './scope.ts';
import { hasJump, indexOfWord, isGroup, splitBy, type Token, token, wordOf } from './tokens.ts';
import { type Context, itemsOf, listOf, named, type Value } from './value.ts';

const OPERATOR = /^(?:and|or|not|in|is|if|else|typeof|instanceof|new|await|async|void|throw|raise)$/;

const isOperator = (item: Token | undefined): boolean => item?.type === 'mark' || OPERATOR.test(wordOf(item));

const isSpread = (entry: Token[]): boolean => /^(?:\*|\.\.\.)$/.test(wordOf(entry[0]));

/** Gives a value to a name, a member, or each part of a pattern. In Python, to assign a name is to declare it. */
export function assign(context: Context, target: Token[], value: Value, declaration?: Declaration): void {
  const [first, second] = target;
  const last = target.at(-1);
  const isPattern = isGroup(first, '([{') && (!second || wordOf(second) === ':');
  const parts = splitBy(isPattern ? first.inner : target, ',');
  if (isPattern || parts.length > 1) destructure(context, parts, isGroup(first, '{'), value, declaration);
  else if (!second || wordOf(second) === ':')
    context.scope.set(wordOf(first), value, declaration ?? (context.language === 'python' ? 'function' : undefined));
  else if (isGroup(last, '['))
    setMember(context, evaluate(context, target.slice(0, -1)), evaluate(context, last.inner), value);
  else setMember(context, evaluate(context, target.slice(0, -2)), literal(wordOf(last)), value);
}

function destructure(context: Context, parts: Token[][], byKey: boolean, value: Value, kind: Declaration): void {
  for (const [index, part] of parts.entries()) {
    const itemOf = ([whole = value]: Value[]): Value => whole.items?.[index] ?? madeFrom([whole]);
    const target = wordOf(part[1]) === ':' ? part.slice(2, 3) : part.slice(0, 1);
    if (byKey) assign(context, target, memberOf(context, value, literal(wordOf(part[0]))), kind);
    else assign(context, part, mapChoices([value], itemOf), kind);
  }
}

export function functionOf(context: Context, parameters: Token[], body: Token[]): Value {
  const { scope } = context;
  const closure = scope.frame;
  let isRunning = false;
  const run = (args: Value[], byName?: Map<string, Value>): Value => {
    splitBy(parameters, ',').forEach((parameter, index) => {
      const [target = [], fallback = []] = splitBy(parameter, '=');
      const given = isSpread(target) ? listOf(args.slice(index)) : (args[index] ?? byName?.get(wordOf(target[0])));
      assign(context, target.slice(isSpread(target) ? -1 : 0), given ?? evaluate(context, fallback), 'function');
    });
    return scope.interruptible(hasJump(body), () => evaluate(context, body));
  };
  const apply: Value['apply'] = (args, byName) => {
    if (isRunning) return madeFrom(args);
    const { returned } = context;
    [isRunning, context.returned] = [true, []];
    const last = scope.enter(() => run(args, byName), closure);
    const result = context.returned.length > 0 ? oneOf(context.returned) : last;
    [isRunning, context.returned] = [false, returned];
    return result;
  };
  const narrow = (entry: Value): Value[] => narrowedBy(body, new Map([[wordOf(parameters[0]), entry]]))?.[1] ?? [entry];
  return { ...madeFrom(), apply, narrow };
}

/** The values in a list, with `*more` and `...more` spread out. */
function evaluateEach(context: Context, entries: Token[][]): Value[] {
  return entries.flatMap((entry) => {
    if (!isSpread(entry)) return evaluate(context, entry);
    const items = itemsOf(evaluate(context, entry.slice(1)));
    context.process.step(undefined, items.length);
    return items;
  });
}

function comprehension(context: Context, tokens: Token[]): Value {
  const [element = [], ...clauses] = splitBy(tokens, 'for');
  const from = (index: number): Value[] => {
    const clause = clauses[index];
    if (!clause) return [evaluate(context, element)];
    const at = indexOfWord(clause, 'in');
    const [source = [], condition = []] = splitBy(clause.slice(at + 1), 'if');
    const turns = context.process.loop(itemsOf(evaluate(context, source)), (item) => {
      assign(context, clause.slice(0, at), item, 'block');
      return withNarrowing(context, condition, () => context.process.deeper(() => from(index + 1))).flat();
    });
    return turns.flat();
  };
  return listOf(context.scope.enter(() => from(0)));
}

const isComprehension = (context: Context, tokens: Token[]): boolean =>
  context.language === 'python' && indexOfWord(tokens, 'for') > 0;

function objectOf(context: Context, entries: Token[][]): Value {
  const { process } = context;
  const keys: Value[] = [];
  const values = entries.map((entry) => {
    const hasKey = wordOf(entry[1]) === ':';
    keys.push(entry[0]?.type === 'name' ? literal(entry[0].text) : evaluate(context, entry.slice(0, hasKey ? 1 : 0)));
    return evaluate(context, entry.slice(hasKey ? 2 : 0));
  });
  return mapChoices(values, (chosen) => {
    const pairs = keys.map((key, index) => [key, chosen[index] ?? key] as const);
    const shown = pairs.map(([key, value]) => process.entry(key, value));
    return { ...process.extended(literal(''), shown), fields: new Map(pairs.map(([key, value]) => [key.text, value])) };
  });
}

function evaluateGroup(context: Context, { text, inner }: Token): Value {
  if (text === ':') return context.runBlock(inner);
  if (isComprehension(context, inner)) return comprehension(context, inner);
  if (text === '(') return evaluate(context, inner);
  const entries = splitBy(inner, ',');
  if (text === '[') return mapChoices(evaluateEach(context, entries), listOf);
  const isObject = inner.length < 2 || /^[:,]$/.test(wordOf(inner[1])) || isSpread(inner);
  if (isObject && !isGroup(inner[0], '{')) return objectOf(context, entries);
  return context.scope.enter(() => context.runBlock(inner));
}

function primary(context: Context, item: Token): Value {
  if (item.type === 'name') return context.scope.get(item.text) ?? globalNamed(context, item.text);
  if (item.type === 'group') return evaluateGroup(context, item);
  if (item.type !== 'string') return literal(item.text);
  const parts = item.inner.map((part) => primary(context, part));
  return mapChoices(parts, (chosen) => context.process.joined(chosen));
}

function call(context: Context, callee: Value, method: string | undefined, list: Token[]): Value {
  if (isComprehension(context, list)) return callOf(context, callee, method, [comprehension(context, list)]);
  const entries = splitBy(list, ',');
  const isNamed = (entry: Token[]): boolean => /^[=:]$/.test(wordOf(entry[1]));
  const positional = entries.filter((entry) => !isNamed(entry));
  const args = evaluateEach(context, positional);
  const byName = entries.filter(isNamed).map((entry) => [wordOf(entry[0]), evaluate(context, entry.slice(2))] as const);
  return callOf(context, callee, method, args, new Map(byName));
}

/** Applies the member, index or call that `tokens` start with, if any. Returns how many tokens it took, too. */
function postfix(context: Context, value: Value, [item, next, list]: Token[]): [Value, number] | undefined {
  if (isGroup(item, '(')) return [call(context, value, undefined, item.inner), 1];
  if (isGroup(item, '[')) return [memberOf(context, value, evaluate(context, item.inner)), 1];
  if (item?.type === 'string' && value.name?.endsWith('$'))
    return [call(context, named('child_process'), 'exec', [item]), 1];
  if (wordOf(item) !== '.' || next?.type !== 'name') return undefined;
  if (isGroup(list, '(')) return [call(context, value, next.text, list.inner), 3];
  return [memberOf(context, value, literal(next.text)), 2];
}

/** Whether what follows the operator is skipped, as after `exists ||` or `!exists &&`. */
function shortCircuits({ process }: Context, terms: (Value | string)[], operator: string): boolean {
  const settles = /^(?:\|\||or)$/.test(operator) ? isTrue : /^(?:&&|and)$/.test(operator) && isFalse;
  return settles && terms.length < 3 && settles(operate(process, terms));
}

function operation(context: Context, tokens: Token[]): Value {
  const terms: (Value | string)[] = [];
  for (let at = 0, item = tokens[0]; item; item = tokens[at]) {
    context.process.step();
    if (shortCircuits(context, terms, wordOf(item))) return madeFrom();
    const last = terms.at(-1);
    const applied = typeof last === 'object' ? postfix(context, last, tokens.slice(at, at + 3)) : undefined;
    if (applied) terms[terms.length - 1] = applied[0];
    else terms.push(isOperator(item) ? item.text : primary(context, item));
    at += applied?.[1] ?? 1;
  }
  return operate(context.process, terms);
}

function functionIn(context: Context, tokens: Token[]): Value | undefined {
  const [first, second, ...rest] = wordOf(tokens[0]) === 'async' ? tokens.slice(1) : tokens;
  if (first && wordOf(second) === '=>') return functionOf(context, isGroup(first, '(') ? first.inner : [first], rest);
  if (wordOf(first) === 'function') return functionOf(context, tokens.at(-2)?.inner ?? [], tokens.slice(-1));
  const colon = wordOf(first) === 'lambda' ? indexOfWord(tokens, ':') : -1;
  return colon < 0 ? undefined : functionOf(context, tokens.slice(1, colon), tokens.slice(colon + 1));
}

function evaluateForm(context: Context, tokens: Token[]): Value {
  const defined = functionIn(context, tokens);
  if (defined) return defined;
  const equals = tokens.findIndex((item) => /^[+:]?=$/.test(wordOf(item)));
  const entries = splitBy(tokens, ',');
  const isTuple = equals < 0 || context.language === 'javascript';
  if (entries.length > 1 && isTuple) return mapChoices(evaluateEach(context, entries), listOf);
  const alias = equals < 0 && wordOf(tokens.at(-2)) === 'as';
  const mayStop = tokens.some((item) => /^(?:&&|\|\||\?\??|and|or|if)$/.test(wordOf(item)));
  if (equals < 0 && !alias) return context.scope.interruptible(mayStop, () => operation(context, tokens));
  const [target, source] = alias
    ? [tokens.slice(-1), tokens.slice(0, -2)]
    : [tokens.slice(0, equals), tokens.slice(equals + 1)];
  const adds = wordOf(tokens[equals]) === '+=';
  const value = evaluate(context, adds ? [...target, token('mark', '+'), token('group', '(', source)] : source);
  assign(context, target, value);
  return value;
}

export function evaluate(context: Context, tokens: Token[]): Value {
  return context.process.deeper(() => evaluateForm(context, tokens));
}
