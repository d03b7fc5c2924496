import { lstatSync } from 'node:fs';
import type { TestExpression } from 'unbash';
import type { Arg } from '../../core/effect.ts';
import { statOf } from '../../lib/files.ts';
import { wildcard } from '../../lib/patterns.ts';
import { orUndefined } from '../../lib/values.ts';
import { hasWildcard } from '../glob.ts';
import type { Invocation, Output } from '../program.ts';
import { amended, literal, NO_OUTPUT } from '../values.ts';
import type { Shell } from './analysis.ts';
import { expandValue, piecesOf, walkSubstitutions } from './expand.ts';
import { patternOf } from './fields.ts';
import { lookUp } from './variables.ts';

const not = (outcome: boolean | undefined): boolean | undefined => (outcome === undefined ? undefined : !outcome);

export function negated(output: Output): Output {
  return amended(output, { succeeds: not(output.succeeds), likelySucceeds: not(output.likelySucceeds) });
}

const NUMERIC = new Map<string, (difference: number) => boolean>([
  ['-eq', (difference) => difference === 0],
  ['-ne', (difference) => difference !== 0],
  ['-lt', (difference) => difference < 0],
  ['-le', (difference) => difference <= 0],
  ['-gt', (difference) => difference > 0],
  ['-ge', (difference) => difference >= 0],
]);

function compared(left: string, operator: string, right: string): boolean | undefined {
  if (/^[=!]?=$/.test(operator)) return hasWildcard(right) ? undefined : (left === right) === (operator !== '!=');
  // Locales differ in how they order text, but not digits.
  if (/^[<>]$/.test(operator) && /^\d+ \d+$/.test(`${left} ${right}`))
    return operator === '<' ? left < right : left > right;
  return /^\d+$/.test(left) && /^\d+$/.test(right) ? NUMERIC.get(operator)?.(Number(left) - Number(right)) : undefined;
}

const isUncertain = ({ known, predicted, via, carries }: Arg): boolean =>
  Boolean(!known || predicted || via || carries);

type Comparison = TestExpression & { type: 'TestBinary' };
type Files = Pick<Invocation, 'pathOf' | 'wasWritten' | 'elsewhere'>;

/** Scripts find their own folder by following `$0` for as long as it is a link. */
const isPlainFile = (path: string, { wasWritten, elsewhere }: Files): boolean =>
  !elsewhere && !wasWritten(path) && orUndefined(() => lstatSync(path).isFile()) === true;

/** How `test` comes out, for the plain forms: a comparison of strings or numbers, or whether a file is there. */
export function outcomeOfTest(args: readonly Arg[], files: Files): Output {
  const [first, second, third] = args;
  if (first?.text === '!') return negated(outcomeOfTest(args.slice(1), files));
  if (!first || !second || args.length > 3 || args.some(isUncertain)) return NO_OUTPUT;
  if (third) return { text: '', succeeds: compared(first.text, second.text, third.text) };
  if (/^-[zn]$/.test(first.text)) return { text: '', succeeds: (second.text === '') === (first.text === '-z') };
  const path = /^-[efrhL]$/.test(first.text) && files.pathOf(second);
  if (path && /[hL]/.test(first.text)) return isPlainFile(path, files) ? { text: '', succeeds: false } : NO_OUTPUT;
  return path ? { text: '', likelySucceeds: statOf(path) !== undefined } : NO_OUTPUT;
}

/** Whether a value fits the glob after `==`, or holds the plain text after `=~`. */
function matched(value: Arg | undefined, { operator, right }: Comparison, shell: Shell): boolean | undefined {
  if (!value || isUncertain(value) || /[$`(]|\[:/.test(right.text)) return undefined;
  if (operator === '=~') return /^[\w -]+$/.test(right.value) ? value.text.includes(right.value) : undefined;
  if (!/^[=!]?=$/.test(operator)) return undefined;
  return wildcard(patternOf(piecesOf(right, shell))).test(value.text) === (operator !== '!=');
}

function outcomeOfComparison(expression: Comparison, shell: Shell, files: Files): Output {
  const [left, right] = [expandValue(expression.left, shell), expandValue(expression.right, shell)];
  if (left.length !== 1 || right.length !== 1) return NO_OUTPUT;
  const matches = matched(left[0], expression, shell);
  if (matches !== undefined) return { text: '', succeeds: matches };
  return outcomeOfTest([...left, literal(expression.operator), ...right], files);
}

const COMPARISONS: Record<string, string> = {
  '==': '-eq',
  '!=': '-ne',
  '<': '-lt',
  '<=': '-le',
  '>': '-gt',
  '>=': '-ge',
};

/** The same for `(( name ))` and `(( name > 0 ))`. Undefined for any other arithmetic. */
export function outcomeOfArithmetic(body: string, shell: Shell): Output | undefined {
  const [, negation, name, operator = '!=', number = '0'] =
    /^\s*(!?)\s*\$?([A-Za-z_]\w*|#)\s*(?:([=!]=|[<>]=?)\s*(\d+)\s*)?$/.exec(body) ?? [];
  if (!name) return undefined;
  const [value, other] = lookUp(name, shell)?.values ?? [];
  const result =
    value && !other && !isUncertain(value) ? compared(value.text, COMPARISONS[operator] ?? '', number) : undefined;
  return { text: '', succeeds: negation ? not(result) : result };
}

/** The same for `[[ ... ]]`. */
export function outcomeOfExpression(expression: TestExpression, shell: Shell): Output {
  if (expression.type === 'TestNot' && expression.negations.length === 1) {
    return negated(outcomeOfExpression(expression.operand, shell));
  }
  if (expression.type === 'TestGroup') return outcomeOfExpression(expression.expression, shell);
  if (expression.type === 'TestLogical') {
    const results = expression.operands.map((side) => outcomeOfExpression(side, shell).succeeds);
    const decisive = expression.operator === '||';
    if (results.includes(decisive)) return { text: '', succeeds: decisive };
    return results.includes(undefined) ? NO_OUTPUT : { text: '', succeeds: !decisive };
  }
  const { analysis, scope } = shell;
  const files: Files = {
    pathOf: (arg) => analysis.pathOf(arg, scope),
    wasWritten: (path) => analysis.writtenPaths.has(path),
    elsewhere: scope.flow.elsewhere,
  };
  if (expression.type === 'TestUnary') {
    const values = expandValue(expression.operand, shell);
    return values.length === 1 ? outcomeOfTest([literal(expression.operator), ...values], files) : NO_OUTPUT;
  }
  if (expression.type === 'TestBinary') return outcomeOfComparison(expression, shell, files);
  walkSubstitutions(expression, shell);
  return NO_OUTPUT;
}
