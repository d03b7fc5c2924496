import { basename } from 'node:path';
import { carriedBy, deliver } from '../../effects/content.ts';
import type { Read } from '../../effects/effect.ts';
import { isInProject, isTemporary, realPath } from '../../effects/paths.ts';
import { isEnvFileName } from '../../secrets/env-file.ts';
import { parseOptions } from '../options.ts';
import { joinedArgs, SILENCE } from '../values.ts';

import type { Builtin } from './builtin.ts';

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

const jump: Builtin = (_, { analysis }) => void analysis.jumps++;

export const controlBuiltins: Record<string, Builtin> = {
  source,
  '.': source,
  eval: evaluate,
  exit: (_, { scope }) => void Object.assign(scope, { hasExited: true }),
  return: jump,
  break: jump,
  continue: jump,
  trap(args, shell) {
    const [action] = parseOptions(args).operands;
    if (action)
      shell.analysis.traps.push(() => evaluate([action], { ...shell, scope: shell.scope.subshell() }, {}) ?? SILENCE);
    return undefined;
  },
};
