import type { Arg, Effect } from '../effects/effect.ts';
import type { Place } from '../effects/place.ts';

/** What a command prints, as far as that is known. */
export interface Output {
  text?: string;
}

/** Where a nested command runs, if not where its parent does. */
export interface Nested {
  cwd?: string;
  env?: Record<string, string>;
}

/** One start of a program, as its module sees it. */
export interface Invocation {
  program: string;
  args: Arg[];
  cwd: string | undefined;
  place: Place;
  stdin: Output;
  /** Variables that the command line itself sets for this program, by prefix or `export`. */
  env: Readonly<Record<string, Arg>>;
  /** Whether the output is used later in the line (`$(...)`, a pipe), so that working it out is worth the time. */
  outputMatters: boolean;
  /** False where the command may be skipped while later ones still run: in a branch, a loop, or after `||`. */
  certain: boolean;
  /** The effects of the call so far. */
  earlier: readonly Effect[];
  emit(effect: Effect): void;
  /** The one point of recursion for wrappers. */
  run(argv: Arg[], nested?: Nested): Output;
  /** Reads shell source as a child shell would, with `args` as `$1` and on. */
  runScript(source: string, args?: Arg[], nested?: Nested): Output;
  /** State that lasts for the whole call, made by `create` on first use and found again by it. */
  shared<T>(create: () => T): T;
}

/** Knows what one program, or a family of them, does with its arguments. */
export interface Program {
  names: readonly string[];
  analyse(call: Invocation): Output | undefined;
}
