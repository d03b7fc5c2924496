import type { Arg } from '../../core/effect.ts';
import { routeTo } from '../content.ts';
import { names, readFile } from '../operands.ts';
import { type Parsed, parseOptions } from '../options.ts';
import type { Invocation, Output, Program } from '../program.ts';
import { edit } from '../programs/files/editors.ts';
import { Process } from '../programs/process.ts';
import { selectedDatabase } from '../programs/services/selected-database.ts';
import { asksForDenoTask, runDenoTask } from '../programs/tasks/deno-tasks.ts';
import { packageAround, runPackageScript } from '../programs/tasks/package-scripts.ts';
import { analyseUnknown } from '../programs/unknown.ts';
import { joinedArgs, literal } from '../values.ts';
import { noteCloudCalls } from './cloud-calls.ts';
import { noteDatabaseCalls } from './database-calls.ts';
import { runInline } from './index.ts';
import type { Context } from './value.ts';

interface Language {
  /** The options whose value is the program. */
  code: string;
  /** Its other options that take a value. */
  values?: string;
  attached?: string;
}

const LANGUAGES: Record<string, Language> = {
  'python pypy py': { code: '-c', values: '-m -W -X' },
  'node nodejs tsx ts-node deno': {
    code: '-e -p --eval --print',
    values: '-r -C --require --import --loader --input-type --env-file --env-file-if-exists --run',
  },
  'perl ruby': { code: '-e -E', values: '-I -r', attached: '-i -M -m -F' },
  php: { code: '-r', values: '-d -c -S' },
  'lua Rscript osascript': { code: '-e' },
  'fish csh tcsh': { code: '-c' },
};

function languageOf(program: string): Context['language'] | undefined {
  if (program.startsWith('py')) return 'python';
  if (/^(?:node|ts|deno)/.test(program)) return 'javascript';
  return /^(?:perl|php|ruby)/.test(program) ? 'other' : undefined;
}

function runCode(call: Invocation, source: Output, { operands, has, values }: Parsed): Output {
  routeTo(source, 'executed');
  const code = source.text ?? source.draft;
  const language = languageOf(call.program);
  // `perl -pe` and the like go through their files as sed does.
  if (/^(?:perl|ruby)$/.test(call.program) && has('-n -p')) {
    const isPlain =
      call.program === 'perl' && call.args.every(({ text, known }) => known && /^(?!-)|^-p?[ie]?$/.test(text));
    return edit(call, code ?? '', operands, has('-i'), isPlain ? 'perl' : undefined);
  }
  const inner = { ...call, args: operands, stdin: source === call.stdin ? {} : call.stdin };
  const unknown = analyseUnknown(inner);
  if (!language || code === undefined) return unknown;
  if (language !== 'other') noteCloudCalls(call, code, language);
  const syntax = language === 'python' || call.program === 'ruby' ? 'python' : 'javascript';
  noteDatabaseCalls(call, code, syntax, () => selectedDatabase({ ...call, args: [] }));
  const preloadsDotenv = values('-r --require --import').some(({ text }) => text.startsWith('dotenv/'));
  const envFiles = preloadsDotenv ? [literal('.env')] : values('--env-file --env-file-if-exists');
  const process = new Process(inner);
  process.load(envFiles.map((file) => process.read(file)));
  const last = runInline(process, language, code);
  if (has('-p --print')) process.print([last]);
  return process.output;
}

function runFile(call: Invocation, script: Arg, parsed: Parsed): Output {
  const args = parsed.operands;
  const content = readFile(call, script);
  routeTo(content, 'executed');
  // Its text is not followed, but counts as part of a script that starts it.
  if (call.earlier.at(-1)?.script) call.within({ file: script.text, sources: [content.text ?? ''] }, () => undefined);
  // Other packages have a dist/cli.cjs too.
  const isBelaysBundle = /(?:^|[\\/])dist[\\/]cli\.cjs$/.test(script.text) && /belay/i.test(content.text ?? 'belay');
  if (isBelaysBundle || /(?:^|[\\/])belay$/.test(script.text)) return call.run([literal('belay'), ...args]);
  // Frameworks are known by the name of their script.
  if (/(?:^|[\\/])(?:manage\.py|artisan|console|rails|git-filter-repo)$/.test(script.text)) {
    return call.run([literal(script.text.replace(/.*[\\/]/, '')), ...args]);
  }
  // A script that the same line has just written is read like a one-liner.
  return call.wasWritten(call.pathOf(script)) ? runCode(call, content, parsed) : analyseUnknown({ ...call, args });
}

/** Node reads `-pe` as `-p`, and Deno has subcommands for what Node does by flags. */
function asNodeArguments({ program, args }: Invocation): Arg[] {
  const [verb, ...rest] = args;
  if (program === 'deno' && verb?.text === 'run') return rest;
  if (program === 'deno' && verb?.text === 'eval') return [...rest.slice(0, -1), literal('-e'), ...rest.slice(-1)];
  return args.map((arg) => (arg.text === '-pe' ? literal('-p') : arg));
}

function interpret(call: Invocation, { code, values = '', attached }: Language): Output {
  if (asksForDenoTask(call)) return runDenoTask(call, call.args.slice(1));
  const args = code.includes('-p') ? asNodeArguments(call) : call.args;
  const module = call.program.startsWith('py') ? args.findIndex(({ text }) => text === '-m') : -1;
  const parsed = parseOptions(module < 0 ? args : args.slice(0, module + 2), {
    values: `${code} ${values}`,
    attached,
    stopAtOperand: true,
  });
  const [script, ...rest] = parsed.operands;
  if (parsed.has(code)) return runCode(call, joinedArgs(parsed.values(code), '\n'), parsed);
  if (module >= 0 && !script) return call.run(args.slice(module + 1));
  const task = parsed.value('--run');
  const root = task && call.cwd ? packageAround(call.cwd, call) : undefined;
  if (task && root) return runPackageScript(call, root, task.text, parsed.operands, false);
  if (script && script.text !== '-') return runFile(call, script, { ...parsed, operands: rest });
  return parsed.has('-v -V --version') ? {} : runCode(call, call.stdin, { ...parsed, operands: rest });
}

export const interpreters: Program[] = Object.entries(LANGUAGES).map(([list, language]) => ({
  names: names(list),
  analyse: (call) => interpret(call, language),
}));
