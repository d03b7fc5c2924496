import { anyOf, choicesAmong, MAX_CHOICES, type ValueType, Variables } from '../variables.ts';
import type { Value } from './value.ts';

const VALUES: ValueType<Value> = {
  keyOf(value) {
    const { items, fields, apply, file, carries, name, isPath, via, text } = value;
    return items || fields || apply || file || carries?.length ? value : `${name} ${isPath} ${via} ${text}`;
  },
  // Of a text that is edited in many branches, the longest holds the most edits.
  summarize: (_, values) => [
    anyOf('{unknown}', values),
    values.reduce((a, b) => (b.text.length > a.text.length ? b : a)),
  ],
};

/** A value that may be any of these. */
export function oneOf(values: readonly Value[]): Value {
  const all = values.flatMap((value) => value.choices ?? value);
  const choices = choicesAmong(VALUES, '', all);
  return (choices.length === 1 && choices[0]) || { ...anyOf('{unknown}', choices), choices };
}

/** Computes a result for each combination of the inputs' choices. With too many, those inputs stay unknown. */
export function mapChoices(inputs: Value[], compute: (inputs: Value[]) => Value): Value {
  const count = inputs.reduce((product, { choices }) => product * (choices?.length ?? 1), 1);
  const at = count > MAX_CHOICES ? -1 : inputs.findIndex(({ choices }) => choices);
  const results = inputs[at]?.choices?.map((choice) => mapChoices(inputs.with(at, choice), compute));
  return results ? oneOf(results) : compute(inputs);
}

/** The names that one call of a function, or one block, declares, each with its key among all variables. */
export interface Frame {
  keys: Map<string, string>;
  outer?: Frame;
  isBlock?: boolean;
}

/** Where an assignment declares its name: in the nearest block, in the nearest function, or nowhere. */
export type Declaration = 'block' | 'function' | undefined;

/** Lexical scope on top of the shared variables, whose own locals are dynamic, as a shell's are. */
export class Scope {
  frame: Frame = { keys: new Map() };
  private variables = new Variables(VALUES);
  private declared = 0;

  private keyOf(name: string, frame = this.frame): string {
    return frame.keys.get(name) ?? (frame.outer ? this.keyOf(name, frame.outer) : name);
  }

  get(name: string): Value | undefined {
    const variable = this.variables.get(this.keyOf(name));
    return variable && oneOf(variable.values);
  }

  set(name: string, value: Value | undefined, declaration?: Declaration): void {
    let { frame } = this;
    while (declaration === 'function' && frame.isBlock && frame.outer) frame = frame.outer;
    if (declaration && frame.outer && !frame.keys.has(name)) frame.keys.set(name, `${name} ${this.declared++}`);
    this.variables.set(this.keyOf(name), value && { values: value.choices ?? [value] });
  }

  /** Python's `global` and `nonlocal`. */
  useOuter(name: string, isGlobal: boolean): void {
    this.frame.keys.set(name, isGlobal ? name : this.keyOf(name));
  }

  /** Runs a block, or the body of a function that was defined in `closure`. */
  enter<T>(work: () => T, closure?: Frame): T {
    const { frame } = this;
    this.frame = { keys: new Map(), outer: closure ?? frame, isBlock: !closure };
    const result = work();
    this.frame = frame;
    return result;
  }

  /** Follows branches of which exactly one runs. */
  branch(branches: (() => unknown)[]): void {
    const { variables } = this;
    const children = branches.map((work) => {
      this.variables = variables.child();
      work();
      return this.variables;
    });
    this.variables = variables;
    variables.merge(children, true);
  }

  /** Runs code. If it may stop at any point, each value that a variable had on the way stays possible. */
  interruptible<T>(mayStop: boolean, work: () => T): T {
    const keepEarlierValues = this.variables.checkpoint();
    const result = work();
    if (mayStop) keepEarlierValues();
    return result;
  }
}
