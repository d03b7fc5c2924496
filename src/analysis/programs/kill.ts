import type { Arg, Processes } from '../../core/effect.ts';
import { type Carrier, carriedBy } from '../content.ts';
import { parseOptions } from '../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../program.ts';
import { joinedArgs, literal, textsOf } from '../values.ts';

const EVERY_PROCESS = '*';
const PGREP = { values: '-d -F -g -G -P -s -t -u -U --signal --pidfile --parent --pgroup --session --uid --euid' };
/** With these, the name is only a further test of a process that is already singled out. */
const SINGLES_OUT = '-F -g -P -s -t -n -o --pidfile --parent --pgroup --session --newest --oldest';

const withoutSignal = (args: readonly Arg[]): Arg[] => args.filter(({ text }) => !/^-(?:\d+|[A-Z]{3,}\d?)$/.test(text));

/** Whether the signal only tests for the process, or nothing is sent. */
const sendsNothing = ({ args }: Invocation): boolean =>
  /^(?:-0|-l|-L|-V|--help|--version|--list)$/.test(args[0]?.text ?? '');

/** The names or patterns by which `pgrep` and its kin choose processes. */
function patternsOf({ program, args }: Invocation): string[] {
  const { operands, has } = parseOptions(withoutSignal(args), PGREP);
  if (/^p(?:grep|kill)$/.test(program) && has(SINGLES_OUT)) return [];
  return operands.length === 0 && has('-u -U --uid --euid --user') ? [EVERY_PROCESS] : textsOf(operands);
}

/** Output that lists the processes which match. */
export function listProcesses(call: Invocation, patterns: readonly string[]): Output {
  const carries = patterns.map((pattern): Processes => ({ kind: 'processes', pattern }));
  for (const listing of carries) call.emit(listing);
  return { carries };
}

/** What is left of a listing after the filters that follow it. Undefined where that cannot be worked out. */
function filtered(listing: Processes, { earlier }: Invocation): string | undefined {
  const runs = earlier.slice(earlier.indexOf(listing)).filter((effect) => effect.kind === 'run');
  const patterns = runs.flatMap(({ program, args }) => {
    if (/^(?:head|tail|select-object|select)$/i.test(program) && !args.some(({ text }) => /^\+|^-exp/i.test(text)))
      return undefined;
    if (program === 'awk') return /\/(.+?)\//.exec(textsOf(args).join(' '))?.[1] ?? [];
    const { operands, has } = parseOptions(args);
    return /^(?:[ef]?grep|rg)$/.test(program) && !has('-v') ? operands[0]?.text : [];
  });
  const all = [listing.pattern, ...patterns].filter((pattern) => pattern !== EVERY_PROCESS);
  return all.includes(undefined) ? undefined : all.join(' ');
}

/** Notes the end of the processes that match a pattern, and of those that an earlier listing found. */
export function endProcesses(call: Invocation, patterns: readonly string[], ids: readonly Carrier[] = []): undefined {
  const listed = carriedBy(ids).flatMap((content) =>
    content.kind === 'processes' ? (filtered(content, call) ?? []) : [],
  );
  for (const target of [...patterns, ...listed]) {
    call.emit({ kind: 'hazard', hazard: 'kill', detail: call.program, target: target || EVERY_PROCESS });
  }
}

function kill(call: Invocation): undefined {
  if (sendsNothing(call)) return;
  // As the first argument, `-1` is a signal.
  const endsAll = call.args.slice(1).some(({ text }) => text === '-1');
  endProcesses(call, endsAll ? [EVERY_PROCESS] : [], call.args);
}

function taskkill(call: Invocation): undefined {
  const texts = textsOf(call.args);
  const after = (option: RegExp): string[] => texts.filter((_, index) => option.test(texts[index - 1] ?? ''));
  const filters = after(/^(?:\/{1,2}|-)fi$/i).map((filter) => /^imagename eq (.*)/i.exec(filter)?.[1]);
  if (!filters.includes(undefined))
    endProcesses(call, [...after(/^(?:\/{1,2}|-)im$/i), ...filters.flatMap((name) => name ?? [])]);
}

function ps(call: Invocation): Output {
  const { operands, has, values } = parseOptions(call.args, { values: '-C -o -u -U --sort' });
  const namesIds = has('-p -g -s -t --pid --ppid') || operands.some(({ text }) => !/^[a-z]/i.test(text));
  const named = has('-C') ? values('-C') : [literal(EVERY_PROCESS)];
  return namesIds ? {} : listProcesses(call, textsOf(named));
}

/** `lsof -c node` chooses by name, and `-i` or `-u` with no port takes in all of the user's programs. */
function lsof(call: Invocation): Output {
  const { operands, has, values } = parseOptions(call.args, { values: '-c -u -p', attached: '-i -s' });
  const isNarrowed = operands.length > 0 || has('-p') || call.args.some(({ text }) => /^-[a-zA-Z]*i.*[:@]/.test(text));
  if (isNarrowed && (has('-a') || !has('-c'))) return {};
  return listProcesses(call, has('-c') ? textsOf(values('-c')) : [EVERY_PROCESS]);
}

function wmic(call: Invocation): undefined {
  const [, name] =
    /^process where \(?name ?= ?'?([^' ]+)'?\)? (?:delete|call terminate)/i.exec(joinedArgs(call.args).text) ?? [];
  if (name) endProcesses(call, [name]);
}

export const processTools: Program[] = [
  defineProgram('kill', kill),
  defineProgram('pkill killall fkill fkill-cli', (call) =>
    sendsNothing(call) ? undefined : endProcesses(call, patternsOf(call)),
  ),
  defineProgram('killall5', (call) => endProcesses(call, [EVERY_PROCESS])),
  defineProgram('taskkill', taskkill),
  defineProgram('pgrep pidof', (call) => listProcesses(call, patternsOf(call))),
  defineProgram('ps', ps),
  defineProgram('lsof', lsof),
  defineProgram('wmic', wmic),
];
