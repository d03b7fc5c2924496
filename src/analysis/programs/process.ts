import { isAbsolute } from 'node:path';
import type { Arg, Content, Download } from '../../core/effect.ts';
import { statOf } from '../../lib/files.ts';
import { LimitError } from '../../lib/limits.ts';
import { tempFolder, tempVariable } from '../../lib/paths/paths.ts';
import { wholeOf } from '../bash/fields.ts';
import { type Carrier, carriedBy, routeTo } from '../content.ts';
import { LIMITS } from '../limits.ts';
import { readFile, sendContent, writeFile } from '../operands.ts';
import type { Invocation, Nested, Output } from '../program.ts';
import { literal, NO_OUTPUT, sliceOf } from '../values.ts';

/** docs/other-languages.md states the same numbers. */
const MAX_STEPS = 2_000_000;
const MAX_TURNS = 500;
const CHARACTERS_PER_STEP = 250;
/** How much of what was put into an unknown value is kept. The scanner sees the whole command anyway. */
const KEPT_CHARACTERS = 10_000;

/** Counted over all the interpreters of one call. */
interface Work {
  steps: number;
  depth: number;
}

/** A value that cannot be worked out. Pasted into a shell command, it reads as a variable that is not known either. */
export function madeFrom(sources: readonly Carrier[] = []): Arg {
  return { text: '${unknown}', known: false, prefix: '', carries: carriedBy(sources) };
}

export const asOutput = ({ text, known, carries }: Arg): Output => ({
  text: known ? text : undefined,
  draft: text,
  carries,
});

/** A command's output is only ever text, whatever it spells. */
const spells = (value: Arg | undefined, word: string): boolean =>
  !!value?.known && !value.predicted && value.text === word;

export const isTrue = (value: Arg | undefined): boolean => spells(value, 'true');

export const isFalse = (value: Arg | undefined): boolean => spells(value, 'false');

export const negated = (value: Arg | undefined): Arg => (isTrue(value) ? literal('false') : madeFrom());

/** A line parted at `=`. What stands before it is a name, which gives nothing away. */
export const nameAndValue = (line: readonly Carrier[]): Arg[] => [madeFrom(), madeFrom(line)];

export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting) throw new LimitError('the depth of nesting', `${LIMITS.nesting}`);
}

/** A running interpreter of any language but the shell's: its folder, its environment and what it prints. */
export class Process {
  cwd: string | undefined;
  /** The interpreter's own invocation, as seen from the folder that it has moved to. */
  readonly call: Invocation;
  /** Env files that were loaded, so that any variable may hold a part of them. */
  readonly loaded = new Set<Content>();
  private readonly env: Record<string, string> = Object.create(null);
  private readonly printed = new Set<Content>();
  readonly used: Work;
  private turns = 1;

  constructor(outer: Invocation) {
    this.cwd = outer.cwd;
    this.used = outer.shared(noWork);
    const here = (nested?: Nested): Nested => ({
      env: this.env,
      loads: [...this.loaded],
      stdin: NO_OUTPUT,
      ...nested,
      cwd: nested?.cwd === undefined ? (this.cwd ?? null) : nested.cwd,
    });
    this.call = {
      ...outer,
      pathOf: (arg) =>
        arg.text === '' || isAbsolute(arg.text)
          ? outer.pathOf(arg)
          : this.cwd && outer.pathOf({ ...arg, text: `${this.cwd}/${arg.text}` }),
      run: (argv, nested) => outer.run(argv, here(nested)),
      runScript: (source, args, nested) => outer.runScript(source, args, here(nested)),
    };
  }

  get output(): Output {
    return { carries: [...this.printed] };
  }

  print(values: readonly Carrier[]): void {
    for (const content of carriedBy(values)) this.printed.add(content);
  }

  load(sources: readonly Carrier[]): void {
    for (const content of carriedBy(sources)) this.loaded.add(content);
  }

  /** An environment variable, or without a name the whole environment. */
  variable(name?: string): Arg {
    const { place, env, secretsIn } = this.call;
    if (name === undefined) return madeFrom([{ carries: secretsIn() }, { carries: [...this.loaded] }]);
    const secrets = secretsIn(name);
    const standard = new Map([
      ['HOME', place.home],
      ['USERPROFILE', place.home],
      ['PWD', this.cwd],
      ['TMPDIR', tempVariable(place)],
      ['TEMP', tempFolder(place)],
      ['TMP', tempFolder(place)],
    ]);
    const given = Object.hasOwn(env, name) ? env[name] : undefined;
    const text = this.env[name] ?? standard.get(name) ?? (given || secrets.length > 0 ? undefined : place.env[name]);
    if (typeof text === 'string') return literal(text);
    return given ?? { ...madeFrom([{ carries: secrets }, { carries: [...this.loaded] }]), text: `\${${name}}` };
  }

