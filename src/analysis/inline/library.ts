import { basename, dirname } from 'node:path';
import { lazy } from '../../lib/memoize.ts';
import { carriedBy, routeTo } from '../content.ts';
import { byName } from '../handlers.ts';
import { madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { commandFunctions } from './commands.ts';
import { dataFunctions, dataMethods, loadEnvFile } from './data.ts';
import { fileFunctions, fileMethods } from './files.ts';
import { pathFunctions, pathMethods } from './paths.ts';
import { asPath, listOf, type Machine, named, type Use, type Value } from './value.ts';

const ENVIRONMENT = 'os.environ';

const functions = lazy(() =>
  byName([commandFunctions, dataFunctions, fileFunctions, pathFunctions].flatMap((library) => Object.entries(library))),
);
const methods = lazy(() =>
  byName([dataMethods, fileMethods, pathMethods].flatMap((library) => Object.entries(library))),
);

/** One spelling for the names that mean the same. */
function canonical(name: string): string {
  return name
    .replace(/^(?:node:|globalThis\.|builtins\.)|Sync$|\.default$/g, '')
    .replace(/^(?:fs[./]promises|fs-extra|graceful-fs|Deno)\b/, 'fs')
    .replace(/^(?:os\.path|posixpath|path\.posix)\b/, 'path')
    .replace(/^pathlib\.(?:Pure|Posix)*/, '')
    .replace(/^(?:process\.env|Bun\.env|fs\.env|\$?ENV)$/, ENVIRONMENT);
}

export function globalNamed({ process }: Machine, typed: string): Value {
  const name = canonical(typed);
  if (/^(?:true|false|True|False|None)$/.test(name)) return literal(name.toLowerCase());
  if (name === '__dirname') return literal('.');
  if (name === 'Dir.home') return process.variable('HOME');
  if (name === ENVIRONMENT) return { ...process.variable(), name };
  if (/^(?:(?:sys|process|Bun)\.stdin|STDIN)$/.test(name)) return madeFrom([process.call.stdin]);
  if (/^(?:sys|process)\.argv$/.test(name)) return listOf([madeFrom(), ...process.call.args]);
  return name.length > 100 ? madeFrom() : named(name);
}

export function imported(machine: Machine, module: string): Value {
  if (/^dotenv\/(?:config|load)$/.test(module)) loadEnvFile(machine.process);
  return globalNamed(machine, module);
}

export function memberOf(machine: Machine, owner: Value, key: Value): Value {
  const { process } = machine;
  if (owner.name === ENVIRONMENT) return process.variable(key.known ? key.text : undefined);
  if (owner.name && key.known) return globalNamed(machine, `${owner.name}.${key.text}`);
  if (owner.isPath && owner.known && key.text === 'parent')
    return asPath(literal(dirname(process.call.pathOf(owner) ?? owner.text)));
  if (owner.isPath && owner.known && key.text === 'name') return literal(basename(owner.text));
  if (owner.file && key.text === 'name') return owner.file.path;
  if (/^(?:length|size|returncode|status|status_code|ok|error)$/.test(key.text)) return madeFrom();
  if (key.text === 'stdout' || key.text === 'name')
    return owner.fields?.get(key.text) ?? { ...owner, fields: undefined };
  return owner.fields?.get(key.text) ?? owner.items?.[Number(key.text)] ?? madeFrom([owner]);
}

export function setMember({ process }: Machine, owner: Value, key: Value, value: Value): void {
  if (owner.name === ENVIRONMENT) process.setVariable(key, value);
  else Object.assign(owner, process.extended(owner, [process.entry(key, value)]));
  owner.fields?.set(key.text, value);
}

/** Functions that are handed a key or a password to work with. */
const USES_SECRET = /sign|verify|server|connect|client|agent|context|credential|key|cert|auth|login|jwt/i;

/** Any other that Belay knows nothing of may do anything with a file's content. Using a variable is what it is for. */
function callUnknown({ machine, process, self, name, args, first, all }: Use): Value {
  const ownMethod = machine.language === 'python' && !self.name && machine.variables.get(name)?.apply;
  if (ownMethod) return ownMethod([self, ...args]);
  const opensFile = /^(?:read|load)(?:_|[A-Z]|$)/.test(name) && first.known;
  const given = opensFile ? [process.read(first)] : all;
  const files = USES_SECRET.test(`${self.name}.${name}`) ? {} : process.filesIn(given);
  routeTo(files, 'unknown');
  return madeFrom([self, files, { carries: carriedBy(given).filter(({ kind }) => kind === 'download') }]);
}

/** Calls `callee`, or its method. Functions among the arguments are then called with the result. */
export function callOf(
  machine: Machine,
  callee: Value,
  method: string | undefined,
  args: Value[],
  options = new Map<string, Value>(),
): Value {
  const { process } = machine;
  const own = (method ? callee.fields?.get(method) : callee)?.apply;
  if (own) return own(args, options);
  const [first = madeFrom(), second = madeFrom()] = args;
  const fullName = callee.name ? canonical(method ? `${callee.name}.${method}` : callee.name) : '';
  if (/^(?:require|import|__import__|importlib\.import_module)$/.test(fullName)) return imported(machine, first.text);
  if (fullName === 'util.promisify') return first;
  const all = [...args, ...options.values()];
  const option = (name: string): Value | undefined =>
    options.get(name) ?? args.findLast(({ fields }) => fields?.has(name))?.fields?.get(name);
  const name = method ?? fullName.slice(fullName.lastIndexOf('.') + 1);
  const use: Use = { machine, process, name, self: callee, args, first, second, all, option };
  const act = functions().get(fullName) ?? methods().get(method ?? '') ?? callUnknown;
  const result: Value = act(use) ?? madeFrom();
  process.step(result, 1 + (result.items?.length ?? 0));
  const isCallback = (arg: Value): boolean =>
    !!arg.apply || /^(?:eval|print|console\.log|shutil\.\w+)$/.test(arg.name ?? '');
  const narrow = args[0]?.narrow;
  if (name === 'filter' && narrow && result.items) return listOf(result.items.flatMap(narrow));
  const callbacks = all.filter(isCallback);
  if (callbacks.length === 0) return result;
  const answer = (given: Value): Value[] =>
    callbacks.map((callback) => callOf(machine, callback, undefined, [given, given]));
  if (result.items)
    return /^(?:filter|sort|sorted|find)$/.test(name) ? result : listOf(process.loop(result.items, answer).flat());
  const [answered = result] = answer(result);
  return name === 'then' ? answered : madeFrom([result, answered]);
}
