import { basename, relative } from 'node:path';
import type { Read } from '../../../core/effect.ts';
import { isInside } from '../../../lib/files.ts';
import { isInProject, isTemporary, realFolders, realPath } from '../../../lib/paths/paths.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { isEnvFileName } from '../../../lib/secrets/env-file.ts';
import { carriedBy, routeTo } from '../../content.ts';
import { parseOptions } from '../../options.ts';
import type { Output } from '../../program.ts';
import { scriptText } from '../../script-text.ts';
import { joinedArgs, NO_OUTPUT } from '../../values.ts';
import { unknownChange } from '../../write-scope.ts';
import type { Builtin } from '../analysis.ts';
import { unlessCycle } from '../recursion.ts';

const evaluate: Builtin = (args, shell, stdin) => {
  const source = joinedArgs(args);
  routeTo(source, 'executed');
  shell.scope.load(source.carries);
  if (!source.known) shell.analysis.emit(unknownChange('eval'), shell.scope);
  // A substitution that could not be worked out has been walked once already.
  if (!source.known && args.every(({ prefix }) => prefix === '')) return {};
  const { analysis, scope } = shell;
  const { flow } = scope;
  // In a script, the text is mostly pieced together from values that branches may or may not have set.
  scope.flow = { ...flow, isDraft: !source.known || analysis.isInScript() };
  const output = analysis.deeper('scripts', () => analysis.steps.read(source.text, shell, stdin));
  scope.flow = flow;
  return output;
};

/** A shell's profile, or what sets up a tool such as nvm, lies in a hidden part of the home folder or in the system's. */
function isInstalled(path: string, place: Place): boolean {
  if (isInProject(path, place) || isTemporary(path, place)) return false;
  const { home } = realFolders(place);
  return isInside(path, home)
    ? relative(home, path).startsWith('.')
    : /^\/(?:etc|usr|opt|nix|home\/linuxbrew)\//.test(path);
}

const source: Builtin = ([file, ...args], shell, stdin) => {
  const { analysis, scope } = shell;
  const path = file && analysis.pathOf(file, scope);
  const unread = (): Output => {
    analysis.emit(unknownChange('source'), scope);
    return {};
  };
  if (!path) return unread();
  const content = path === '/dev/stdin' ? stdin : analysis.contentOf(path, scope);
  const loaded: Read = { kind: 'read', path, to: 'used' };
  analysis.emit(loaded, scope);
  routeTo(content, 'executed');
  if (scope.traces) routeTo({ carries: [loaded] }, 'shown');
  const real = realPath(path);
  const isFollowed = path.startsWith('/dev/') || analysis.writtenPaths.has(path) || !isInstalled(real, analysis.place);
  const onDisk = scope.flow.elsewhere ? undefined : path;
  const text = isFollowed && !isEnvFileName(basename(real)) ? scriptText(content, onDisk) : undefined;
  const isScript = text !== undefined || /(?:\.\w*sh|rc|profile|activate|\/env)$/.test(real);
  scope.load(carriedBy([content, { carries: isEnvFileName(basename(real)) || !isScript ? [loaded] : [] }]));
  if (text === undefined) return isScript ? unread() : {};
  const { positional, name } = scope;
  Object.assign(scope, { name: path, positional: args.length > 0 ? args : positional });
  const read = (): Output => analysis.deeper('scripts', () => analysis.steps.read(text, shell, stdin));
  const output = analysis.within({ file: path, sources: [text] }, () => unlessCycle(path, shell, read));
  Object.assign(scope, { name, positional, hasExited: false, hasReturned: false });
  return output;
};

const jump: Builtin = (_, { analysis }) => void analysis.jumps++;

export const controlBuiltins: Record<string, Builtin> = {
  source,
  '.': source,
  eval: evaluate,
  exit: (_, { scope }) => void Object.assign(scope, { hasExited: true }),
  umask: (args) => (args.length > 0 ? undefined : {}),
  return(_, { analysis, scope }) {
    analysis.jumps++;
    scope.hasReturned = scope.hidden !== undefined;
  },
  break: jump,
  continue: jump,
  trap(args, shell) {
    const [action] = parseOptions(args).operands;
    if (action)
      shell.analysis.traps.push(() => evaluate([action], { ...shell, scope: shell.scope.subshell() }, {}) ?? NO_OUTPUT);
  },
};
