import { basename } from 'node:path';
import { carriedBy, deliver } from '../effects/content.ts';
import type { Arg, Read } from '../effects/effect.ts';
import { isInProject, isTemporary, realPath } from '../effects/paths.ts';
import { isEnvFileName } from '../secrets/env-file.ts';
import type { Shell } from './analysis.ts';
import { parseOptions } from './options.ts';
import type { Output } from './program.ts';
import { joinedArgs, linesOf, literal, SILENCE, sliceOf, unknown } from './values.ts';
import { forgetCounters, secretsIn, valuesOf } from './variables.ts';

/** A command that changes the shell itself, and so cannot be a program's module. */
type Builtin = (args: Arg[], shell: Shell, stdin: Output) => Output | undefined;

function moveTo(folder: string | undefined, { scope }: Shell): undefined {
  scope.set('OLDPWD', { values: [scope.cwd === undefined ? unknown('$OLDPWD') : literal(scope.cwd)] });
  scope.cwd = folder;
}

const cd: Builtin = (args, shell) => {
  const [typed] = parseOptions(args).operands;
  if (typed?.text === '') return undefined;
  const target = typed && typed.text !== '-' ? typed : valuesOf(typed ? 'OLDPWD' : 'HOME', shell)[0];
  return moveTo(target && shell.analysis.pathOf(target, shell.scope), shell);
};

const pushd: Builtin = (args, shell, stdin) => {
  shell.scope.folderStack = [...shell.scope.folderStack, shell.scope.cwd];
  return args.length > 0 ? cd(args, shell, stdin) : moveTo(undefined, shell);
};

const popd: Builtin = (_, shell) => {
  const { folderStack } = shell.scope;
  shell.scope.folderStack = folderStack.slice(0, -1);
  return folderStack.length > 0 ? moveTo(folderStack.at(-1), shell) : undefined;
};

/** `export`, `declare` and their kin. Assignments that were typed out are made already, and stand as bare names. */
function declare(exports: boolean): Builtin {
  return (args, shell) => {
    const { operands, has } = parseOptions(args);
    if (operands.length === 0) return has('-f -F') ? {} : { carries: secretsIn(undefined, shell) };
    if (has('-p')) return { carries: operands.flatMap(({ text }) => secretsIn(text, shell)) };
    for (const operand of operands) {
      const [, name, equals] = /^(\w+)(=|$)/.exec(operand.text) ?? [];
      if (!name) shell.scope.load(operand.carries);
      if (name && equals) shell.scope.set(name, { values: [sliceOf(operand, name.length + 1)] });
      if (name && (exports || has('-x'))) shell.scope.export(name);
    }
    return undefined;
  };
}

const set: Builtin = (args, shell) => {
  if (args.length === 0) return { carries: secretsIn(undefined, shell) };
  const { operands, dashesAt, has, value } = parseOptions(args, { values: '-o', stopAtOperand: true });
  shell.scope.stopsOnError ||= has('-e') || value('-o')?.text === 'errexit';
  shell.scope.traces ||= has('-x -v') || value('-o')?.text === 'xtrace';
  if (args.some(({ text }) => /^\+\w*x/.test(text))) shell.scope.traces = false;
  if (dashesAt !== undefined || /^[^+]/.test(operands[0]?.text ?? '')) shell.scope.positional = operands;
  return undefined;
};

const read: Builtin = (args, { scope }, stdin) => {
  const { operands, values } = parseOptions(args, { values: '-a -d -i -n -N -p -t -u' });
  const names = [...operands, ...values('-a')].map(({ text }) => text);
  const lines = names.length <= 1 && !scope.now.repeats ? linesOf(stdin.text ?? '') : [];
  // Split at `=`, the first field of an env file's line is only a name.
  const nameOnly = names.length > 1 && scope.get('IFS')?.values[0]?.text === '=' ? names[0] : undefined;
  for (const name of names.length > 0 ? names : ['REPLY']) {
    const value = lines.length === 1 && lines[0] ? literal(lines[0].trim()) : unknown(`$${name}`);
    scope.set(name, { values: [{ ...value, carries: name === nameOnly ? undefined : stdin.carries, via: stdin.via }] });
  }
  return undefined;
};

