import type { Assignment } from 'unbash';
import { carriedBy } from '../content.ts';
import { literal, unknown } from '../values.ts';
import { MAX_CHOICES, type Variable } from '../variables.ts';
import type { Shell } from './analysis.ts';
import { expandValue, expandWord, walkSubstitutions } from './expand.ts';
import { wholeOf } from './fields.ts';

/** The value that an assignment gives its variable. */
export function assigned({ name, value, append, index }: Assignment, shell: Shell): Variable {
  const old = append ? (shell.scope.get(name)?.values ?? []) : [];
  if (value.type === 'ArrayValue') {
    return { values: [...old, ...value.elements.flatMap((word) => expandWord(word, shell))], isArray: true };
  }
  const values = expandValue(value, shell);
  if (index) walkSubstitutions(index, shell);
  if (index || values.length > MAX_CHOICES) return { values: [unknown(`$${name}`, carriedBy(values))] };
  return { values: values.map((added) => wholeOf([old.at(-1) ?? literal(''), added])) };
}
