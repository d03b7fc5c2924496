import { join } from 'node:path';
import { carriedBy } from '../effects/content.ts';
import type { Arg } from '../effects/effect.ts';
import { parseOptions } from '../shell/options.ts';
import type { Invocation, Nested, Output, Program } from '../shell/program.ts';
import { joinedArgs, literal, textsOf } from '../shell/values.ts';
import { wildcard } from '../support/patterns.ts';
import { names } from './operands.ts';
import { packageAround, runPackageScript, scriptsOf, workspacesOf } from './package-scripts.ts';
import { folderOf } from './wrappers.ts';

const FOLDER = '-C --dir --prefix --cwd';
const FILTER = '-F --filter --workspace';

/** What npm runs without `run`, and the other names that it has for that. */
const NPM_SHORTHANDS: Record<string, string> = {
  t: 'test',
  test: 'test',
  start: 'start',
  stop: 'stop',
  restart: 'restart',
};
const OWN_COMMANDS = names(
  'install i ci add remove rm uninstall update up upgrade link unlink why list ls info view init create config',
);

/** Runs a package's program: `npx -y tool@2 args`. */
function execute(call: Invocation, args: readonly Arg[], nested: Nested = {}): Output {
  const { operands, value } = parseOptions(args, {
    values: '-p -c -w --package --call --workspace',
    stopAtOperand: true,
  });
  const [name, ...rest] = operands;
  const source = value('-c --call');
  if (source) return call.runScript(joinedArgs([source, ...operands]).text, [], nested);
  return name ? call.run([{ ...name, text: name.text.replace(/(?<=.)@[^/]*$/, '') }, ...rest], nested) : {};
}

function manage(call: Invocation): Output {
  const isNpm = call.program === 'npm';
  const filter = isNpm ? `${FILTER} -w` : FILTER;
  const values = `${FOLDER} ${filter} --loglevel --reporter`;
  const leading = parseOptions(call.args, { values, stopAtOperand: true });
  // npm takes its own options anywhere before `--`.
  const { value, values: all, has, operands } = isNpm ? parseOptions(call.args, { values }) : leading;
  const filters = textsOf(all(filter));
  if (operands[0]?.text === 'workspace') filters.push(...textsOf(operands.splice(0, 2).slice(1)));
  const cwd = folderOf(call, value(FOLDER));
  const [verb = 'install'] = textsOf(operands);
  if (/^(?:exec|x|dlx)$/.test(verb)) return execute(call, (isNpm ? leading.operands : operands).slice(1), { cwd });

  const start = cwd === undefined ? call.cwd : cwd;
  const root = start ? packageAround(start, call) : undefined;
  const isRun = /^run(?:-script)?$/.test(verb);
  const [name, ...rest] = isRun ? parseOptions(operands.slice(1), { stopAtOperand: true }).operands : operands;
  const script = isNpm && !isRun ? NPM_SHORTHANDS[verb] : name?.text;
  const spreads = filters.length > 0 || has('-r --recursive --workspaces');
  const packages = root ? (spreads ? workspacesOf(root, filters, call) : [root]) : [];
  if (verb === 'root' && root && !has('-g --global')) return { text: join(root.folder, 'node_modules') };
  if (!script || OWN_COMMANDS.includes(verb)) return {};
  const args = rest[0]?.text === '--' ? rest.slice(1) : rest;
  const outputs = packages.map((each) => runPackageScript(call, each, script, args));
  const isScript = packages.some((each) => Object.hasOwn(scriptsOf(each), script));
  if (isScript || isNpm || !name) return { carries: carriedBy(outputs) };
  // The others run a package's program where no script has the name, and bun runs a file too.
  return call.run(call.program === 'bun' ? [literal('node'), ...call.args.slice(+isRun)] : [name, ...args], { cwd });
}

function runScriptsNamed(call: Invocation, globs: readonly string[]): Output {
  const root = call.cwd ? packageAround(call.cwd, call) : undefined;
  if (!root) return {};
  const chosen = Object.keys(scriptsOf(root)).filter((name) => globs.some((glob) => wildcard(glob).test(name)));
  return { carries: carriedBy(chosen.map((name) => runPackageScript(call, root, name))) };
}

export const packageManagers: Program[] = [
  { names: names('npm pnpm yarn bun'), analyse: manage },
  { names: names('npx pnpx bunx uvx corepack'), analyse: (call) => execute(call, call.args) },
  {
    names: names('npm-run-all run-s run-p'),
    analyse: (call) => runScriptsNamed(call, textsOf(parseOptions(call.args).operands)),
  },
  {
    names: ['concurrently'],
    analyse(call) {
      const { operands } = parseOptions(call.args, { values: '-n -c -p -s --names --prefix --prefix-colors' });
      return { carries: carriedBy(operands.map(({ text }) => call.runScript(text.replace(/^(\w+):/, '$1 run ')))) };
    },
  },
];
