import { basename, dirname, posix } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { shellPath, tempFolder } from '../../../lib/paths/paths.ts';
import { outcomeOfTest } from '../../bash/index.ts';
import { carriedBy } from '../../content.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { joinedArgs, literal, NO_OUTPUT, printedLines, textsOf } from '../../values.ts';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', 0: '\0', '\\': '\\' };

const unescaped = (text: string): string => text.replace(/\\(.)/g, (whole, letter) => ESCAPES[letter] ?? whole);

/** Text with unknown parts is kept for a write to a file. In a substitution or a pipe, it would be mistaken for known text. */
function printed(call: Invocation, text: string): Output {
  const isUsable = !call.outputMatters || call.args.every(({ known }) => known);
  const prefix = !isUsable && knownStart(call.args, text);
  const choices = prefix ? () => [{ text, known: false, prefix }] : undefined;
  return { text: isUsable ? text : undefined, choices, draft: text, carries: carriedBy(call.args) };
}

/** How a printed text starts, if it is one word, such as a path whose end is not known. */
function knownStart(args: readonly Arg[], text: string): string | undefined {
  const last = args.at(-1);
  const isOneWord = args.slice(0, -1).every(({ known }) => known) && text.trimEnd() === last?.text;
  return isOneWord && !/\s/.test(last.prefix ?? '') ? last.prefix : undefined;
}

function formatted(format: string, values: string[]): string {
  let text = '';
  let next = 0;
  do {
    text += unescaped(format).replace(/%[-+ #\d.]{0,20}([a-zA-Z%])/g, (_, type) => {
      const value = type === '%' ? '%' : (values[next++] ?? '');
      return type === 'b' ? unescaped(value) : value;
    });
  } while (next > 0 && next < values.length);
  return text;
}

function printEach(operands: Arg[], change: (arg: Arg) => string | undefined): Output {
  const lines = operands.map((arg) => (arg.known ? change(arg) : undefined));
  return lines.every((line) => line !== undefined) ? { text: printedLines(lines) } : {};
}

export function printEnvironment(call: Invocation): Output {
  if (call.outputMatters) call.emit({ kind: 'credential', command: call.program, amongOthers: true });
  return { carries: call.secretsIn() };
}

const tempFiles = (): { made: number } => ({ made: 0 });

/** Programs whose output can be worked out from their arguments. */
export const printers: Program[] = [
  defineProgram('echo', (call) => {
    const flags = /^-[neE]+$/.exec(call.args[0]?.text ?? '')?.[0] ?? '';
    const { text } = joinedArgs(call.args.slice(flags ? 1 : 0));
    return printed(call, (flags.includes('e') ? unescaped(text) : text) + (flags.includes('n') ? '' : '\n'));
  }),
  defineProgram('print', (call) =>
    call.run([literal('echo'), ...parseOptions(call.args, { stopAtOperand: true }).operands]),
  ),
  defineProgram('printf', (call) => {
    const [format = '', ...values] = textsOf(call.args[0]?.text === '--' ? call.args.slice(1) : call.args);
    return printed(call, formatted(format, values));
  }),
  defineProgram('pwd', ({ cwd }) => ({ text: cwd && `${shellPath(cwd)}\n` })),
  defineProgram('dirname', ({ args }) => printEach(parseOptions(args).operands, ({ text }) => dirname(text))),
  defineProgram('basename', ({ args }) => {
    const { operands, options } = parseOptions(args);
    return options.length > 0 ? {} : printEach(operands.slice(0, 1), ({ text }) => basename(text, operands[1]?.text));
  }),
  defineProgram('realpath readlink', (call) => {
    const { operands, has } = parseOptions(call.args);
    const spelled = (arg: Arg): string | undefined => {
      const path = call.pathOf(arg);
      return path && shellPath(path);
    };
    return call.program === 'realpath' || has('-f -e -m') ? printEach(operands, spelled) : {};
  }),
  defineProgram('mktemp', (call) => {
    const { operands, value, has } = parseOptions(call.args, { values: '-p --suffix' });
    const [template] = operands;
    const given = value('-p --tmpdir');
    const isInTemp = !template || has('-t --tmpdir');
    const folder = given ? call.pathOf(given) : isInTemp ? tempFolder(call.place) : '';
    const name = `${template?.text ?? 'tmp.XXXXXX'}${call.shared(tempFiles).made++}`;
    return folder === undefined || template?.prefix === '' ? {} : { text: `${posix.join(shellPath(folder), name)}\n` };
  }),
  defineProgram('printenv', (call) => {
    const { operands } = parseOptions(call.args);
    return operands.length > 0
      ? { carries: operands.flatMap(({ text }) => call.secretsIn(text)) }
      : printEnvironment(call);
  }),
  defineProgram('test [', (call) => outcomeOfTest(call.program === '[' ? call.args.slice(0, -1) : call.args, call)),
  defineProgram('true false : sleep mkdir wait', () => NO_OUTPUT),
];
