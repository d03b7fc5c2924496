import { extname } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { statOf } from '../../../lib/files.ts';
import { bareName } from '../../../lib/paths/system.ts';
import { routeTo } from '../../content.ts';
import { names, readFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation, Output, Program } from '../../program.ts';
import { scriptText } from '../../script-text.ts';
import { literal, NO_OUTPUT } from '../../values.ts';

const SHELLS = names('sh bash zsh dash ksh ash mksh');

/** A file that names no interpreter is a shell script, unless its name says otherwise. */
const INTERPRETERS: Record<string, string> = {
  ...{ '.py': 'python', '.pyw': 'python', '.rb': 'ruby', '.pl': 'perl', '.php': 'php', '.ps1': 'pwsh' },
  ...Object.fromEntries(names('.js .cjs .mjs .ts .cts .mts .tsx').map((ending) => [ending, 'node'])),
};

/** A shell refuses to run a source file or a text that backticks in a message have turned into a command. */
const isDocument = (path: string): boolean =>
  !/^(?:|\.\w*sh)$/.test(extname(path)) && !INTERPRETERS[extname(path)] && !((statOf(path)?.mode ?? 0) & 0o111);

/** Walks shell source that came from an argument, a file or a pipe. */
function runSource(call: Invocation, source: Output, args: Arg[], name?: string): Output {
  routeTo(source, 'executed');
  const text = source.text ?? source.draft;
  return text === undefined
    ? {}
    : call.runScript(text, args, { name, stdin: source === call.stdin ? NO_OUTPUT : undefined });
}

export const shells: Program = {
  names: SHELLS,
  analyse(call) {
    const args = call.args.map((arg) =>
      /^\+[a-zA-Z]+$/.test(arg.text) ? literal(arg.text.replace(/[n+]/g, '-')) : arg,
    );
    const { operands, has } = parseOptions(args, { values: '-o -O --rcfile --init-file', stopAtOperand: true });
    const [first, ...rest] = operands;
    if (has('-n --version --help')) return {};
    if (has('-c') && first) {
      // A substitution that could not be worked out has been walked once already.
      const source = first.known || first.prefix !== '' ? first : { carries: first.carries };
      return runSource(call, source, rest.slice(1), rest[0]?.text);
    }
    if (has('-s') || !first) return runSource(call, call.stdin, operands);
    call.emit({ kind: 'run', program: bareName(first.text), args: rest, cwd: call.cwd });
    const script = readFile(call, first);
    // A trace prints each line that is run.
    if (has('-x -v')) routeTo(script, 'shown');
    const file = call.elsewhere ? undefined : call.pathOf(first);
    const text = scriptText(script, file);
    const run = (): Output => runSource(call, text === script.text ? script : { text }, rest, first.text);
    return file ? call.within({ file, sources: [] }, run) : run();
  },
};

/** Runs a file that is named by its path, if it is a script. Undefined for any other program. */
export function runLocalScript(name: Arg, call: Invocation): Output | undefined {
  const path = name.text.includes('/') ? call.pathOf(name) : undefined;
  if (!path) return undefined;
  // What a package or the system installed is known by its name, if at all.
  const isInstalled = /^\/(?:usr\/(?:local\/)?)?s?bin\/|[\\/](?:node_modules|\.?venv)[\\/]/.test(path);
  if (isInstalled && !call.wasWritten(path)) return undefined;
  const content = call.contentOf(path);
  if (path.endsWith('.sh')) routeTo(content, 'executed');
  const text = scriptText(content, call.elsewhere ? undefined : path);
  // A shell takes a file for a compiled program only where its first line is binary.
  if (!text || /^[^\n]*\0/.test(text)) return undefined;
  if (!text.startsWith('#!') && !call.wasWritten(path) && isDocument(path)) return undefined;
  const interpreter =
    /^#!\s*(?:\S*\/)?(?:(?:env|busybox)\s+(?:(?:-\S+|\w+=\S*)\s+)*(?:\S*\/)?)?([\w.-]+)/.exec(text)?.[1] ??
    INTERPRETERS[extname(path)] ??
    'sh';
  if (SHELLS.includes(interpreter))
    return call.within({ file: path, sources: [] }, () => call.runScript(text, call.args, { name: name.text }));
  // Its text is not followed, but counts as part of a script that starts it.
  return call.wasWritten(path)
    ? call.run([literal(interpreter), name, ...call.args])
    : call.within({ file: path, sources: [text] }, () => undefined);
}
