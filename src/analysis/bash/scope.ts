import type { Function as FunctionNode } from 'unbash';
import type { Arg, Content, Elsewhere } from '../../core/effect.ts';
import type { Container } from '../containers.ts';
import type { Invocation } from '../program.ts';
import { unknown } from '../values.ts';
import { anyOf, type ValueType, type Variable, Variables } from '../variables.ts';

/** What holds for a stretch of commands, and passes from a shell to its children. */
export interface Flow extends Pick<Invocation, 'certain' | 'unlikely' | 'failureIgnored' | 'outputMatters'> {
  /** In a loop whose iterations are not counted, a value seen now may not hold in the next one. */
  inLoop: boolean;
  /** How many pipes and background jobs lie around this point. */
  forks: number;
  /** In a job that was started with `&`. */
  isDetached?: true;
  /** The source has unknown parts, which stand as they were typed, so a syntax error may be none of the user's. */
  isDraft?: boolean;
  /** In a recipe's line with parts that only make can work out. */
  isPartial?: boolean;
  elsewhere?: Elsewhere['where'];
  container?: Container;
}

const WORDS: ValueType<Arg> = {
  keyOf: ({ text }) => text,
  summarize(name, values) {
    const filled = values.filter(({ text }) => text !== '');
    return [...values.filter(({ text }) => text === '').slice(-1), anyOf(name, filled)];
  },
};

/** The state of one shell. */
export class Scope extends Variables<Arg> {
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
  /** `set -o pipefail` is in force. */
  checksPipes = false;
  flow: Flow = { certain: true, unlikely: false, failureIgnored: false, outputMatters: false, inLoop: false, forks: 0 };
  private readonly exports = new Set<string>();
  private readonly functions = new Map<string, FunctionNode>();
  private isProcess = false;

  constructor(
    public cwd: string | undefined,
    private readonly parent?: Scope,
  ) {
    super(WORDS, parent);
  }

  subshell(changes: Partial<Flow> = {}): Scope {
    const { name, positional, folderStack, loaded, stopsOnError, checksPipes, traces } = this;
    const flow = { ...this.flow, ...changes };
    return Object.assign(new Scope(this.cwd, this), {
      name,
      positional,
      folderStack,
      loaded,
      stopsOnError,
      checksPipes,
      traces,
      flow,
    });
  }

  /** A new shell, which inherits only what is exported. */
  process(): Scope {
    return Object.assign(this.subshell(), {
      isProcess: true,
      hidden: undefined,
      stopsOnError: false,
      checksPipes: false,
      traces: false,
    });
  }

  protected override inherited(name: string): Variable | undefined {
    return this.isProcess && !this.parent?.isExported(name) ? undefined : super.inherited(name);
  }

  isExported(name: string): boolean {
    return this.exports.has(name) || this.parent?.isExported(name) === true;
  }

  exported(): string[] {
    return [...(this.parent?.exported() ?? []), ...this.exports];
  }

  exportCount(): number {
    return (this.parent?.exportCount() ?? 0) + this.exports.size;
  }

  export(name: string, isExported = true): void {
    this.exports[isExported ? 'add' : 'delete'](name);
  }

  /** Makes the values of variables unknown. */
  forget(names: readonly string[]): void {
    for (const name of names) this.set(name, { values: [unknown(`$${name}`)] });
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

  override merge(all: readonly Scope[], exhaustive: boolean): void {
    const branches = all.filter(({ hasExited }) => !hasExited);
    this.hasExited ||= exhaustive && branches.length === 0;
    this.hasReturned ||= exhaustive && branches.length > 0 && branches.every(({ hasReturned }) => hasReturned);
    super.merge(branches, exhaustive);
    const { cwd, positional, loaded } = this;
    const changed = exhaustive && branches.length === 1 ? branches[0]?.positional : undefined;
    for (const branch of branches) {
      for (const [name, definition] of branch.functions) this.define(name, definition);
      for (const name of branch.exports) this.export(name);
      if (branch.loaded !== loaded) this.load(branch.loaded);
      if (branch.cwd !== cwd) this.cwd = branch.cwd;
      if (branch.positional !== positional) this.positional = changed;
    }
  }
}