  setVariable(name: Arg, value: Arg): void {
    if (name.known && value.known) this.env[name.text] = value.text;
    this.load([value]);
  }

  /** Runs a program. One whose output is captured runs in a pipe, which tells its module to work that output out. */
  run(argv: Arg[], isCaptured: boolean, nested?: Nested): Output {
    return isCaptured ? this.call.runScript('"$@" | cat', argv, nested) : this.call.run(argv, nested);
  }

  read(file: Arg): Output {
    this.step();
    return readFile(this.call, file);
  }

  /** True where a file is sure to be there. One that is missing now may be made before it is looked for. */
  exists(file: Arg): Arg {
    const { pathOf, elsewhere, earlier } = this.call;
    const path = elsewhere ? undefined : pathOf(file);
    this.step(file, 1 + earlier.length / CHARACTERS_PER_STEP);
    return path && statOf(path) && !earlier.some(({ kind }) => kind === 'remove') ? literal('true') : madeFrom();
  }

  write(file: Arg, content: Arg, append = false): void {
    const isDownload = content.carries?.some(({ kind }) => kind === 'download');
    writeFile(this.call, file, isDownload ? { carries: content.carries } : asOutput(content), append);
  }

  /** What came straight from a file. To pass on a variable of the environment is to use it. */
  filesIn(values: readonly Carrier[]): Carrier {
    const files = carriedBy(values).filter(({ kind }) => kind === 'read');
    const inEnvironment = new Set(files.length > 0 ? this.variable().carries : []);
    return { carries: files.filter((content) => !inEnvironment.has(content)) };
  }

  send(body: Carrier): void {
    sendContent(this.call, this.filesIn([body]));
  }

  download(): Arg {
    const download: Download = { kind: 'download', to: 'used' };
    this.call.emit(download);
    return madeFrom([{ carries: [download] }]);
  }

  /** Notes that a value is run as code, and returns the code if any of it can be read. */
  codeIn(value: Arg): string {
    routeTo(value, 'executed');
    this.step(value);
    return value.known || value.prefix ? value.text : '';
  }

  joined(parts: readonly Arg[], separator = ''): Arg {
    const whole = wholeOf(parts.flatMap((part, index) => (index > 0 && separator ? [literal(separator), part] : part)));
    this.step(whole, parts.length);
    return whole;
  }

  /** A text with each match of `gap` filled in. The pattern has one group, and `fill` gets its text. */
  filledIn(text: string, gap: RegExp, fill: (key: string, index: number) => Arg | Arg[]): Arg {
    return this.joined(text.split(gap).flatMap((part, at) => (at % 2 ? fill(part, (at - 1) / 2) : literal(part))));
  }

  withHome(path: Arg): Arg {
    return /^~(?:\/|$)/.test(path.text) ? this.joined([this.variable('HOME'), sliceOf(path, 1)]) : path;
  }

  /** A value with something put into it, which shows if it is written to a file. */
  extended(value: Arg, added: readonly Arg[]): Arg {
    const kept = { ...value, text: value.text.slice(-KEPT_CHARACTERS) };
    return { ...this.joined([kept, ...added], '\n'), known: false, prefix: '' };
  }

  /** A text after a replacement. One that cuts off all that follows `=` leaves only names. */
  replaced(text: Arg, pattern: Arg | undefined, replacement: Arg[]): Arg {
    return /^=\.[*+]\$?$/.test(pattern?.text ?? '') ? madeFrom() : this.extended(text, replacement);
  }

  /** A member of an object, as JSON spells it. */
  entry(key: Arg, value: Arg): Arg {
    return this.joined([literal('"'), key, literal('": '), value]);
  }

  /** Counts work, and more of it for a large value. */
  step(value?: Arg, count = 1): void {
    this.used.steps += count + (value ? value.text.length / CHARACTERS_PER_STEP + (value.carries?.length ?? 0) : 0);
    if (this.used.steps > MAX_STEPS) throw new LimitError('the work to follow the code', `${MAX_STEPS} steps`);
  }

  deeper<T>(work: () => T): T {
    this.step();
    checkNesting(++this.used.depth);
    const result = work();
    this.used.depth--;
    return result;
  }

  /** Follows a loop for each item, or once for an unknown item where there would be too many turns. */
  loop<Item extends Arg, T>(items: readonly Item[], turn: (item: Item | Arg) => T): T[] {
    const { turns } = this;
    const followed = turns * items.length > MAX_TURNS ? [madeFrom(items)] : items;
    this.turns *= followed.length;
    const results = followed.map((item) => turn(item));
    this.turns = turns;
    return results;
  }
}

function noWork(): Work {
  return { steps: 0, depth: 0 };
}
