import { carriedBy, deliver } from '../effects/content.ts';
import type { Arg } from '../effects/effect.ts';
import { type Parsed, parseOptions } from '../shell/options.ts';
import type { Invocation, Output, Program } from '../shell/program.ts';
import { joinedArgs, literal } from '../shell/values.ts';
import { edit } from './editors.ts';
import { names, readFile } from './operands.ts';
import { packageAround, runPackageScript } from './package-scripts.ts';
import { loadsOf } from './runners.ts';
import { analyseUnknown } from './unknown.ts';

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

const PRINTS_ENVIRONMENT =
  /\b(?:print|console\.\w+|puts|echo|dumps?)\b[^;\n]{0,200}\b(?:process\.env|environ|getenv|ENV)\b/;

function runCode(call: Invocation, code: Output, { operands, has, values }: Parsed): Output {
  deliver(code, 'executed');
  const text = code.text ?? code.draft ?? '';
  // `perl -pe` and its kin go through their files as sed does.
  if (/^(?:perl|ruby)$/.test(call.program) && has('-n -p')) return edit(call, text, operands, has('-i'));
  if (/\b(?:exec|eval)\(.{0,40}(?:stdin|readFileSync\(0)/.test(text)) deliver(call.stdin, 'executed');
  const printsEnvironment = PRINTS_ENVIRONMENT.test(has('-p --print') ? `print ${text}` : text);
  const loaded = { carries: loadsOf(call, values('--env-file --env-file-if-exists')) };
  analyseUnknown({ ...call, args: operands, stdin: code === call.stdin ? {} : call.stdin });
  return printsEnvironment ? { carries: carriedBy([loaded, { carries: call.secretsIn() }]) } : {};
}

function runFile(call: Invocation, script: Arg, args: Arg[]): Output {
  const content = readFile(call, script);
  deliver(content, 'executed');
  if (/(?:^|[\\/])(?:dist[\\/]cli\.cjs|bin[\\/]belay)$/.test(script.text)) return call.run([literal('belay'), ...args]);
  // Frameworks are known by the name of their script.
  if (/(?:^|[\\/])(?:manage\.py|artisan|console|rails)$/.test(script.text)) {
    return call.run([literal(script.text.replace(/.*[\\/]/, '')), ...args]);
  }
  return analyseUnknown({ ...call, args });
}

function interpret(call: Invocation, { code, values = '', attached }: Language): Output {
  // Node reads `-pe` as `-p`.
  const args = call.args.map((arg) => (arg.text === '-pe' && code.includes('-p') ? literal('-p') : arg));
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
  if (task && root) return runPackageScript(call, root, task.text, parsed.operands);
  if (script && script.text !== '-') return runFile(call, script, rest);
  return parsed.has('-v -V --version') ? {} : runCode(call, call.stdin, { ...parsed, operands: rest });
}

export const interpreters: Program[] = Object.entries(LANGUAGES).map(([list, language]) => ({
  names: names(list),
  analyse: (call) => interpret(call, language),
}));
