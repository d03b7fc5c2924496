import type { Arg } from '../../../core/effect.ts';
import { lazy } from '../../../lib/memoize.ts';
import { wildcard } from '../../../lib/patterns.ts';
import { names } from '../../operands.ts';
import type { Invocation } from '../../program.ts';
import { textsOf } from '../../values.ts';

/** By program, its subcommands of one kind, separated by commas. An option in one must be given too, anywhere. */
type Table = Record<string, string>;

const DRY_RUN_OPTION =
  /^(?:-{0,2}help|--?(?:dry[-_]?run|what-?if|preview(?:-only)?|noop|simulate|generate-cli-skeleton))$/i;
const DRY_RUN_IS_N = /^(?:rclone|restic|rustic|borg|borgmatic|gsutil|s3cmd|cargo|dart|flutter|cap)$/;

export const isOption = (text: string): boolean => text.startsWith('-');

/** Whether the command only prints its help, or says what it would do. */
export function isDryRun({ program, args }: Invocation): boolean {
  const texts = textsOf(args);
  if (texts.at(-1) === '-h' || (DRY_RUN_IS_N.test(program) && texts.includes('-n'))) return true;
  return texts.some((text) => DRY_RUN_OPTION.test(text.replace(/=(?!false|none).*/s, '')));
}

/** The last value of an option whose name, without its dashes, matches. The other options need not be known. */
export function optionValue(args: readonly Arg[], name: RegExp): string | undefined {
  const values = args.map(({ text }, index) => {
    const [, option, attached] = /^-(X)(.+)/s.exec(text) ?? /^--?([\w-]+)(?:=(.*))?$/s.exec(text) ?? [];
    return option && name.test(option) ? (attached ?? args[index + 1]?.text) : undefined;
  });
  return values.findLast((value) => value !== undefined && !isOption(value));
}

/** The value that the command line gives to a variable whose name matches. */
export const variableValue = ({ env }: Invocation, name: RegExp): string | undefined =>
  Object.entries(env).find(([variable]) => name.test(variable))?.[1].text;

/** The server that a tool is pointed at in place of its usual one. */
export function endpointOf(call: Invocation): string | undefined {
  if (call.args.some(({ text }) => text === '--local')) return 'localhost';
  return (
    optionValue(call.args, /^endpoint(?:-url)?$/) ??
    variableValue(call, /ENDPOINT|EMULATOR_HOST$|_ADDR$|_registry$/i) ??
    optionValue(call.args, /(?:server|host|hostname|address|ur[li]|brokers|registry|source)$/)
  );
}

/** Whether the arguments name a subcommand. Only options, each perhaps with a value, may come before it. */
function isSubcommand(args: readonly Arg[], command: string): boolean {
  const texts = textsOf(args);
  if (command === '*') return texts[0] !== '--version';
  const [options, words] = [names(command).filter(isOption), names(command).filter((word) => !isOption(word))];
  // A longer run of letters is more likely one option with its value.
  const clusters = texts.filter((text) => /^-[a-zA-Z]{2,4}$/.test(text) && !options.includes(text));
  const isGiven = (option: string): boolean =>
    (option.length === 2 && clusters.some((cluster) => cluster.includes(option.slice(1)))) ||
    texts.some((text, index) =>
      [text, text.replace(/=(?!false$).*/s, ''), `${text}=${texts[index + 1]}`].includes(option),
    );
  if (!options.every(isGiven)) return false;
  const patterns = words.map((word) => wildcard(word));
  for (const [index, text] of texts.entries()) {
    if (/^[-+]/.test(text)) continue;
    if (patterns.every((pattern, offset) => pattern.test(texts[index + offset] ?? ''))) return true;
    if (!/^-[^=]*$/.test(texts[index - 1] ?? '')) break;
  }
  return words.length === 0;
}

const tables: (() => Map<string, string>)[] = [];

/** Whether any table has subcommands of a program. */
export const isInTable = (program: string): boolean => tables.some((table) => table().has(program));

/** Makes a function that finds which of a table's subcommands a call is, as `program subcommand`. */
export function subcommandFinder(table: Table): (call: Invocation) => string | undefined {
  const byProgram = lazy(
    () => new Map(Object.entries(table).flatMap(([list, commands]) => names(list).map((name) => [name, commands]))),
  );
  tables.push(byProgram);
  return (call) => {
    const commands = byProgram().get(call.program.replace(/\.(?:sh|bat)$/, ''));
    const found = commands?.split(/,\s+/).find((command) => isSubcommand(call.args, command));
    return found && !isDryRun(call) ? `${call.program} ${found}`.replace(/ \*$/, '') : undefined;
  };
}
