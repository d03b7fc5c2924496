import type { Arg, Content } from '../../../core/effect.ts';
import { cutToNames } from '../../names-only.ts';
import { parseOptions } from '../../options.ts';
import type { Output } from '../../program.ts';
import { joinedArgs, linesOf, literal, sliceOf, unknown } from '../../values.ts';
import type { Builtin, Shell } from '../analysis.ts';
import { forgetCounters, secretsIn } from '../variables.ts';

/** An assignment that was typed out is made already, and arrives as a bare name. */
function declareVariable(operand: Arg, exports: boolean, { scope }: Shell): void {
  const [, name, equals] = /^(\w+)(=|$)/.exec(operand.text) ?? [];
  if (!name) return void scope.load(operand.carries);
  if (equals) scope.set(name, { values: [sliceOf(operand, name.length + 1)] });
  if (exports) scope.export(name);
}

function listVariables(command: string, shell: Shell): Output {
  const { analysis, scope } = shell;
  const listing: Content = { kind: 'credential', command, amongOthers: true, to: 'used' };
  if (!scope.flow.outputMatters) return { carries: secretsIn(undefined, shell) };
  analysis.emit(listing, scope);
  return { carries: [...secretsIn(undefined, shell), listing] };
}

function declare(exports: boolean): Builtin {
  return (args, shell) => {
    const { operands, has } = parseOptions(args);
    if (operands.length === 0) return has('-f -F') ? {} : listVariables(exports ? 'export' : 'declare', shell);
    if (has('-p')) return { carries: operands.flatMap(({ text }) => secretsIn(text, shell)) };
    for (const operand of operands) declareVariable(operand, exports || has('-x'), shell);
  };
}

const set: Builtin = (args, shell) => {
  if (args.length === 0) return listVariables('set', shell);
  const { operands, dashesAt, has, value, values } = parseOptions(args, { values: '-o', stopAtOperand: true });
  shell.scope.stopsOnError ||= has('-e') || value('-o')?.text === 'errexit';
  shell.scope.checksPipes ||= values('-o').some(({ text }) => text === 'pipefail');
  if (args.some(({ text }) => /^\+\w*e/.test(text))) shell.scope.stopsOnError = false;
  shell.scope.traces ||= has('-x -v') || value('-o')?.text === 'xtrace';
  if (args.some(({ text }) => /^\+\w*x/.test(text))) shell.scope.traces = false;
  if (dashesAt !== undefined || /^[^+]/.test(operands[0]?.text ?? '')) shell.scope.positional = operands;
};

const read: Builtin = (args, { scope }, stdin) => {
  const { operands, values } = parseOptions(args, { values: '-a -d -i -n -N -p -t -u' });
  const names = [...operands, ...values('-a')].map(({ text }) => text);
  const lines = names.length <= 1 && !scope.flow.inLoop ? linesOf(stdin.text ?? '') : [];
  // Split at `=`, the first field of an env file's line is only a name.
  const nameOnly = names.length > 1 && scope.get('IFS')?.values[0]?.text === '=' ? names[0] : undefined;
  for (const name of names.length > 0 ? names : ['REPLY']) {
    const value = lines.length === 1 && lines[0] ? literal(lines[0].trim()) : unknown(`$${name}`);
    const { carries } = name === nameOnly ? cutToNames(stdin) : stdin;
    scope.set(name, { values: [{ ...value, carries, via: stdin.via }] });
  }
};

const mapfile: Builtin = (args, { scope }, { text, carries, via }) => {
  const name = parseOptions(args, { values: '-d -n -O -s -u -C -c' }).operands[0]?.text ?? 'MAPFILE';
  const lines = text === undefined ? [unknown(`$${name}`)] : linesOf(text).map(literal);
  scope.set(name, { values: lines.map((line) => ({ ...line, carries, via })), isArray: true });
};

export const variableBuiltins: Record<string, Builtin> = {
  set,
  read,
  mapfile,
  readarray: mapfile,
  export: declare(true),
  declare: declare(false),
  typeset: declare(false),
  local: declare(false),
  readonly: declare(false),
  let: (args, shell) => forgetCounters(joinedArgs(args).text, shell),
  getopts([, name, ...given], { scope }) {
    scope.forget([name?.text ?? '_', 'OPTARG']);
    const args = given.length > 0 ? given : scope.positional;
    if (args?.every(({ known, text }) => known && !text.startsWith('-'))) return { text: '', succeeds: false };
  },
  unset(args, { scope }) {
    for (const { text } of parseOptions(args).operands) scope.set(text, { values: [literal('')] });
  },
  shift([count = literal('1')], { scope }) {
    scope.positional = count.known && !scope.flow.inLoop ? scope.positional?.slice(Number(count.text)) : undefined;
  },
};
