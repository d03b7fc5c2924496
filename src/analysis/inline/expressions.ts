import { isFalse, isTrue, madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { callOf, globalNamed, memberOf, setMember } from './library.ts';
import { narrowedBy } from './narrowing.ts';
import { operate } from './operators.ts';
import { indexOfWord, isGroup, splitBy, type Token, token, wordOf } from './tokens.ts';
import { itemsOf, listOf, type Machine, named, type Value } from './value.ts';

/** Statements hold expressions and expressions hold statements, so the way back is handed in. */
export interface Walker extends Machine {
  runBlock(tokens: Token[]): Value;
}

const OPERATOR = /^(?:and|or|not|in|is|if|else|unless|typeof|instanceof|new|await|async|void|throw|raise)$/;

const isOperator = (item: Token | undefined): boolean => item?.type === 'mark' || OPERATOR.test(wordOf(item));

/** Gives a value to a name, a member, or each part of a pattern. */
export function assign(walker: Walker, target: Token[], value: Value): void {
  const [first, second] = target;
  const last = target.at(-1);
  const parts = splitBy(isGroup(first, '([{') && !second ? first.inner : target, ',');
  if (isGroup(first, '{')) {
    for (const [key, colon, alias] of parts) {
      const name = wordOf(wordOf(colon) === ':' ? alias : key);
      walker.variables.set(name, memberOf(walker, value, literal(wordOf(key))));
    }
  } else if (parts.length > 1 || (isGroup(first, '([') && !second)) {
    for (const [index, part] of parts.entries()) assign(walker, part, value.items?.[index] ?? madeFrom([value]));
  } else if (!second || wordOf(second) === ':') walker.variables.set(wordOf(first), value);
  else if (isGroup(last, '['))
    setMember(walker, evaluate(walker, target.slice(0, -1)), evaluate(walker, last.inner), value);
  else setMember(walker, evaluate(walker, target.slice(0, -2)), literal(wordOf(last)), value);
}

export function functionOf(walker: Walker, parameters: Token[], body: Token[]): Value {
  let isRunning = false;
  const apply: Value['apply'] = (args, byName) => {
    if (isRunning) return madeFrom(args);
    const { variables, returned } = walker;
    const declared = splitBy(parameters, ',').map((parameter) => splitBy(parameter, '='));
    const hidden = declared.map(([target]) => wordOf(target?.[0])).map((name) => [name, variables.get(name)] as const);
    declared.forEach(([target = [], fallback = []], index) => {
      const isRest = /^(?:\*|\.\.\.)$/.test(wordOf(target[0]));
      const given = isRest ? listOf(args.slice(index)) : (args[index] ?? byName?.get(wordOf(target[0])));
      assign(walker, target.slice(isRest ? -1 : 0), given ?? evaluate(walker, fallback));
    });
    [isRunning, walker.returned] = [true, []];
    const last = walker.runBlock(body);
    const results = walker.returned.length > 0 ? walker.returned : [last];
    [isRunning, walker.returned] = [false, returned];
    for (const [name, value] of hidden) if (value) variables.set(name, value);
    return (results.length === 1 && results[0]) || madeFrom(results);
  };
  const narrow = (entry: Value): Value[] => narrowedBy(body, new Map([[wordOf(parameters[0]), entry]]))?.[1] ?? [entry];
  return { ...madeFrom(), apply, narrow };
}

/** The values in a list, with `*more` and `...more` spread out. */
function evaluateEach(walker: Walker, entries: Token[][]): Value[] {
  return entries.flatMap((entry) => {
    if (!/^(?:\*|\.\.\.)$/.test(wordOf(entry[0]))) return evaluate(walker, entry);
    const items = itemsOf(evaluate(walker, entry.slice(1)));
    walker.process.step(undefined, items.length);
    return items;
  });
}

/** Does some work for each value that a condition leaves to a folder's entry, or else once. */
export function under<T>({ process, variables }: Walker, condition: Token[], work: () => T): T[] {
  const [name = '', choices] = narrowedBy(condition, variables) ?? [];
  const before = variables.get(name);
  if (!before || !choices) return [work()];
  const results = process.loop(choices, (choice) => {
    variables.set(name, choice);
    return work();
  });
  variables.set(name, before);
  return results;
}

function comprehension(walker: Walker, tokens: Token[]): Value {
  const [element = [], ...clauses] = splitBy(tokens, 'for');
  const from = (index: number): Value[] => {
    const clause = clauses[index];
    if (!clause) return [evaluate(walker, element)];
    const at = indexOfWord(clause, 'in');
    const [source = [], condition = []] = splitBy(clause.slice(at + 1), 'if');
    const turns = walker.process.loop(itemsOf(evaluate(walker, source)), (item) => {
      assign(walker, clause.slice(0, at), item);
      return under(walker, condition, () => walker.process.deeper(() => from(index + 1))).flat();
    });
    return turns.flat();
  };
  return listOf(from(0));
}

const isComprehension = (walker: Walker, tokens: Token[]): boolean =>
  walker.language === 'python' && indexOfWord(tokens, 'for') > 0;

function objectOf(walker: Walker, entries: Token[][]): Value {
  const { process } = walker;
  const fields = new Map<string, Value>();
  const shown = entries.map((entry) => {
    const hasKey = wordOf(entry[1]) === ':';
    const key = entry[0]?.type === 'name' ? literal(entry[0].text) : evaluate(walker, entry.slice(0, hasKey ? 1 : 0));
    const value = evaluate(walker, entry.slice(hasKey ? 2 : 0));
    fields.set(key.text, value);
    return process.entry(key, value);
  });
  return { ...process.extended(literal(''), shown), fields };
}

function evaluateGroup(walker: Walker, { text, inner }: Token): Value {
  if (text === ':') return walker.runBlock(inner);
  if (isComprehension(walker, inner)) return comprehension(walker, inner);
  if (text === '(') return evaluate(walker, inner);
  const entries = splitBy(inner, ',');
  if (text === '[') return listOf(evaluateEach(walker, entries));
  const isObject = inner.length < 2 || /^[:,]$/.test(wordOf(inner[1])) || /^(?:\*|\.\.\.)$/.test(wordOf(inner[0]));
  return isObject && !isGroup(inner[0], '{') ? objectOf(walker, entries) : walker.runBlock(inner);
}

function primary(walker: Walker, item: Token): Value {
  if (item.type === 'name') return walker.variables.get(item.text) ?? globalNamed(walker, item.text);
  if (item.type === 'group') return evaluateGroup(walker, item);
  if (item.type !== 'string' && item.type !== 'command') return literal(item.text);
  const text = walker.process.joined(item.inner.map((part) => primary(walker, part)));
  return item.type === 'string' ? text : callOf(walker, named('os'), 'popen', [text]);
}

function call(walker: Walker, callee: Value, method: string | undefined, list: Token[]): Value {
  if (isComprehension(walker, list)) return callOf(walker, callee, method, [comprehension(walker, list)]);
  const entries = splitBy(list, ',');
  const isNamed = (entry: Token[]): boolean => /^[=:]$/.test(wordOf(entry[1]));
  const args = evaluateEach(
    walker,
    entries.filter((entry) => !isNamed(entry)),
  );
  const byName = entries.filter(isNamed).map((entry) => [wordOf(entry[0]), evaluate(walker, entry.slice(2))] as const);
  return callOf(walker, callee, method, args, new Map(byName));
}

/** A value with the members, indexes and calls that follow it. Returns where it ends, too. */
function chain(walker: Walker, tokens: Token[], start: number, first: Token): [Value, number] {
  const takesBareArguments = walker.language === 'ruby' || walker.language === 'perl';
  let value = primary(walker, first);
  let at = start + 1;
  for (let item = tokens[at]; item; item = tokens[at]) {
    walker.process.step();
    const next = tokens[at + 1];
    const method = wordOf(item) === '.' && next?.type === 'name' ? next.text : undefined;
    const list = method ? tokens[at + 2] : item;
    if (isGroup(list, '(')) value = call(walker, value, method, list.inner);
    else if (method) value = memberOf(walker, value, literal(method));
    else if (isGroup(item, takesBareArguments ? '[{' : '[')) {
      value = memberOf(
        walker,
        value,
        item.text === '{' ? literal(wordOf(item.inner[0])) : evaluate(walker, item.inner),
      );
    } else if (item.type === 'string' && value.name?.endsWith('$'))
      value = call(walker, named('child_process'), 'exec', [item]);
    else if (takesBareArguments && value.name && !isOperator(item)) {
      return [call(walker, value, undefined, tokens.slice(at)), tokens.length];
    } else break;
    at += method ? (isGroup(list, '(') ? 3 : 2) : 1;
  }
  return [value, at];
}

function operation(walker: Walker, tokens: Token[]): Value {
  const terms: (Value | string)[] = [];
  for (let at = 0, item = tokens[0]; item; item = tokens[at]) {
    // What follows `exists || ` or `!exists && ` does not happen.
    const settles = /^(?:\|\||or)$/.test(wordOf(item)) ? isTrue : /^(?:&&|and)$/.test(wordOf(item)) && isFalse;
    if (settles && terms.length < 3 && settles(operate(walker.process, terms))) return madeFrom();
    const [term, end] = isOperator(item) ? [item.text, at + 1] : chain(walker, tokens, at, item);
    walker.process.step();
    terms.push(term);
    at = end;
  }
  return operate(walker.process, terms);
}

function functionIn(walker: Walker, tokens: Token[]): Value | undefined {
  const [first, second, ...rest] = wordOf(tokens[0]) === 'async' ? tokens.slice(1) : tokens;
  if (first && wordOf(second) === '=>') return functionOf(walker, isGroup(first, '(') ? first.inner : [first], rest);
  if (wordOf(first) === 'function') return functionOf(walker, tokens.at(-2)?.inner ?? [], tokens.slice(-1));
  const colon = wordOf(first) === 'lambda' ? indexOfWord(tokens, ':') : -1;
  return colon < 0 ? undefined : functionOf(walker, tokens.slice(1, colon), tokens.slice(colon + 1));
}

function evaluateForm(walker: Walker, tokens: Token[]): Value {
  const defined = functionIn(walker, tokens);
  if (defined) return defined;
  const equals = tokens.findIndex((item) => /^[+:]?=$/.test(wordOf(item)));
  const entries = splitBy(tokens, ',');
  const isTuple = equals < 0 || walker.language === 'javascript';
  if (entries.length > 1 && isTuple) return listOf(evaluateEach(walker, entries));
  const alias = equals < 0 && wordOf(tokens.at(-2)) === 'as';
  if (equals < 0 && !alias) return operation(walker, tokens);
  const [target, source] = alias
    ? [tokens.slice(-1), tokens.slice(0, -2)]
    : [tokens.slice(0, equals), tokens.slice(equals + 1)];
  const adds = wordOf(tokens[equals]) === '+=';
  const value = evaluate(walker, adds ? [...target, token('mark', '+'), token('group', '(', source)] : source);
  assign(walker, target, value);
  return value;
}

export function evaluate(walker: Walker, tokens: Token[]): Value {
  return walker.process.deeper(() => evaluateForm(walker, tokens));
}