const mapfile: Builtin = (args, { scope }, { text, carries, via }) => {
  const name = parseOptions(args, { values: '-d -n -O -s -u -C -c' }).operands[0]?.text ?? 'MAPFILE';
  const lines = text === undefined ? [unknown(`$${name}`)] : linesOf(text).map(literal);
  scope.set(name, { values: lines.map((line) => ({ ...line, carries, via })), isArray: true });
  return undefined;
};

const evaluate: Builtin = (args, shell, stdin) => {
  const source = joinedArgs(args);
  deliver(source, 'executed');
  shell.scope.load(source.carries);
  // A substitution that could not be worked out has been walked once already.
  if (!source.known && args.every(({ prefix }) => prefix === '')) return {};
  const { analysis, scope } = shell;
  const { now } = scope;
  scope.now = { ...now, isDraft: !source.known };
  const output = analysis.deeper('scripts', () => analysis.steps.read(source.text, shell, stdin));
  scope.now = now;
  return output;
};

const source: Builtin = ([file, ...args], shell, stdin) => {
  const { analysis, scope } = shell;
  const path = file && analysis.pathOf(file, scope);
  if (!path || analysis.running.has(path)) return {};
  const content = path === '/dev/stdin' ? stdin : analysis.contentOf(path, scope);
  const loaded: Read = { kind: 'read', path, to: 'used' };
  analysis.emit(loaded, scope);
  deliver(content, 'executed');
  if (scope.traces) deliver({ carries: [loaded] }, 'shown');
  // What sets up a tool, such as nvm.sh, is not the project's own script.
  const real = realPath(path);
  const isLocal = path.startsWith('/dev/') || isInProject(real, analysis.place) || isTemporary(real, analysis.place);
  const text = isLocal && !isEnvFileName(basename(real)) ? content.text : undefined;
  const isScript = text !== undefined || /(?:\.\w*sh|rc|profile|activate|\/env)$/.test(real);
  scope.load(carriedBy([content, { carries: isEnvFileName(basename(real)) || !isScript ? [loaded] : [] }]));
  if (text === undefined) return {};
  const { positional, name } = scope;
  Object.assign(scope, { name: path, positional: args.length > 0 ? args : positional });
  analysis.running.set(path, scope.now.forks);
  const output = analysis.deeper('scripts', () => analysis.steps.read(text, shell, {}));
  analysis.running.delete(path);
  Object.assign(scope, { name, positional, hasExited: false });
  return output;
};

const BUILTINS: Record<string, Builtin> = {
  cd,
  pushd,
  popd,
  set,
  read,
  mapfile,
  readarray: mapfile,
  source,
  '.': source,
  eval: evaluate,
  export: declare(true),
  declare: declare(false),
  typeset: declare(false),
  local: declare(false),
  readonly: declare(false),
  let: (args, shell) => void forgetCounters(joinedArgs(args).text, shell),
  exit: (_, { scope }) => void Object.assign(scope, { hasExited: true }),
  return: (_, { analysis }) => void analysis.returns++,
  getopts([, name], { scope }) {
    for (const each of [name?.text ?? '_', 'OPTARG']) scope.set(each, { values: [unknown(`$${each}`)] });
    return undefined;
  },
  unset(args, { scope }) {
    for (const { text } of parseOptions(args).operands) scope.set(text, { values: [literal('')] });
    return undefined;
  },
  shift([count = literal('1')], { scope }) {
    scope.positional = count.known && !scope.now.repeats ? scope.positional?.slice(Number(count.text)) : undefined;
    return undefined;
  },
  trap(args, shell) {
    const [action] = parseOptions(args).operands;
    if (action)
      shell.analysis.traps.push(() => evaluate([action], { ...shell, scope: shell.scope.subshell() }, {}) ?? SILENCE);
    return undefined;
  },
};

export function builtinNamed(name: string): Builtin | undefined {
  return Object.hasOwn(BUILTINS, name) ? BUILTINS[name] : undefined;
}
