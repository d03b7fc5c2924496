import type { RunOptions } from '../../lib/process/run.ts';
import type { FormatResult } from './product.ts';

/** A file, and what was found for it. Paths are absolute. */
export interface Target {
  file: string;
  /** The nearest file that configures the formatter. */
  config: string;
  /** The file's folder and those above it in the project, nearest first. */
  folders: string[];
}

/** The run of a formatter's program that its library is to stand in for. */
interface LibraryCall {
  /** The library's folder. */
  folder: string;
  args: readonly string[];
  target: Target;
  /** The configs, modules and manifests that the result depends on. */
  inputs: readonly string[];
  /** If so, only a plugin for templates may format the text. */
  isTemplate: boolean;
}

/** A formatter's own library, which is kept running between files. */
export interface Library {
  /** Undefined where the program does not show which library it starts. */
  folderOf(program: string): string | undefined;
  format(text: Buffer, call: LibraryCall, options: RunOptions): Promise<FormatResult>;
}

/** How projects call a formatter in their scripts and commit hooks. */
export interface Usage {
  /** The subcommands that format or check the formatting, separated by spaces, if it has subcommands. */
  verbs?: string;
  /** The options that take a value, separated by spaces. */
  values?: string;
  /** Given no files, it formats the folder that it runs in. */
  defaultsToFolder?: true;
  /** Its options that exclude files take Python's regular expressions, and not globs. */
  excludesByRegExp?: true;
  /** The ids of its hooks for pre-commit. */
  hookIds: RegExp;
  /** Commands that run it on any file. */
  wrappers?: RegExp;
  /** Packages by which a linter runs it, each with the files that the linter reads. */
  linterPlugins?: [plugin: RegExp, files: RegExp][];
}

/** One formatter. Belay gives it the text on standard input and writes the file itself, so it cannot damage one. */
export interface Formatter {
  name: string;
  /** The names of its program, if that is not `name`. */
  programs?: readonly string[];
  /** The file extensions that it formats, separated by spaces. */
  extensions: string;
  /** The files that show that a project uses it. A function also has to approve of the one that is there. */
  configs: Record<string, true | ((path: string) => boolean)>;
  /** Absent where scripts do not name its files, as with `cargo fmt`. */
  usage?: Usage;
  args(target: Target): string[];
  /** The config's folder, unless stated. */
  cwd?(target: Target): string;
  env?: Record<string, string>;
  /** Whether its config names other programs to run, which it then looks for among the project's tools. */
  runsTools?(target: Target): boolean;
  /** For one that forgets its ignore rules on standard input: a read-only run that passes unless there is work to do. */
  probe?(target: Target): string[];
  /** Stands in for the program where it can be found. */
  library?: Library;
  /** For one that can garble what it prints: the arguments that format a copy of the file instead. */
  inPlace?(copy: string): string[];
  /** An error that means that it was kept from downloading a plugin or a toolchain. */
  needsDownload?: RegExp;
  /** An error that only means that the file is not one of its own. */
  declines?: RegExp;
  /** Whether its settings exclude the file, where no run would say so. */
  ignores?(target: Target): boolean;
  /** Whether it leaves the file to any other formatter that is configured for it. */
  yields?(target: Target): boolean;
  /** An import is often added one edit before its use, so such a formatter waits until the work is done. */
  dropsImports?(target: Target): boolean;
}
