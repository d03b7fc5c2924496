import type { Handler } from '../handlers.ts';
import { names } from '../operands.ts';
import type { Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import type { Argument, Item, Session } from './session.ts';

/** Parameters are named in lower case, and parted by spaces. */
interface Signature {
  /** Those that take operands, in order. The last takes all that are left. */
  positional?: string;
  /** The others that take a value. */
  values?: string;
  switches?: string;
}

interface Bound {
  /** A parameter's value, empty where it was not given. */
  get(name: string): Item[];
  has(name: string): boolean;
  /** Whether something was typed as a parameter that the cmdlet does not have. */
  hasUnknown: boolean;
}

export interface CmdletCall extends Bound {
  session: Session;
  process: Process;
  name: string;
  args: Argument[];
  /** What comes down the pipeline. */
  input: Item[];
  /** What `-Path` names, or else the pipeline. */
  paths: Item[];
}

export interface Cmdlet extends Signature {
  run: Handler<[CmdletCall], Item[]>;
}

/** Cmdlets by their name and then their aliases, separated by spaces. */
export type Cmdlets = Record<string, Cmdlet>;

const COMMON_VALUES = 'erroraction warningaction errorvariable outvariable informationaction progressaction encoding';
const COMMON_SWITCHES = 'whatif confirm verbose debug';
const ALIASES = new Map([
  ...names('literalpath lp pspath filepath').map((alias) => [alias, 'path'] as const),
  ['ea', 'erroraction'],
  ['wa', 'warningaction'],
  ['wi', 'whatif'],
]);

/** Matches arguments to parameters, whose names may be abbreviated. */
export function bind(args: readonly Argument[], { positional = '', values = '', switches = '' }: Signature): Bound {
  const flags = names(`${switches} ${COMMON_SWITCHES}`);
  const known = [...names(`${switches} ${positional} ${values} ${COMMON_VALUES}`), ...flags, ...ALIASES.keys()];
  const given = new Map<string, Item[]>();
  const operands: Item[][] = [];
  let hasUnknown = false;
  let waiting: string | undefined;
  for (const { parameter, items } of args) {
    if (parameter === undefined) {
      if (waiting) given.set(waiting, items);
      else operands.push(items);
      waiting = undefined;
      continue;
    }
    const full = known.includes(parameter) ? parameter : known.find((name) => name.startsWith(parameter));
    const name = ALIASES.get(full ?? '') ?? full ?? parameter;
    hasUnknown ||= !full;
    waiting = full && !flags.includes(name) && items.length === 0 ? name : undefined;
    given.set(name, items.length > 0 || waiting ? items : [literal('true')]);
  }
  const open = names(positional).filter((name) => !given.has(name));
  const endOf = (index: number): number | undefined => (index === open.length - 1 ? undefined : index + 1);
  for (const [index, name] of open.entries()) given.set(name, operands.slice(index, endOf(index)).flat());
  const get = (name: string): Item[] => given.get(name) ?? [];
  return { get, has: (name) => get(name).some(({ text }) => text !== 'false'), hasUnknown };
}
