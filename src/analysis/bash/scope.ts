import type { Function as FunctionNode } from 'unbash';
import type { Arg, Content, Elsewhere } from '../../core/effect.ts';
import { carriedBy } from '../content.ts';
import { unknown } from '../values.ts';

const MAX_CHOICES = 8;

export interface Variable {
  /** An array's elements, or each value that a plain variable may have after a branch. */
  values: Arg[];
  isArray?: boolean;
}

/** What holds for a stretch of commands, and passes from a shell to its children. */
export interface Flow {
  certain: boolean;
  unlikely: boolean;
  /** What follows runs even if this fails. */
  failureIgnored?: boolean;
  outputMatters: boolean;
  /** In a loop whose turns are not counted, a value seen now may not hold at the next turn. */
  repeats: boolean;
  /** How many pipes and background jobs lie around this point. */
  forks: number;
  /** The source has unknown parts, which stand as they were typed, so a syntax error may be none of the user's. */
  isDraft?: boolean;
  /** In a recipe's line with parts that only make can work out. */
  isPartial?: boolean;
  elsewhere?: Elsewhere['where'];
}

/** One unknown value for many. The start that they share is still known. */
function anyOf(name: string, values: Arg[]): Arg {
  const starts = values
    .map(({ known, text, prefix = '' }) => (text.includes('..') ? '' : known ? text : prefix))
    .sort();
  const [first = '', last = ''] = [starts[0], starts.at(-1)];
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  const prefix = first.slice(0, length);
  return { ...unknown(`${prefix}$${name}`, carriedBy(values)), prefix };
}

function eitherOf(name: string, variables: Variable[]): Variable {
  const last = variables.at(-1);
  if (last && variables.some(({ isArray }) => isArray)) return last;
  const all = variables.flatMap(({ values }) => values);
  const values = [...new Map(all.map((value) => [value.text, value])).values()];
  if (values.length <= MAX_CHOICES) return { values };
  const isEmpty = ({ text }: Arg): boolean => text === '';
  return {
    values: [
      ...values.filter(isEmpty),
      anyOf(
        name,
        all.filter((value) => !isEmpty(value)),
      ),
    ],
  };
}

/** The state of one shell. A child reads through to its parent, so that making one costs nothing. */
export class Scope {
  cwd: string | undefined;
  /** `$0`. */
  name = 'bash';
  /** Undefined where they could not be worked out. */
  positional: Arg[] | undefined = [];
  folderStack: readonly (string | undefined)[] = [];
  /** Env files that were loaded, so that any variable may hold a part of them. */
  loaded: readonly Content[] = [];
  /** An `exit` was reached for certain. */
  hasExited = false;
  /** A `return` from the running function was reached for certain. */
  hasReturned = false;
  /** `set -x` is in force, so that what is sourced is printed. */
  traces = false;
  /** `set -e` is in force. */
  stopsOnError = false;
  /** The values that `local` has hidden in the running function. */
  hidden: Map<string, Variable | undefined> | undefined;
  now: Flow = { certain: true, unlikely: false, outputMatters: false, repeats: false, forks: 0 };
  private readonly variables = new Map<string, Variable | undefined>();
  private readonly replaced: [string, Variable | undefined][] = [];
  private readonly exports = new Set<string>();
  private readonly functions = new Map<string, FunctionNode>();
  private parent: Scope | undefined;
  private isProcess = false;

  constructor(cwd: string | undefined) {
    this.cwd = cwd;
  }

  subshell(changes: Partial<Flow> = {}): Scope {
    const { name, positional, folderStack, loaded, hidden, stopsOnError, traces } = this;
    const inherited = { name, positional, folderStack, loaded, hidden, stopsOnError, traces };
    const child = Object.assign(new Scope(this.cwd), inherited);
    child.parent = this;
    child.now = { ...this.now, ...changes };
    return child;
  }

  /** A new shell, which inherits only what is exported. */
  process(): Scope {
    const child = this.subshell();
    child.isProcess = true;
    return Object.assign(child, { hidden: undefined, stopsOnError: false, traces: false });
  }

  get(name: string): Variable | undefined {
    if (this.variables.has(name)) return this.variables.get(name);
    const { parent } = this;
    return this.isProcess && !parent?.isExported(name) ? undefined : parent?.get(name);
  }

  set(name: string, variable: Variable | undefined): void {
    this.replaced.push([name, this.get(name)]);
    this.variables.set(name, variable);
  }

  /** Puts back a value that was only hidden for a while. */
  restore(name: string, variable: Variable | undefined): void {
    this.variables.set(name, variable);
  }

  /** Returns a function to call if the commands from here on may have been cut short: each value then stays possible. */
  checkpoint(): () => void {
    const start = this.replaced.length;
    return () => {
      for (const [name, old] of this.replaced.slice(start)) {
        const now = this.get(name);
        if (old && now) this.restore(name, eitherOf(name, [old, now]));
      }
    };
  }

  isExported(name: string): boolean {
    return this.exports.has(name) || this.parent?.isExported(name) === true;
  }

  exported(): string[] {
    return [...(this.parent?.exported() ?? []), ...this.exports];
  }

  export(name: string, isExported = true): void {
    this.exports[isExported ? 'add' : 'delete'](name);
  }

  load(contents: readonly Content[] = []): void {
    this.loaded = [...new Set([...this.loaded, ...contents])];
  }

  functionNamed(name: string): FunctionNode | undefined {
    return this.functions.get(name) ?? this.parent?.functionNamed(name);
  }

  define(name: string, definition: FunctionNode): void {
    this.functions.set(name, definition);
  }

  /** Takes over what branches did, of which at most one runs. `exhaustive`: exactly one does. */
  merge(all: readonly Scope[], exhaustive: boolean): void {
    const branches = all.filter(({ hasExited }) => !hasExited);
    this.hasExited ||= exhaustive && branches.length === 0;
    this.hasReturned ||= exhaustive && branches.length > 0 && branches.every(({ hasReturned }) => hasReturned);
    for (const name of new Set(branches.flatMap((branch) => [...branch.variables.keys()]))) {
      const possible = (exhaustive ? branches : [this, ...branches]).flatMap((scope) => scope.get(name) ?? []);
      this.set(name, possible.length > 0 ? eitherOf(name, possible) : undefined);
    }
    const { cwd, positional, loaded } = this;
    for (const branch of branches) {
      for (const [name, definition] of branch.functions) this.define(name, definition);
      for (const name of branch.exports) this.export(name);
      if (branch.loaded !== loaded) this.load(branch.loaded);
      if (branch.cwd !== cwd) this.cwd = branch.cwd;
      if (branch.positional !== positional) this.positional = undefined;
    }
  }
}
