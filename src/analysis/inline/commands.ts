import { flag } from '../operands.ts';
import type { Nested } from '../program.ts';
import { asOutput, madeFrom } from '../programs/process.ts';
import { folderOf } from '../programs/shell/wrappers.ts';
import { literal } from '../values.ts';
import { writeTo } from './files.ts';
import { isOn, itemsOf, type Library, type Use, type Value } from './value.ts';

/** Runs an argument list, or a line for a shell. Output that is not captured goes to a file or the screen. */
function start(use: Use, command: Value | Value[], isCaptured = false): Value {
  const { process, option } = use;
  const input = option('input') ?? option('stdin');
  const nested: Nested = { cwd: folderOf(process.call, option('cwd')), ...(input && { stdin: asOutput(input) }) };
  const argv = Array.isArray(command) ? command : ['sh', '-c', process.codeIn(command)].map(literal);
  const output = process.run(argv, isCaptured, nested);
  if (!isCaptured) writeTo(use, option('stdout'), madeFrom([output]));
  if (isCaptured && output.text !== undefined)
    return { ...literal(output.text), carries: output.carries, predicted: true };
  return madeFrom(isCaptured ? [output] : []);
}

function runInPython(use: Use): Value {
  const command = use.option('args') ?? use.first;
  const isCaptured =
    /output$|^popen$/.test(use.name) ||
    isOn(use.option('capture_output')) ||
    /PIPE|DEVNULL/.test(use.option('stdout')?.name ?? '');
  return start(use, command.items ?? command, isCaptured);
}

function runInNode(use: Use): Value {
  const { process, name, first, second, option } = use;
  const argv = first.items ?? [first, ...(second.items ?? [])];
  const hasShell = /^exec(?:Sync)?$/.test(name) || isOn(option('shell'));
  return start(use, hasShell ? process.joined(argv, ' ') : argv, option('stdio')?.text !== 'inherit');
}

function evaluateCode({ machine, process, first }: Use): Value {
  return machine.run(process.codeIn(first));
}

export const commandFunctions: Library = {
  'os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen subprocess.getoutput subprocess.getstatusoutput':
    runInPython,
  'child_process.exec child_process.execFile child_process.spawn Bun.spawn execa execa.execa': runInNode,
  'os.fork': ({ machine, process }) => (machine.isEndless ? flag(process.call, 'fork-bomb') : undefined),
  'os.execv os.execvp': (use) => start(use, itemsOf(use.second)),
  'system shell_exec passthru': (use) => start(use, use.args.length > 1 ? use.args : use.first),
  'eval Function vm.runInThisContext vm.runInNewContext': evaluateCode,
  exec: (use) => (use.machine.language === 'python' ? evaluateCode(use) : runInNode(use)),
  'fetch http.get https.get axios.get axios.post urllib.request.urlopen urllib.request.Request requests.get requests.post requests.put httpx.get httpx.post URI.open Net.HTTP.get':
    ({ process, second, option }) => {
      // A key in a header or an address is being used. One in the body is being given away.
      process.send(
        option('body') ?? option('data') ?? option('files') ?? option('json') ?? (second.fields ? {} : second),
      );
      return process.download();
    },
};
