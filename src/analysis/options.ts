import type { Arg } from '../core/effect.ts';
import { sliceOf } from './values.ts';

/** Options are named with their dashes, and separated by spaces: `'-o --output'`. Those not named take no value. */
interface Syntax {
  /** Options that take a value, attached or as the next argument. */
  values?: string;
  /** Options whose value counts only when it is attached, as in `-i.bak`. */
  attached?: string;
  /** The other long options. Naming them lets any long option be abbreviated, as git and GNU tools allow. */
  flags?: string;
  /** Options end at the first operand, as for a wrapper or a program with subcommands. */
  stopAtOperand?: boolean;
  /** `-name` is one option and no cluster, as for Go programs. */
  singleDash?: boolean;
}

export interface Option {
  name: string;
  value?: Arg;
}

export interface Parsed {
  /** In the order given, with clusters split and abbreviations spelled out. */
  options: Option[];
  /** Those after `--` included. */
  operands: Arg[];
  /** How many operands came before `--`, if there was one. */
  dashesAt: number | undefined;
  has(names: string): boolean;
  /** The last value given. */
  value(names: string): Arg | undefined;
  values(names: string): Arg[];
}

const namesIn = (names = ''): string[] => names.split(/\s+/).filter(Boolean);

function unabbreviated(name: string, known: readonly string[]): string {
  const candidates = known.includes(name) ? [] : known.filter((candidate) => candidate.startsWith(name));
  return (candidates.length === 1 && candidates[0]) || name;
}

export function parseOptions(args: readonly Arg[], syntax: Syntax = {}): Parsed {
  const [takesValue, attached] = [namesIn(syntax.values), namesIn(syntax.attached)];
  const abbreviable = syntax.flags === undefined ? [] : [...takesValue, ...attached, ...namesIn(syntax.flags)];
  const options: Option[] = [];
  let operands: Arg[] = [];
  let dashesAt: number | undefined;
  let next = 0;

  const nextValue = (name: string): Arg | undefined => (takesValue.includes(name) ? args[next++] : undefined);
  const readLong = (arg: Arg): void => {
    const equals = arg.text.indexOf('=');
    const name = unabbreviated(equals < 0 ? arg.text : arg.text.slice(0, equals), abbreviable);
    options.push({ name, value: equals < 0 ? nextValue(name) : sliceOf(arg, equals + 1) });
  };
  const readCluster = (arg: Arg): void => {
    for (let at = 1; at < arg.text.length; at++) {
      const name = `-${arg.text[at]}`;
      const isAttached = at + 1 < arg.text.length && (takesValue.includes(name) || attached.includes(name));
      options.push({ name, value: isAttached ? sliceOf(arg, at + 1) : nextValue(name) });
      if (isAttached) return;
    }
  };

  for (let arg = args[next++]; arg; arg = args[next++]) {
    if (arg.text === '--') {
      dashesAt = operands.length;
      break;
    }
    const read = arg.text.startsWith('--') || syntax.singleDash ? readLong : readCluster;
    if (/^-./s.test(arg.text)) read(arg);
    else if (operands.push(arg) && syntax.stopAtOperand) break;
  }
  operands = operands.concat(args.slice(next));

  const named = (names: string): Option[] => {
    const wanted = namesIn(names);
    return options.filter(({ name }) => wanted.includes(name));
  };
  const values = (names: string): Arg[] => named(names).flatMap(({ value }) => value ?? []);
  const has = (names: string): boolean => named(names).length > 0;
  return { options, operands, dashesAt, has, values, value: (names) => values(names).at(-1) };
}
