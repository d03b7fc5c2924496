import type { ParameterExpansionPart, ParameterOperation, Word } from 'unbash';
import type { Arg } from '../../core/effect.ts';
import { wildcardSource } from '../../lib/patterns.ts';
import { joinedArgs, literal, unknown } from '../values.ts';
import type { Variable } from '../variables.ts';
import type { Shell } from './analysis.ts';
import { type Piece, patternOf, wholeOf } from './fields.ts';
import { lookUp, variableNamed } from './variables.ts';

type Expand = (word: Word) => Piece[];

/** Trimming tries every length, so it is kept to values that could be paths. */
const MAX_TRIMMED = 4096;

function trimmed(text: string, operator: string, pattern: string): string {
  const whole = new RegExp(`^${wildcardSource(pattern)}$`, 's');
  const lengths = Array.from({ length: text.length + 1 }, (_, length) => length);
  if (operator.length === 2) lengths.reverse();
  if (operator.startsWith('#')) return text.slice(lengths.find((length) => whole.test(text.slice(0, length))));
  return text.slice(0, text.length - (lengths.find((length) => whole.test(text.slice(text.length - length))) ?? 0));
}

type Transform = ((text: string) => string) | undefined;

function replacer(operator: string, pattern: Piece[], replacement: Arg): Transform {
  if (!wholeOf(pattern).known || !replacement.known) return undefined;
  const source = `${operator === '/#' ? '^' : ''}${wildcardSource(patternOf(pattern))}${operator === '/%' ? '$' : ''}`;
  return (text) => text.replace(new RegExp(source, operator === '//' ? 'gs' : 's'), () => replacement.text);
}

/** What an operation does to one value. Undefined where that cannot be worked out. */
function transformOf(operation: ParameterOperation, expand: Expand): Transform {
  if (operation.type === 'Remove') {
    const pattern = expand(operation.operand);
    return wholeOf(pattern).known ? (text) => trimmed(text, operation.operator, patternOf(pattern)) : undefined;
  }
  if (operation.type === 'Replace')
    return replacer(operation.operator, expand(operation.pattern), wholeOf(expand(operation.replacement)));
  if (operation.type === 'Slice') for (const word of [operation.offset, operation.length]) if (word) expand(word);
  if (operation.operator === ',,') return (text) => text.toLowerCase();
  return operation.operator === '^^' ? (text) => text.toUpperCase() : undefined;
}

function indexed({ parameter, index, text }: ParameterExpansionPart, shell: Shell, expand: Expand): Variable {
  const variable = variableNamed(parameter, shell, text);
  if (index?.text === '*') return { values: [joinedArgs(variable.values)] };
  if ((index?.text ?? parameter) === '@') return variable;
  const position = index ? Number(wholeOf(expand(index)).text) : 0;
  if (Number.isNaN(position)) return { values: [unknown(text)] };
  return variable.isArray ? { values: [variable.values.at(position) ?? literal('')] } : variable;
}

function withDefault(part: ParameterExpansionPart, variable: Variable, fallback: Arg, shell: Shell): Variable {
  const operator = part.operation?.operator ?? '';
  const isSet = lookUp(part.parameter, shell) !== undefined || variable.values.some(({ carries }) => carries?.length);
  if (operator.endsWith('?')) return variable;
  if (operator.endsWith('+')) {
    return { values: [isSet && variable.values.some(({ text }) => text !== '') ? fallback : literal('')] };
  }
  const values = isSet ? variable.values.map((value) => (value.text === '' ? fallback : value)) : [];
  const result = values.length > 0 ? { ...variable, values } : { values: [fallback] };
  if (operator.endsWith('=')) shell.scope.set(part.parameter, result);
  return result;
}

/** What `${...}` stands for. */
export function expandParameter(part: ParameterExpansionPart, shell: Shell, expand: Expand): Variable {
  const { operation, prefix, text } = part;
  const variable = indexed(part, shell, expand);
  if (prefix) return { values: [unknown(text, prefix === '!' ? shell.scope.loaded : undefined)] };
  if (!operation) return variable;
  if (operation.type === 'Default') return withDefault(part, variable, wholeOf(expand(operation.operand)), shell);
  if (operation.type === 'Slice' && part.parameter === '@' && /^[1-9]$/.test(operation.offset.text)) {
    const skipped = variable.isArray ? Number(operation.offset.text) - 1 : 0;
    return { ...variable, values: variable.values.slice(skipped) };
  }
  // So few characters from one end give no secret away, and are how people check which key is set.
  if (/^\$\{\w+:(?:0?:[1-4]| -[1-4]|\(-[1-4]\))\}$/.test(text)) return { values: [unknown(text)] };
  const edit = transformOf(operation, expand);
  const edited = (value: Arg): Arg =>
    edit && value.known && value.text.length <= MAX_TRIMMED
      ? { ...value, text: edit(value.text) }
      : unknown(text, value.carries);
  return { ...variable, values: variable.values.map(edited) };
}
