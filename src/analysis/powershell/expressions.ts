import { splitAt } from '../../lib/scanner.ts';
import { carriedBy } from '../content.ts';
import { madeFrom, nameAndValue, negated } from '../programs/process.ts';
import { literal } from '../values.ts';
import { partOf } from './cmdlets/system.ts';
import { callMethod } from './dotnet.ts';
import { capturing, type Item, type Session } from './session.ts';
import type { Piece, Statement, Word } from './syntax.ts';
import { setVariable, variableNamed } from './variables.ts';

const TEST = /^(?:!|-not|-and|-or|-is|-[ci]?(?:eq|ne|gt|ge|lt|le|(?:not)?(?:contains|in)))$/;

export function memberOf(session: Session, owner: Item[], name: string): Item[] {
  if (/^(?:count|length|keys|statuscode|linenumber|filename)$/.test(name)) return [madeFrom()];
  return owner.flatMap((item) => {
    if (/^(?:fullname|path|pspath|providerpath)$/.test(name))
      return item.fields?.get(name) ?? { ...item, carries: [], isEntry: false };
    if (name === 'name') return item.isEntry && !item.listing ? partOf(session, item, 'leaf') : madeFrom();
    if (/^(?:parent|directory|directoryname)$/.test(name)) return partOf(session, item, 'parent');
    return item.fields?.get(name) ?? madeFrom([item]);
  });
}

function tableOf(session: Session, entries: Statement[]): Item {
  const { process } = session;
  const fields = new Map<string, Item[]>();
  const shown = entries.map(([key = [], , ...rest]) => {
    const name = process.joined(evaluate(session, [key]));
    const value = capturing(session, () => session.run([rest]));
    fields.set(name.text.toLowerCase(), value);
    return process.entry(name, process.joined(value, ' '));
  });
  return { ...process.extended(literal(''), shown), fields };
}

function evaluatePiece(session: Session, piece: Piece): Item[] {
  if (piece.type === 'variable' || piece.type === 'splat') return variableNamed(session, piece.text);
  if (piece.type === 'type') return [{ ...literal(''), type: piece.text.toLowerCase().split('.').at(-1) }];
  if (piece.type !== 'group') return [literal(piece.text)];
  if (piece.text === '{') return [{ ...madeFrom(), block: piece.body }];
  if (piece.text === '@{') return [tableOf(session, piece.body)];
  const items = capturing(session, () => session.run(piece.body));
  return piece.text === '@(' ? items.map((item) => ({ ...item, isElement: true })) : items;
}

/** Pieces in a row as one string. A listing stays one, so that `"$_"` still stands for its entries. */
function joined({ process }: Session, parts: Item[][]): Item[] {
  const filled = parts.filter((items) => items.some(({ text }) => text !== ''));
  const [only] = filled;
  if (only && filled.length === 1 && (parts.length === 1 || only.length === 1)) return only;
  if (parts.length === 1) return parts.flat();
  return [{ ...process.joined(parts.map((items) => process.joined(items, ' '))), carries: carriedBy(parts.flat()) }];
}

/** An index, a method call or a property. */
function access(session: Session, owner: Item[], { type, text, body }: Piece & { body?: Statement[] }): Item[] {
  if (!body) return memberOf(session, owner, text);
  const args = splitAt(body.flat(), (token) => token === ',').map((arg) => evaluate(session, arg));
  if (type !== 'index') return callMethod(session, owner, text, args);
  const key = args[0]?.[0]?.text.toLowerCase() ?? '';
  return owner[0]?.fields?.get(key) ?? [(/^\d+$/.test(key) && owner[Number(key)]) || madeFrom(owner)];
}

export function evaluateWord(session: Session, word: Word): Item[] {
  let parts: Item[][] = [];
  for (const piece of word) {
    if (piece.type === 'member' || piece.type === 'index') parts = [access(session, joined(session, parts), piece)];
    else parts.push(evaluatePiece(session, piece));
    for (const item of parts.at(-1) ?? []) session.process.step(item);
  }
  return joined(session, parts);
}

/** `+` joins two strings, and adds to an array. */
export function sumOf(session: Session, left: Item[], right: Item[]): Item[] {
  session.process.step(undefined, left.length);
  if (left.length === 1 && right.length === 1 && !left[0]?.isElement) return joined(session, [left, right]);
  return [...left, ...right.map((item) => ({ ...item, isElement: true }))];
}

function operate(session: Session, left: Item[], operator: string, right: Item[]): Item[] {
  const { process } = session;
  if (operator === '+') return sumOf(session, left, right);
  if (operator === '-split' && right[0]?.text === '=') return nameAndValue(left);
  if (operator === '-join') return [process.joined(left, right[0]?.text)];
  if (operator.endsWith('replace')) return [process.replaced(process.joined(left, '\n'), right[0], right.slice(1))];
  if (operator === '-f' && left[0]?.known)
    return [process.filledIn(left[0].text, /\{(\d+)[^{}]{0,20}\}/, (key) => right[Number(key)] ?? madeFrom())];
  if (!/(?:match|like)$/.test(operator)) return [madeFrom([...left, ...right])];
  setVariable(session, 'matches', [[madeFrom(left)]]);
  // On one string this is a test. On lines, it chooses among them.
  return [madeFrom(left[0]?.isWhole ? [] : left)];
}

/** An expression's value, from left to right. Commas bind first. */
export function evaluate(session: Session, tokens: Statement): Item[] {
  const isOperator = (token: Statement[number]): token is string => typeof token === 'string' && token !== ',';
  const operators = tokens.filter(isOperator);
  const [first = [], ...rest] = splitAt(tokens, isOperator).map((operand) =>
    operand.flatMap((token) => (typeof token === 'string' ? [] : evaluateWord(session, token))),
  );
  const cast = first[0]?.type;
  if (cast === 'void') return [];
  if (/^(?:!|-not)$/.test(operators.join())) return [negated(rest[0]?.[0])];
  if (cast === 'bool' || operators.some((operator) => TEST.test(operator))) return [madeFrom()];
  let value = first.filter(({ type }) => !type);
  for (const [index, right] of rest.entries()) {
    for (const item of value) session.process.step(item);
    value = operate(session, value, operators[index] ?? '', right);
  }
  return value;
}
