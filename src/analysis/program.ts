import type { Arg, Content, Effect, Elsewhere, Script, Write } from '../core/effect.ts';
import type { Place } from '../lib/paths/place.ts';
import type { Container } from './containers.ts';
import type { PassedRuns } from './passed-runs.ts';

/** What a command prints, as far as that is known. */
export interface Output {
  /** May be a getter that does real work, so ask only where it is needed. */
  text?: string;
  /** Each text that it may be, where `text` cannot say. One that is not known has a known start. */
  choices?(): Arg[] | undefined;
  /** For a listing that could not be finished, an unknown path in each of its folders. */
  unlisted?(): Arg[];
  /** The text with its unknown parts as they were typed, where `text` is missing because of them. */
  draft?: string;
  /** The files, downloads and credentials that went into it. */
  carries?: readonly Content[];
  /** The text only stands in for the real one. */
  predicted?: boolean;
  /** Set where the lines are paths that `find` found. */
  via?: Arg['via'];
  /** Whether the command succeeds, where its arguments alone settle that. */
  succeeds?: boolean;
  /** The same, where it depends on files, which an earlier command may yet change. */
  likelySucceeds?: boolean;
}

/** Where a nested command runs, if not where its parent does. */
export interface Nested {
  /** `null`: a folder that could not be worked out. */
  cwd?: string | null;
  env?: Record<string, string>;
  stdin?: Output;
  elsewhere?: Elsewhere['where'];
  /** What is known of the container that it runs in. */
  container?: Container;
  /** Env files that are loaded into its environment. */
  loads?: readonly Content[];
  /** The source is a recipe's line with parts that only make can work out. */
  isPartial?: boolean;
  /** Tells a script that calls itself where its text differs from call to call, as a recipe's does. */
  origin?: string;
  /** A script's `$0`. */
  name?: string;
}

export type WriteOptions = { append?: boolean; from?: string; isPatched?: boolean; edit?: Write['edit'] };

/** One start of a program, as its module sees it. */
export interface Invocation {
  program: string;
  args: Arg[];
  cwd: string | undefined;
  place: Place;
  stdin: Output;
  /** Variables that the command line itself sets for this program, by prefix or `export`. */
  env: Readonly<Record<string, Arg>>;
  /** Whether the output is used later in the command (`$(...)`, a pipe), so that working it out is worth the time. */
  outputMatters: boolean;
  /** False where the command may be skipped while later ones still run: in a branch, a loop, or after `||`. */
  certain: boolean;
  /** A test of the files as they are now says that the command will be skipped. */
  unlikely: boolean;
  /** What follows runs even if this command fails, as after `;` or before a pipe. */
  failureIgnored: boolean;
  passed: PassedRuns;
  /** Set in a container or on another machine. */
  elsewhere: Elsewhere['where'] | undefined;
  /** The effects of the call so far. */
  earlier: readonly Effect[];
  /** Content that is emitted without a `to` becomes part of the program's output. */
  emit(effect: Effect): void;
  /** The absolute path that an argument names, if it and the folder are known. */
  pathOf(arg: Arg): string | undefined;
  /** What a file holds at this point of the command. Looking does not count as a read. */
  contentOf(path: string): Output;
  /** Emits a write, and keeps the content for later commands of the call. */
  write(path: string, content: Output, options?: WriteOptions): void;
  /** Whether an earlier command of the call writes the path. */
  wasWritten(path: string | undefined): boolean;
  /** What printing a variable, or the whole environment, would give away. */
  secretsIn(variable?: string): readonly Content[];
  /** The one point of recursion for wrappers. */
  run(argv: Arg[], nested?: Nested): Output;
  /** Reads shell source as a child shell would, with `args` as `$1` and on. */
  runScript(source: string, args?: Arg[], nested?: Nested): Output;
  /** Marks the effects of `work` as a script's. What `runScript` reads meanwhile is added to its sources. */
  within<T>(script: Script, work: () => T): T;
  /** State that lasts for the whole call, made by `create` on first use and found again by it. */
  shared<T>(create: () => T): T;
}

/** Knows what one program, or a family of them, does with its arguments. */
export interface Program {
  names: readonly string[];
  analyse(call: Invocation): Output | undefined;
}

/** `names` are separated by spaces. */
export function defineProgram(names: string, analyse: Program['analyse']): Program {
  return { names: names.trim().split(/\s+/), analyse };
}

/** Hands a call to whatever knows the program. `name` is the program as it was typed. */
export type Start = (name: Arg, call: Invocation) => Output | undefined;
