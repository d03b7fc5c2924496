import { join } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { upwardFrom } from '../../../lib/folders.ts';
import { regExpOf, wildcard } from '../../../lib/patterns.ts';
import { carriedBy } from '../../content.ts';
import { names } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Nested, type Output, type Program } from '../../program.ts';
import { joinedArgs, joinedOutputs, literal, textsOf } from '../../values.ts';
import { folderOf } from '../shell/wrappers.ts';
import { MANAGERS, type PackageManager } from './package-commands.ts';
import {
  type Package,
  packageAround,
  runPackageScript,
  runWithArguments,
  scriptsOf,
  workspaceAround,
  workspacesOf,
} from './package-scripts.ts';

const FOLDER = '-C --dir --prefix --cwd';

const isAmong = (word: string, list = ''): boolean => word !== '' && names(list).includes(word);

/** What follows a package's name: a version, or the end of a tarball's name or of a git URL. */
const PACKAGE_SUFFIX = /(?<=.)(?:@[^/]*|-\d[\w.-]*\.tgz|\.git(?:#.*)?)$/;

/** Runs a package's program: `npx -y tool@2 args`. */
function execute(call: Invocation, args: readonly Arg[], nested: Nested = {}): Output {
  const { operands, value } = parseOptions(args, {
    values: '-p -c -w --package --call --workspace',
    stopAtOperand: true,
  });
  const [name, ...rest] = operands;
  const source = value('-c --call');
  if (source) return call.runScript(joinedArgs([source, ...operands]).text, [], nested);
  return name ? call.run([{ ...name, text: name.text.replace(PACKAGE_SUFFIX, '') }, ...rest], nested) : {};
}

/** Yarn 2 and later has other commands than Yarn 1, and a project says which it uses. */
function managerOf(call: Invocation): PackageManager {
  if (call.program !== 'yarn') return MANAGERS[call.program as keyof typeof MANAGERS];
  const isBerry = [...upwardFrom(call.cwd ?? call.place.cwd)].some(
    (folder) =>
      call.contentOf(join(folder, '.yarnrc.yml')).text !== undefined ||
      /"packageManager"\s*:\s*"yarn@(?!1\.)/.test(call.contentOf(join(folder, 'package.json')).text ?? ''),
  );
  return isBerry ? MANAGERS.berry : MANAGERS.yarn;
}

/** A command line with the manager's options, and the words that choose packages, taken off. */
interface Request extends Pick<Parsed, 'has' | 'value' | 'operands'> {
  /** Whether `run` came before the operands. */
  isRun: boolean;
  /** The packages that are chosen: all of the workspace where this is empty. */
  filters: string[] | undefined;
}

function requestOf({ program, args }: Invocation, manager: PackageManager): Request {
  const values = `${FOLDER} ${manager.filters} ${manager.values}`;
  const parts: Parsed[] = [];
  const take = (rest: readonly Arg[], stopAtOperand = true): Arg[] => {
    parts.push(parseOptions(rest, { values, stopAtOperand }));
    return parts.at(-1)?.operands ?? [];
  };
  let operands = take(args.map((arg) => (arg.text === '-ws' ? literal('--ws') : arg)));
  let filters: string[] | undefined;
  const [first = '', second = ''] = textsOf(operands);
  if (program === 'yarn' && first === 'workspace') [filters, operands] = [[second], take(operands.slice(2))];
  else if (program === 'yarn' && first === 'workspaces' && isAmong(second, 'foreach run'))
    [filters, operands] = [[], take(operands.slice(second === 'run' ? 1 : 2))];
  else if (program === 'pnpm' && isAmong(first, 'recursive multi m'))
    [filters, operands] = [[], take(operands.slice(1))];
  // npm takes its own options anywhere before `--`.
  else if (program === 'npm' && !isAmong(first, manager.exec)) operands = take(operands, false);
  const isRun = isAmong(operands[0]?.text ?? '', manager.run);
  if (isRun) operands = take(operands.slice(1));
  const has = (options: string): boolean => parts.some((part) => part.has(options));
  const all = (options: string): Arg[] => parts.flatMap((part) => part.values(options));
  if (has(`${manager.filters} ${manager.all}`)) filters = [...(filters ?? []), ...textsOf(all(manager.filters))];
  return { operands, isRun, filters, has, value: (options) => all(options).at(-1) };
}

function packagesFor(call: Invocation, { filters, has }: Request, start: string | null | undefined): Package[] {
  if (!start) return [];
  const wantsTop = call.program === 'pnpm' && has('-w --workspace-root');
  const root = ((filters || wantsTop) && workspaceAround(start, call)) || packageAround(start, call);
  if (!root) return [];
  const members = filters ? workspacesOf(root, filters, call) : [];
  // Outside a workspace, `pnpm -r` runs the one package that there is.
  return members.length > 0 || filters?.length ? members : [root];
}

/** The script that the first operand asks for. Undefined where it is one of the manager's own commands. */
function scriptFor(word: string, { isRun }: Request, { own, shorthands = {} }: PackageManager): string | undefined {
  if (isRun) return word;
  const short = Object.keys(shorthands).find((script) => isAmong(word, shorthands[script]));
  return short ?? (own === undefined || isAmong(word, own) ? undefined : word);
}

/** The scripts of a package that a name stands for. */
function scriptsCalled(name: string, found: Package, { program }: Invocation): string[] {
  const all = Object.keys(scriptsOf(found));
  const pattern = program === 'pnpm' && /^\/.+\/$/.test(name) && regExpOf(name.slice(1, -1), '');
  if (pattern) return all.filter((script) => pattern.test(script));
  const restarts = name === 'restart' && (program === 'pnpm' || (program === 'npm' && !all.includes(name)));
  return (restarts ? ['stop', name, 'start'] : [name]).filter((script) => all.includes(script));
}

/** What one of the manager's own commands prints. Only that of `root` is known. */
function ownOutput({ args }: Invocation, verb: string, found: Package | undefined): Output {
  const isGlobal = args.some(({ text }) => isAmong(text, '-g --global'));
  return verb === 'root' && found && !isGlobal ? { text: join(found.folder, 'node_modules') } : {};
}

function analyse(call: Invocation): Output {
  const manager = managerOf(call);
  const request = requestOf(call, manager);
  const { operands, isRun, filters, has, value } = request;
  const [name, ...rest] = operands;
  const cwd = folderOf(call, value(FOLDER));
  if (call.program === 'bun' && has('-e -p --eval --print')) return call.run([literal('node'), ...call.args], { cwd });
  if (!name) return {};
  const packages = packagesFor(call, request, cwd === undefined ? call.cwd : cwd);
  const folders = filters && packages.length > 0 ? packages.map(({ folder }) => folder) : [cwd];
  const inEach = (run: (nested: Nested) => Output): Output => joinedOutputs(folders.map((each) => run({ cwd: each })));
  const verb = isRun ? '' : name.text;
  if (isAmong(verb, manager.exec)) return inEach((nested) => execute(call, rest, nested));
  if (isAmong(verb, manager.shell))
    return inEach((nested) => runWithArguments(call, rest[0]?.text ?? '', rest.slice(1), nested));
  const script = scriptFor(name.text, request, manager);
  if (script === undefined) return ownOutput(call, verb, packages[0]);
  const args = rest[0]?.text === '--' ? rest.slice(1) : rest;
  const withPreAndPost = manager.runsPreAndPost && !has('--ignore-scripts');
  const outputs = packages.flatMap((each) =>
    scriptsCalled(script, each, call).map((called) => runPackageScript(call, each, called, args, withPreAndPost)),
  );
  if (outputs.length > 0 || manager.own === undefined) return { carries: carriedBy(outputs) };
  return inEach((nested) => runUnlisted(call, name, args, nested));
}

/** Where no script has the name, all but npm run a package's program, and Bun runs a file too. */
function runUnlisted(call: Invocation, name: Arg, args: Arg[], nested: Nested): Output {
  const isFile = call.program === 'bun' && /[./]|^-$/.test(name.text);
  const interpreter = isFile ? [literal(name.text.endsWith('.sh') ? 'sh' : 'node')] : [];
  return call.run([...interpreter, name, ...args], nested);
}

function runScriptsNamed(call: Invocation, globs: readonly string[]): Output {
  const root = call.cwd ? packageAround(call.cwd, call) : undefined;
  if (!root) return {};
  const chosen = Object.keys(scriptsOf(root)).filter((name) =>
    globs.some((glob) => wildcard(glob.replace(/ .*/s, '')).test(name)),
  );
  return { carries: carriedBy(chosen.map((name) => runPackageScript(call, root, name))) };
}

export const packageManagers: Program[] = [
  defineProgram('npm pnpm yarn bun', analyse),
  defineProgram('npx pnpx bunx uvx corepack', (call) => execute(call, call.args)),
  defineProgram('npm-run-all npm-run-all2 run-s run-p', (call) =>
    runScriptsNamed(call, textsOf(parseOptions(call.args).operands)),
  ),
  defineProgram('concurrently', (call) => {
    const { operands } = parseOptions(call.args, { values: '-n -c -p -s --names --prefix --prefix-colors' });
    return { carries: carriedBy(operands.map(({ text }) => call.runScript(text.replace(/^(\w+):/, '$1 run ')))) };
  }),
];
