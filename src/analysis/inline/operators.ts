import { splitAt } from '../../lib/scanner.ts';
import { madeFrom, negated, type Process } from '../programs/process.ts';
import { mapChoices, oneOf } from './scope.ts';
import { asPath, isOn, joinedPath, listOf, type Value } from './value.ts';

/** A value, or an operator by its spelling. */
type Term = Value | string;

const TEST = /^(?:[=!]==?|[<>]=?|!|not|in|is|typeof|instanceof)$/;

/** Fills the gaps of `'%s'` or `'{}'` in turn. */
export function filledIn(process: Process, template: Value, gap: RegExp, values: readonly Value[]): Value {
  if (!template.known) return madeFrom([template, ...values]);
  return process.filledIn(template.text, gap, (_, index) => values[index] ?? madeFrom(values));
}

function combined(process: Process, left: Value, operator: string, right: Value): Value {
  if (operator === '/' && (left.isPath || right.isPath)) return asPath(joinedPath(process, [left, right]));
  if (operator === '%') return filledIn(process, left, /(%[sdr])/, right.items ?? [right]);
  if (/^(?:or|\|\||\?\?)$/.test(operator) && left.known) return left.text && isOn(left) ? left : right;
  if (operator === 'and' || operator === '&&') return right;
  if (!/^\+?$/.test(operator)) return madeFrom([left, right]);
  if (!left.items) return process.joined([left, right]);
  return listOf([...left.items, ...(right.items ?? [madeFrom([right])])].map((item) => process.joined([item])));
}

function folded(process: Process, terms: readonly Term[]): Value {
  const [first, second] = terms;
  if (terms.length === 2 && (first === 'not' || first === '!') && typeof second === 'object') return negated(second);
  // A test gives away no content.
  if (terms.some((term) => typeof term === 'string' && TEST.test(term))) return madeFrom();
  let result: Value | undefined;
  let operator = '';
  for (const term of terms) {
    if (typeof term === 'string') operator = term;
    else {
      const combine = ([left = term, right = term]: Value[]): Value => combined(process, left, operator, right);
      [result, operator] = [result ? mapChoices([result, term], combine) : term, ''];
    }
  }
  return result ?? madeFrom();
}

/** The value of terms in a row, from left to right. Of a choice, only what may be chosen counts. */
export function operate(process: Process, terms: readonly Term[]): Value {
  const outcomes = splitAt(terms, (term) => term === 'else' || term === ':').map((branch) => {
    const [chosen = []] = splitAt(branch.slice(branch.lastIndexOf('?') + 1), (term) => term === 'if');
    return folded(process, chosen);
  });
  return oneOf(outcomes);
}
