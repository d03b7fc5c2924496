import type { Arg, Content } from '../core/effect.ts';
import { lazy } from '../lib/memoize.ts';
import { carriedBy } from './content.ts';
import { LIMITS } from './limits.ts';
import type { Output } from './program.ts';

export const literal = (text: string): Arg => ({ text, known: true });

export const unknown = (text: string, carries?: readonly Content[]): Arg => ({ text, known: false, carries });

export const textsOf = (args: readonly Arg[]): string[] => args.map(({ text }) => text);

/** The part of an argument from `start` on, as the value in `--file=value`. */
export function sliceOf(arg: Arg, start: number): Arg {
  return { ...arg, text: arg.text.slice(start), prefix: arg.prefix?.slice(start) };
}

export function joinedArgs(args: readonly Arg[], separator = ' '): Arg {
  return { text: textsOf(args).join(separator), known: args.every(({ known }) => known), carries: carriedBy(args) };
}

/** The output of a command that prints nothing. */
export const NO_OUTPUT: Output = { text: '' };

/** The standard input of a command line, where nothing is piped or redirected into it. */
export const TERMINAL: Output = {};

/** A class, since V8 keeps an object with a getter of its own in a far slower form. */
class DeferredOutput {
  readonly #text: () => string | undefined;

  constructor(compute: () => string | undefined) {
    this.#text = lazy(compute);
  }

  get text(): string | undefined {
    return this.#text();
  }
}

/** Output whose text is worked out only if somebody asks. */
export function deferred(compute: () => string | undefined, rest: Omit<Output, 'text'> = {}): Output {
  return Object.assign(new DeferredOutput(compute), rest);
}

/** The same output with some facts changed. A spread would work the text out. */
export function amended(output: Output, changes: Omit<Output, 'text'>): Output {
  const { choices, unlisted, draft, carries, predicted, via, succeeds, likelySucceeds } = output;
  const facts = { choices, unlisted, draft, carries, predicted, via, succeeds, likelySucceeds };
  return deferred(() => output.text, { ...facts, ...changes });
}

/** Each text that an output may be. */
export function choicesOf(output: Output): Arg[] | undefined {
  if (output.choices) return output.choices();
  return output.text === undefined ? undefined : [literal(output.text)];
}

/** Each way to take one item from every list, unless there are too many. */
export function combinations<T>(lists: readonly T[][]): T[][] | undefined {
  const count = lists.reduce((product, { length }) => product * length, 1);
  if (count > LIMITS.alternatives) return undefined;
  return Array.from({ length: count }, (_, index) => {
    let stride = count;
    return lists.map((list) => {
      stride /= list.length;
      return list[Math.floor(index / stride) % list.length] as T;
    });
  });
}

/** What several commands print, one after the other. */
export function joinedOutputs(outputs: readonly Output[]): Output {
  if (outputs.length <= 1) return outputs[0] ?? NO_OUTPUT;
  const text = (): string | undefined =>
    outputs.every((output) => output.text !== undefined) ? outputs.map((output) => output.text).join('') : undefined;
  const choices = (): Arg[] | undefined => {
    const lists = outputs.map(choicesOf);
    const all = lists.every((list) => list !== undefined) ? combinations(lists) : undefined;
    return all?.map((parts) => {
      const [only, other] = parts.filter(({ text }) => text !== '');
      return only && !other ? only : joinedArgs(parts, '');
    });
  };
  const varies = outputs.some((output) => output.choices);
  return deferred(text, { choices: varies ? lazy(choices) : undefined, carries: carriedBy(outputs), predicted: true });
}

/** A list printed one to a line. */
export const printedLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** An output's text, if it may be a list of things to act on. A long text that is no listing of files is just data. */
export function listIn({ text, via }: Output): string | undefined {
  return via || (text?.length ?? 0) <= LIMITS.listCharacters ? text : undefined;
}

export const linesOf = (text: string): string[] => text.split(/\r?\n|\0/).filter(Boolean);
