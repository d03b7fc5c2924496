import type { Arg } from '../../../core/effect.ts';
import { carriedBy } from '../../content.ts';
import { names } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Nested, type Output, type Program } from '../../program.ts';
import { joinedArgs, joinedOutputs, literal, printedLines, textsOf } from '../../values.ts';
import { printEnvironment } from './printing.ts';

interface Wrapper {
  /** Its options that take a value. */
  values?: string;
  /** How many operands of its own come before the command. */
  skip?: number;
  /** Its options that name the folder to run in. */
  chdir?: string;
  /** Its options whose value is a command line for a shell. */
  script?: string;
}

const WRAPPERS: Record<string, Wrapper> = {
  'sudo doas pkexec': { values: '-u -g -h -p -C -R -T -U -r -t --user --group --host --prompt', chdir: '-D --chdir' },
  'env cross-env': { values: '-a -u -P --argv0 --unset', chdir: '-C --chdir', script: '-S --split-string' },
  'timeout gtimeout': { values: '-s -k --signal --kill-after', skip: 1 },
  'nohup setsid builtin unbuffer chronic busybox shx noglob nocorrect winpty torsocks proxychains proxychains4': {},
  'nice ionice': { values: '-n -c -p --adjustment --class' },
  'taskset chrt repeat': { skip: 1 },
  'sandbox-exec': { values: '-f -n -p -D' },
  exec: { values: '-a' },
  time: { values: '-f -o --format --output' },
  stdbuf: { values: '-i -o -e' },
  caffeinate: { values: '-t -w' },
  'strace ltrace': { values: '-e -o -p -s -u' },
  'xvfb-run': { values: '-n -s -e -f --server-args' },
  flock: { values: '-w -E --timeout', skip: 1, script: '-c --command' },
};

function operandsAnd(commands: string, values: string): (args: Arg[]) => string[] {
  return (args) => {
    const parsed = parseOptions(args, { values: `${commands} ${values}` });
    return textsOf([...parsed.values(commands), ...parsed.operands]);
  };
}

/** Programs that are given whole command lines, each as one argument, and how to find those. */
const COMMAND_LINES: Record<string, (args: Arg[]) => string[]> = {
  hyperfine: operandsAnd('-p -s -c --prepare --setup --cleanup', '-n -r -w --command-name --runs --warmup'),
  concurrently: operandsAnd('--teardown', '-c -n -p --names --prefix --prefix-colors'),
};

/** The folder that an option names, for a nested command. */
export function folderOf(call: Invocation, folder: Arg | undefined): Nested['cwd'] {
  return folder && (call.pathOf(folder) ?? null);
}

/** Runs a command that may start with `NAME=value`. With no command left, `env` prints the environment. */
export function runWithAssignments(call: Invocation, argv: readonly Arg[], nested: Nested = {}): Output {
  const isSetting = ({ text, known, carries }: Arg): boolean => /^\w+=|^-$/.test(text) || (!known && !!carries?.length);
  const start = argv.findIndex((arg) => !isSetting(arg));
  const settings = start < 0 ? argv : argv.slice(0, start);
  const loads = carriedBy([...settings, { carries: nested.loads }]);
  if (start < 0)
    return call.program === 'env' ? { carries: carriedBy([printEnvironment(call), { carries: loads }]) } : {};
  const pairs = settings.filter(({ known, text }) => known && text !== '-').map(({ text }) => text.split(/=(.*)/s, 2));
  return call.run(argv.slice(start), { ...nested, env: Object.fromEntries(pairs), loads });
}

function unwrap(call: Invocation, { values = '', skip = 0, chdir = '', script = '' }: Wrapper): Output {
  const syntax = { values: `${values} ${chdir} ${script}`, stopAtOperand: true };
  const own = parseOptions(call.args, syntax);
  const rest = skip > 0 ? parseOptions(own.operands.slice(skip), syntax) : own;
  const nested = { cwd: folderOf(call, own.value(chdir)) };
  const source = rest.value(script);
  if (source) return call.runScript(joinedArgs([source, ...rest.operands]).text, [], nested);
  const opensShell = call.program === 'sudo' && own.has('-s -i --shell --login') && rest.operands.length === 0;
  return runWithAssignments(call, opensShell ? [literal('sh')] : rest.operands, nested);
}

export const wrappers: Program[] = [
  ...Object.entries(WRAPPERS).map(
    ([list, wrapper]): Program => ({ names: names(list), analyse: (call) => unwrap(call, wrapper) }),
  ),
  defineProgram('command which', (call) => {
    const { operands, has } = parseOptions(call.args, { stopAtOperand: true });
    // The bare name stands in for the path, since programs are known by their names.
    return call.program === 'which' || has('-v -V')
      ? { text: printedLines(textsOf(operands)), predicted: true }
      : call.run(operands);
  }),
  defineProgram('su runuser script nix-shell', (call) => {
    const { value, operands, dashesAt } = parseOptions(call.args, { values: '-c --command --run -u -s' });
    const source = value('-c --command --run');
    if (source) return call.runScript(source.text);
    // BSD's `script` takes the command after its log file.
    if (call.program === 'script' && operands.length > 1)
      return call.run(parseOptions(call.args, { values: '-t -T', stopAtOperand: true }).operands.slice(1));
    return call.run(dashesAt === undefined ? [literal('sh')] : operands.slice(dashesAt));
  }),
  // Homebrew installs the GNU tools under these names.
  defineProgram('grm gln gdd gtee ghead gtail gsort gcut gtac gbase64 genv gchmod gchown gshred gtruncate', (call) =>
    call.run([literal(call.program.slice(1)), ...call.args]),
  ),
  ...Object.entries(COMMAND_LINES).map(([list, linesIn]) =>
    defineProgram(list, (call) => joinedOutputs(linesIn(call.args).map((line) => call.runScript(line)))),
  ),
  defineProgram('watch cross-env-shell', (call) => {
    const { operands } = parseOptions(call.args, { values: '-n --interval', stopAtOperand: true });
    return call.run([literal('sh'), literal('-c'), joinedArgs(operands)]);
  }),
];
