import type { Arg } from '../../core/effect.ts';
import type { Handler } from '../handlers.ts';
import { madeFrom, type Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import type { Scope } from './scope.ts';
import type { Language, Token } from './tokens.ts';

/** What is known of a value. Where its text is not known, `text` still holds whatever the code put into it. */
export interface Value extends Arg {
  /** The library object that it is, such as `os.path`. */
  name?: string;
  /** What it may be, after a branch. */
  choices?: Value[];
  items?: Value[];
  fields?: Map<string, Value>;
  /** A `pathlib` path. */
  isPath?: boolean;
  /** It stands for any entry of a folder. */
  isEntry?: boolean;
  /** A file that is open for writing. */
  file?: OpenFile;
  /** A function that the code defines. */
  apply?(args: Value[], named?: Map<string, Value>): Value;
  /** What a folder's entry can be where that function, as a filter, lets it through. */
  narrow?(entry: Value): Value[];
}

interface OpenFile {
  path: Value;
  appends: boolean;
}

/** One run of a piece of code. */
export interface Context {
  process: Process;
  /** `other`: Ruby, Perl or PHP. */
  language: Language | 'other';
  scope: Scope;
  /** Files that were opened for writing, and have had nothing written yet. */
  unwritten: Set<OpenFile>;
  /** What the running function has returned so far. */
  returned: Value[];
  /** Whether the running loop can never end. */
  isEndless: boolean;
  run(code: string): Value;
  /** Handed in, because statements and expressions hold each other. */
  runBlock(tokens: Token[]): Value;
}

/** One call of a library's function or a value's method. */
export interface LibraryCall {
  context: Context;
  process: Process;
  /** The function's own name, without its module. */
  name: string;
  /** The value whose method it is. */
  self: Value;
  args: Value[];
  /** The first two arguments, unknown where they are missing. */
  first: Value;
  second: Value;
  /** The arguments, the named ones too. */
  all: Value[];
  /** A named argument, or a field of an options object. */
  option(name: string): Value | undefined;
}

/** Functions by their names, separated by spaces. One that returns nothing gives a value that reveals nothing. */
export type Library = Record<string, Handler<[LibraryCall], Value>>;

export const named = (name: string): Value => ({ ...madeFrom(), name });

export const listOf = (items: Value[]): Value => ({ ...madeFrom(items), items });

/** What a loop over the value goes through. */
export const itemsOf = (value: Value): Value[] => value.items ?? value.choices?.flatMap(itemsOf) ?? [madeFrom([value])];

export const isOn = (value: Value | undefined): boolean => !!value && !/^(?:false|none|0)$/.test(value.text);

export function joinedPath(process: Process, parts: readonly Value[]): Value {
  const root = parts.findLastIndex(({ text }) => text.startsWith('/'));
  const whole = parts.length > 0 ? process.joined(parts.slice(Math.max(root, 0)), '/') : literal('.');
  return { ...whole, via: parts.find(({ via }) => via)?.via };
}

export const asPath = (value: Value): Value => ({ ...value, isPath: true });
