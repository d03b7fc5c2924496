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
import { mapChoices } from './scope.ts';
import { asPath, type Context, type LibraryCall, listOf, named, type Value } from './value.ts';

const ENVIRONMENT = 'os.environ';

const functions = lazy(() =>
  byName(Object.entries({ ...commandFunctions, ...dataFunctions, ...fileFunctions, ...pathFunctions })),
);
const methods = lazy(() => byName(Object.entries({ ...dataMethods, ...fileMethods, ...pathMethods })));

/** One spelling for the names that mean the same. */
function canonical(name: string): string {
  return name
    .replace(/^(?:node:|globalThis\.|builtins\.)|Sync$|\.default$/g, '')
    .replace(/^(?:fs[./]promises|fs-extra|graceful-fs|Deno)\b/, 'fs')
    .replace(/^(?:os\.path|posixpath|path\.posix)\b/, 'path')
    .replace(/^pathlib\.(?:Pure|Posix)*/, '')
    .replace(/^(?:process\.env|Bun\.env|fs\.env)$/, ENVIRONMENT);
}

export function globalNamed({ process }: Context, typed: string): Value {
  const name = canonical(typed);
  if (/^(?:true|false|True|False|None)$/.test(name)) return literal(name.toLowerCase());
  if (name === 'null' || name === 'undefined') return literal('none');
  if (name === '__dirname') return literal('.');
  if (name === ENVIRONMENT) return { ...process.variable(), name };
  if (/^(?:sys|process|Bun)\.stdin$/.test(name)) return madeFrom([process.call.stdin]);
  if (/^(?:sys|process)\.argv$/.test(name)) return listOf([madeFrom(), ...process.call.args]);
  return name.length > 100 ? madeFrom() : named(name);
}

export function imported(context: Context, module: string): Value {
  if (/^dotenv\/(?:config|load)$/.test(module)) loadEnvFile(context.process);
  return globalNamed(context, module);
}

/** The names that `from module import *` brings in, as far as they are known. */
export const exportsOf = ({ name }: Value): string[] =>
  [...functions().keys()].flatMap((key) => (key.startsWith(`${name}.`) ? key.split('.').slice(-1) : []));

export function memberOf(context: Context, owner: Value, key: Value): Value {
  const { process } = context;
  if (owner.choices) return mapChoices([owner], ([choice = key]) => memberOf(context, choice, key));
  if (owner.name === ENVIRONMENT) return process.variable(key.known ? key.text : undefined);
  if (owner.name && key.known) return globalNamed(context, `${owner.name}.${key.text}`);
  if (!owner.isPath || !owner.known) return propertyOf(owner, key);
  if (key.text === 'parent') return asPath(literal(dirname(process.call.pathOf(owner) ?? owner.text)));
  return key.text === 'name' ? literal(basename(owner.text)) : propertyOf(owner, key);
}

function propertyOf(owner: Value, key: Value): Value {
  if (owner.file && key.text === 'name') return owner.file.path;
  if (/^(?:length|size|returncode|status|status_code|ok|error)$/.test(key.text)) return madeFrom();
  if (key.text === 'stdout' || key.text === 'name')
    return owner.fields?.get(key.text) ?? { ...owner, fields: undefined };
  return owner.fields?.get(key.text) ?? owner.items?.[Number(key.text)] ?? madeFrom([owner]);
}

export function setMember(context: Context, owner: Value, key: Value, value: Value): void {
  const { process } = context;
  for (const choice of owner.choices ?? []) setMember(context, choice, key, value);
  if (owner.name === ENVIRONMENT) process.setVariable(key, value);
  else Object.assign(owner, process.extended(owner, [process.entry(key, value)]));
  owner.fields?.set(key.text, value);
}

/** Functions that are handed a key or a password to work with. */
const USES_SECRET = /sign|verify|server|connect|client|agent|context|credential|key|cert|auth|login|jwt/i;

/** An unknown function may do anything with a file's content. To hand it an environment variable is ordinary use. */
function callUnknown({ context, process, self, name, args, first, all }: LibraryCall): Value {
  const ownMethod = context.language === 'python' && !self.name && context.scope.get(name)?.apply;
  if (ownMethod) return ownMethod([self, ...args]);
  const opensFile = /^(?:read|load)(?:_|[A-Z]|$)/.test(name) && first.known;
  const given = opensFile ? [process.read(first)] : all;
  const files = USES_SECRET.test(`${self.name}.${name}`) ? {} : process.filesIn(given);
  routeTo(files, 'unknown');
  return madeFrom([self, files, { carries: carriedBy(given).filter(({ kind }) => kind === 'download') }]);
}

const isCallback = ({ apply, name = '' }: Value): boolean =>
  !!apply || /^(?:eval|print|console\.log|shutil\.\w+)$/.test(name);

/** Calls the functions among a call's arguments with its result, or with each of the result's items. */
function runCallbacks({ context, process, name, first, all }: LibraryCall, result: Value): Value {
  if (name === 'filter' && first.narrow && result.items) return listOf(result.items.flatMap(first.narrow));
  const callbacks = all.filter(isCallback);
  if (callbacks.length === 0 || (result.items && /^(?:filter|sort|sorted|find)$/.test(name))) return result;
  const answer = (given: Value): Value[] =>
    context.scope.interruptible(true, () => callbacks.map((each) => callOf(context, each, undefined, [given, given])));
  if (result.items) return listOf(process.loop(result.items, answer).flat());
  const [answered = result] = answer(result);
  return name === 'then' ? answered : madeFrom([result, answered]);
}

/** Calls `callee`, or its method, once for each choice of it and of the arguments. */
export function callOf(
  context: Context,
  callee: Value,
  method: string | undefined,
  givenArgs: Value[],
  named = new Map<string, Value>(),
): Value {
  const ownFunction = (value: Value): Value['apply'] => (method ? value.fields?.get(method) : value)?.apply;
  const own = ownFunction(callee);
  if (own) return own(givenArgs, named);
  return mapChoices([callee, ...givenArgs, ...named.values()], ([self = callee, ...all]) => {
    if (ownFunction(self)) return callOf(context, self, method, givenArgs, named);
    const args = all.slice(0, givenArgs.length);
    const [first = madeFrom(), second = madeFrom()] = args;
    const fullName = self.name ? canonical([self.name, method ?? []].flat().join('.')) : '';
    if (/^(?:require|import|__import__|importlib\.import_module)$/.test(fullName)) return imported(context, first.text);
    if (fullName === 'util.promisify') return first;
    const option = (name: string): Value | undefined =>
      all.slice(args.length)[[...named.keys()].indexOf(name)] ??
      args.findLast(({ fields }) => fields?.has(name))?.fields?.get(name);
    const name = method ?? fullName.slice(fullName.lastIndexOf('.') + 1);
    const call: LibraryCall = { context, process: context.process, name, self, args, first, second, all, option };
    const result: Value = (functions().get(fullName) ?? methods().get(method ?? '') ?? callUnknown)(call) ?? madeFrom();
    context.process.step(result, 1 + (result.items?.length ?? 0));
    return runCallbacks(call, result);
  });
}
