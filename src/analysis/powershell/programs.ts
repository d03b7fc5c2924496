import type { Arg } from '../../core/effect.ts';
import { flag } from '../operands.ts';
import { parseOptions } from '../options.ts';
import type { Invocation, Output, Program } from '../program.ts';
import { madeFrom } from '../programs/process.ts';
import { analyseUnknown } from '../programs/unknown.ts';
import { literal } from '../values.ts';
import { runCmdLine } from './cmd.ts';
import { inSession } from './index.ts';
import { type Argument, type Item, plainArgument, type Session } from './session.ts';

/** The options of pwsh that take a value, in the spellings that are in use. */
const TAKES_VALUE =
  /^-(?:ex\w*|ep|w|wi\w*|wd|wo\w*|[io]f|(?:in|out)putformat|version|settingsfile|configurationname)$/i;

function startPowerShell(session: Session): Item[] {
  const { args, stdin } = session.process.call;
  const start = args.findIndex(
    ({ text }, index) => /^(?!-\w)/.test(text) && !TAKES_VALUE.test(args[index - 1]?.text ?? ''),
  );
  const [first, ...rest] = start < 0 ? [] : args.slice(start);
  const option = args[start - 1]?.text.toLowerCase() ?? '';
  if (!first || first.text === '-')
    return session.runCode([{ ...madeFrom([stdin]), ...(stdin.text && literal(stdin.text)) }]);
  if (/^-(?:e|ec|en\w*)$/.test(option))
    return session.runCode([literal(Buffer.from(first.text, 'base64').toString('utf16le'))]);
  if (/^-f/.test(option)) return session.runCommand(first, { args: rest.map(typedArgument) });
  return session.runCode([session.process.joined([first, ...rest], ' ')]);
}

function typedArgument(word: Arg): Argument {
  return /^-\w+$/.test(word.text)
    ? { parameter: word.text.slice(1).toLowerCase(), items: [], words: [word] }
    : plainArgument([word]);
}

function startCmd(session: Session): Item[] {
  const { args } = session.process.call;
  const words = args.slice(args.findIndex(({ text }) => /^\/{1,2}[ck]$/i.test(text)) + 1);
  const quoted = words.map((word) => (words.length > 1 && word.text.includes(' ') ? `"${word.text}"` : word.text));
  const line = quoted.join(' ');
  // Unless they enclose a program's path, cmd drops the quote that a line starts with, and the last one.
  const keepsQuotes = /^"[^"\s]*[\\/][^"]*"/.test(line);
  return runCmdLine(session, keepsQuotes ? line : line.replace(/^"(.*)"/s, '$1'));
}

function findstr(call: Invocation): Output {
  const switchIn = ({ text }: Arg): string | undefined => /^\/([a-z])(?::|$)/i.exec(text)?.[1]?.toLowerCase();
  const given = call.args.map(switchIn);
  const flags = [given.includes('s') && '-r', given.includes('m') && '-l', given.includes('c') && '-e.'];
  const operands = call.args.filter((arg) => !switchIn(arg));
  return call.run([...['grep', ...flags.filter((flag) => flag !== false), '--'].map(literal), ...operands]);
}

function robocopy(call: Invocation): Output {
  const [from, to] = call.args;
  const mirrors = call.args.some(({ text }) => /^\/(?:mir|purge)$/i.test(text));
  if (!mirrors || !from || !to) return analyseUnknown(call);
  return call.run([...['rsync', '-a', '--delete'].map(literal), { ...from, text: `${from.text}/` }, to]);
}

function icacls(call: Invocation): undefined {
  const has = (pattern: RegExp): boolean => call.args.some(({ text }) => pattern.test(text));
  if (has(/^\/grant/i) && has(/^everyone:.{0,20}F\)?$/i) && has(/^\/t$/i)) flag(call, 'open-permissions', call.args);
}

function wsl(call: Invocation): Output {
  const { operands } = parseOptions(call.args, { values: '-d -u --distribution --user --cd', stopAtOperand: true });
  return call.run(operands);
}

export const windowsPrograms: Program[] = [
  { names: ['pwsh', 'powershell'], analyse: (call) => inSession(call, startPowerShell) },
  { names: ['cmd'], analyse: (call) => inSession(call, startCmd) },
  { names: ['findstr'], analyse: findstr },
  { names: ['robocopy'], analyse: robocopy },
  { names: ['icacls'], analyse: icacls },
  { names: ['wsl'], analyse: wsl },
];
