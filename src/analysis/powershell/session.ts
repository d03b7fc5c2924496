import type { Arg } from '../../core/effect.ts';
import { carriedBy } from '../content.ts';
import { isMissingFolder } from '../missing-folder.ts';
import type { Output } from '../program.ts';
import { asOutput, madeFrom, type Process } from '../programs/process.ts';
import { linesOf, literal } from '../values.ts';
import type { Variables } from '../variables.ts';
import type { Statement } from './syntax.ts';

/** The entries of some folders, which are listed only if something is done to them. */
export interface Listing {
  folders: Arg[];
  recurses: boolean;
  /** Wildcards for names to take, and to leave out. */
  include: string[];
  exclude: string[];
  kind?: 'file' | 'folder';
  /** Whether `.git` is listed. */
  force: boolean;
  /** What `Where-Object` has asked of each path. */
  tests: ((path: string) => boolean)[];
}

/** One object. Every value is a list of them. */
export interface Item extends Arg {
  block?: Statement[];
  /** A hash table's entries, by lower-case key. */
  fields?: Map<string, Item[]>;
  listing?: Listing;
  /** The .NET type that it is or belongs to: the last part of its name, in lower case. */
  type?: string;
  /** A file or folder, rather than text that names one. */
  isEntry?: boolean;
  /** A file's whole text, rather than its lines. */
  isWhole?: boolean;
  /** It is in an array, though it may be alone there. */
  isElement?: boolean;
  /** The branch that printed it, where only one of several runs. */
  branch?: object;
}

export interface Argument {
  items: Item[];
  /** Set where it was typed as `-Name`, or as `-Name:value`, in which case `items` is that value. */
  parameter?: string;
  /** What a native program gets. */
  words: Item[];
}

export interface Call {
  args: Argument[];
  input?: Item[];
  /** It runs in its caller's scope. */
  isDotSourced?: boolean;
}

/** One PowerShell process. Its parts call each other through it, so that their files need not import each other. */
export interface Session {
  process: Process;
  /** By lower-case name. */
  variables: Variables<Item[]>;
  /** For each running function of the script, outermost first, the variables that its locals hide. */
  callStack: Variables<Item[]>['hidden'][];
  functions: Map<string, Statement[]>;
  aliases: Map<string, Item>;
  /** How many `return`, `break` and the like have been passed. */
  jumps: number;
  /** How many combinations of values the running pipeline is followed with. */
  combinations: number;
  /** The running branch has reached an `exit`. */
  hasExited: boolean;
  /** The functions and scripts that are running. */
  running: Map<unknown, string[]>;
  folderStack: (string | undefined)[];
  /** Whether the running command's output is used, so that working it out is worth the time. */
  isCapturing: boolean;
  run(statements: Statement[]): Item[];
  runCode(code: Item[]): Item[];
  runCommand(name: Item, call: Call): Item[];
}

export const plainArgument = (items: Item[]): Argument => ({ items, words: items });

export const wordsIn = (args: readonly Argument[]): Item[] => args.flatMap(({ words }) => words);

export const itemsIn = (args: readonly Argument[]): Item[] => args.flatMap(({ items }) => items);

export function capturing<T>(session: Session, work: () => T): T {
  const { isCapturing } = session;
  session.isCapturing = true;
  const result = work();
  session.isCapturing = isCapturing;
  return result;
}

/** Runs a command that others follow. If it changes to a folder that is missing, they run where it started. */
export function stayingIfMissing<T>({ process }: Session, work: () => T, stopsOnError: boolean): T {
  const { cwd, call } = process;
  const result = work();
  if (process.cwd !== cwd && !stopsOnError && !call.elsewhere && isMissingFolder(process.cwd, call.earlier))
    process.cwd = cwd;
  return result;
}

export function itemsFrom({ isCapturing }: Session, output: Output): Item[] {
  const text = isCapturing ? output.text : undefined;
  const lines = text === undefined ? [] : linesOf(text);
  const carries = carriedBy([output]);
  if (text === undefined || (lines.length === 0 && carries.length > 0)) return [madeFrom([output])];
  return lines.map((line) => ({ ...literal(line), carries, via: output.via, predicted: true }));
}

/** Items as they are written to a file, one to a line. */
export const textOf = ({ process }: Session, items: readonly Item[]): Arg =>
  process.joined([...items, literal('')], '\n');

export const outputFrom = (session: Session, items: readonly Item[]): Output => asOutput(textOf(session, items));
