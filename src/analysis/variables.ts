import type { Arg } from '../core/effect.ts';
import { carriedBy } from './content.ts';
import { unknown } from './values.ts';

/** How many possible values are kept apart. */
export const MAX_CHOICES = 8;

export interface Variable<Value = Arg> {
  /** An array's elements, or each value that a plain variable may have after a branch. */
  values: Value[];
  isArray?: boolean;
}

/** What the model needs to know of a language's values. */
export interface ValueType<Value> {
  /** Values with the same key are one choice. */
  keyOf(value: Value): unknown;
  /** What stands for more than `MAX_CHOICES` values. */
  summarize(name: string, values: Value[]): Value[];
}

/** One unknown value for many. The start that they share is still known. */
export function anyOf(name: string, values: readonly Arg[]): Arg {
  const starts = values
    .map(({ known, text, prefix = '' }) => (text.includes('..') ? '' : known ? text : prefix))
    .sort();
  const [first = '', last = ''] = [starts[0], starts.at(-1)];
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  const prefix = first.slice(0, length);
  return { ...unknown(`${prefix}$${name}`, carriedBy(values)), prefix };
}

/** The values that differ, or what stands for them if they are too many. */
export function choicesAmong<Value>(type: ValueType<Value>, name: string, all: Value[]): Value[] {
  if (all.length <= 1) return all;
  const byKey = new Map<unknown, Value>();
  for (const value of all) byKey.set(type.keyOf(value), value);
  return byKey.size <= MAX_CHOICES ? [...byKey.values()] : type.summarize(name, all);
}

/** The values that each variable may have, in any language. A child reads through to its parent, so it costs nothing. */
export class Variables<Value> {
  /** The values that the running function's locals hide. Undefined outside a function. */
  hidden: Map<string, Variable<Value> | undefined> | undefined;
  private readonly own = new Map<string, Variable<Value> | undefined>();
  private readonly replaced: [string, Variable<Value> | undefined][] = [];

  constructor(
    private readonly type: ValueType<Value>,
    private readonly outer?: Variables<Value>,
  ) {
    this.hidden = outer?.hidden;
  }

  /** A scope for one branch. What is set in it stays there until `merge`. */
  child(): Variables<Value> {
    return new Variables(this.type, this);
  }

  get(name: string): Variable<Value> | undefined {
    return this.own.size > 0 && this.own.has(name) ? this.own.get(name) : this.inherited(name);
  }

  protected inherited(name: string): Variable<Value> | undefined {
    return this.outer?.get(name);
  }

  set(name: string, variable: Variable<Value> | undefined): void {
    this.replaced.push([name, this.get(name)]);
    this.own.set(name, variable);
  }

  /** Puts back a value that was only hidden for a while. */
  restore(name: string, variable: Variable<Value> | undefined): void {
    this.own.set(name, variable);
  }

  /** Sets a variable until the running function returns. */
  setLocal(name: string, variable: Variable<Value> | undefined): void {
    if (!this.hidden?.has(name)) this.hidden?.set(name, this.get(name));
    this.set(name, variable);
  }

  /** Runs a function's body, and then drops its locals. */
  inFunction<T>(body: () => T): T {
    const { hidden } = this;
    this.hidden = new Map();
    const result = body();
    for (const [name, variable] of this.hidden) this.restore(name, variable);
    this.hidden = hidden;
    return result;
  }

  /** Returns a function to call if the code from here on may have been cut short: each value then stays possible. */
  checkpoint(): () => void {
    const start = this.replaced.length;
    return () => this.keepPossible(this.replaced.slice(start));
  }

  /** Takes over what a sibling did, which may have stopped at any point. */
  mergePartial(sibling: Variables<Value>): void {
    this.merge([sibling], true);
    this.keepPossible(sibling.replaced);
  }

  private keepPossible(earlier: [string, Variable<Value> | undefined][]): void {
    for (const [name, old] of earlier) {
      const now = this.get(name);
      if (old && now) this.restore(name, this.eitherOf(name, [old, now]));
    }
  }

  /** Takes over what children did, of which at most one runs. `exhaustive`: exactly one does. */
  merge(branches: readonly Variables<Value>[], exhaustive: boolean): void {
    const names = new Set<string>();
    for (const { own } of branches) for (const name of own.keys()) names.add(name);
    const scopes = exhaustive ? branches : [this, ...branches];
    for (const name of names) {
      const possible = scopes.map((scope) => scope.get(name)).filter((variable) => variable !== undefined);
      this.set(name, possible.length > 0 ? this.eitherOf(name, possible) : undefined);
    }
  }

  /** A variable that may be any of several. */
  eitherOf(name: string, variables: Variable<Value>[]): Variable<Value> {
    const last = variables.at(-1);
    if (last && variables.some(({ isArray }) => isArray)) return last;
    const all: Value[] = [];
    for (const { values } of variables) for (const value of values) all.push(value);
    return { values: choicesAmong(this.type, name, all) };
  }
}
