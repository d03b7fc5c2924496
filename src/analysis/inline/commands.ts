import { flag } from '../operands.ts';
import type { Nested } from '../program.ts';
import { asOutput, madeFrom } from '../programs/process.ts';
import { noteRequest } from '../programs/services/requests.ts';
import { folderOf } from '../programs/shell/wrappers.ts';
import { literal } from '../values.ts';
import { writeTo } from './files.ts';
import { isOn, itemsOf, type Library, type LibraryCall, type Value } from './value.ts';

/** Runs an argument list, or a line for a shell. Output that is not captured goes to a file or the screen. */
function start(call: LibraryCall, command: Value | Value[], isCaptured = false): Value {
  const { process, option } = call;
  const input = option('input') ?? option('stdin');
  const nested: Nested = { cwd: folderOf(process.call, option('cwd')), ...(input && { stdin: asOutput(input) }) };
  const argv = Array.isArray(command) ? command : ['sh', '-c', process.codeIn(command)].map(literal);
  const output = process.run(argv, isCaptured, nested);
  if (!isCaptured) writeTo(call, option('stdout'), madeFrom([output]));
  if (isCaptured && output.text !== undefined)
    return { ...literal(output.text), carries: output.carries, predicted: true };
  return madeFrom(isCaptured ? [output] : []);
}

function runInPython(call: LibraryCall): Value {
  const command = call.option('args') ?? call.first;
  const isCaptured =
    /output$|^popen$/.test(call.name) ||
    isOn(call.option('capture_output')) ||
    /PIPE|DEVNULL/.test(call.option('stdout')?.name ?? '');
  return start(call, command.items ?? command, isCaptured);
}

function runInNode(call: LibraryCall): Value {
  const { process, name, first, second, option } = call;
  const argv = first.items ?? [first, ...(second.items ?? [])];
  const hasShell = /^exec(?:Sync)?$/.test(name) || isOn(option('shell'));
  return start(call, hasShell ? process.joined(argv, ' ') : argv, option('stdio')?.text !== 'inherit');
}

function evaluateCode({ context, process, first }: LibraryCall): Value {
  return context.run(process.codeIn(first));
}

export const commandFunctions: Library = {
  'os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen subprocess.getoutput subprocess.getstatusoutput':
    runInPython,
  'child_process.exec child_process.execFile child_process.spawn Bun.spawn execa execa.execa': runInNode,
  'os.fork': ({ context, process }) => (context.isEndless ? flag(process.call, 'fork-bomb') : undefined),
  'os.execv os.execvp': (call) => start(call, itemsOf(call.second)),
  'eval Function vm.runInThisContext vm.runInNewContext': evaluateCode,
  exec: (call) => (call.context.language === 'python' ? evaluateCode(call) : runInNode(call)),
  'fetch http.get https.get axios.get axios.post urllib.request.urlopen urllib.request.Request requests.get requests.post requests.put httpx.get httpx.post requests.delete httpx.delete axios.delete':
    ({ process, name, first, second, option }) => {
      if (first.known) noteRequest(process.call, option('method')?.text ?? name, first.text);
      // A key in a header or an address is being used. One in the body is being given away.
      process.send(
        option('body') ?? option('data') ?? option('files') ?? option('json') ?? (second.fields ? {} : second),
      );
      return process.download();
    },
};
