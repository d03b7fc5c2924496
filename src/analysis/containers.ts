import { join, posix } from 'node:path';
import type { Arg, Effect, Hazard } from '../core/effect.ts';
import { shellPath } from '../lib/paths/paths.ts';
import { escapeGlob, expandGlob, hasWildcard } from './glob.ts';
import { literal } from './values.ts';

export interface Mount {
  /** The path in the container. */
  target: string;
  /** The folder of this machine, for a bind mount. */
  source?: string;
  /** The name, for a volume. */
  volume?: string;
}

export interface Container {
  name?: string;
  mounts: Mount[];
  /** It is made for this command, so only its mounts hold anything that could be lost. */
  isNew: boolean;
}

const isUnder = (path: string, folder: string): boolean => `${path}/`.startsWith(folder.replace(/\/?$/, '/'));

const mountOf = (path: string, { mounts }: Container): Mount | undefined =>
  mounts.filter(({ target }) => isUnder(path, target)).sort((a, b) => b.target.length - a.target.length)[0];

function hostPathOf(path: string, container: Container): string | undefined {
  const mount = mountOf(path, container);
  return mount?.source && join(mount.source, posix.relative(mount.target, path));
}

/** The programs whose whole work is on the files that they are given. */
const ON_FILES = /^(?:rm|rimraf|unlink|shred|truncate|find|mv|rsync|git)$/;

export interface OnHost {
  args: Arg[];
  cwd: string | undefined;
  /** The arguments of an `rm` without those that lie in a bind mount, if it has others. */
  rest?: Arg[];
}

function argsOnHost(arg: Arg, cwd: string | undefined, container: Container): Arg[] | undefined {
  const path = posix.resolve(cwd ?? '/', (arg.known ? arg.text : arg.prefix) ?? '');
  const { source, target = '/' } = ((arg.known || arg.prefix) && mountOf(path, container)) || {};
  if (!source) return undefined;
  const inside = posix.relative(target, path);
  const onHost = join(source, inside);
  const slash = arg.text.endsWith('/') ? '/' : '';
  if (!arg.known) return [{ ...arg, prefix: onHost + (arg.prefix?.endsWith('/') ? '/' : '') }];
  if (!hasWildcard(arg.text)) return [{ ...arg, text: onHost + slash }];
  const via = arg.text.endsWith('/*') || arg.text === '*' ? 'star' : 'glob';
  return expandGlob(`${escapeGlob(shellPath(source))}/${inside}`, source).map((text) => ({ ...literal(text), via }));
}

/** The same command in this machine's paths, if it works on files in a container's bind mounts. */
export function onHost(
  program: string,
  args: Arg[],
  cwd: string | undefined,
  container: Container,
): OnHost | undefined {
  if (!ON_FILES.test(program)) return undefined;
  const folder = cwd && hostPathOf(cwd, container);
  const isPath = ({ text }: Arg): boolean => (program === 'rm' ? !text.startsWith('-') : text.startsWith('/'));
  const moved = new Map(args.filter(isPath).map((arg) => [arg, argsOnHost(arg, cwd, container)]));
  const others = [...moved.keys()].filter((arg) => !moved.get(arg));
  if (others.length > 0 && program !== 'rm') return undefined;
  if (others.length === moved.size && (!folder || program === 'rm')) return undefined;
  return {
    args: args.flatMap((arg) => (moved.has(arg) ? (moved.get(arg) ?? []) : arg)),
    cwd: folder,
    rest: others.length > 0 ? args.filter((arg) => !moved.get(arg)) : undefined,
  };
}

/** Where databases and applications keep their data. */
const DATA_FOLDER =
  /^\/(?:var\/lib(?:\/(?!apt|dpkg|apk|rpm|yum|dnf)|$)|bitnami\b|mnt\/)|\/(?:(?:pg|app|user)?data|db|databases?|uploads?|media|storage|backups?|volumes?)(?:\/\*|$)|^\/data\/|\/(?:pgdata|uploads|storage\/app)\//;
const SCRATCH = /\/(?:\.?cache|te?mp|logs?|node_modules|__pycache__|dist|build|\.next|vendor)(?:\/|$)/;

/** The data that an effect in a container destroys: a volume's content, or a data folder of one that is in use. */
export function dataLossIn(effect: Effect, container: Container = { mounts: [], isNew: false }): Hazard | undefined {
  const loss = (path: string, target = container.name): Hazard => ({
    kind: 'hazard',
    hazard: 'destroy-data',
    detail: `removing ${path} in a container`,
    target,
  });
  if (effect.kind === 'hazard')
    return effect.hazard === 'unknown-removal' && !container.isNew && /DATA/.test(effect.detail)
      ? loss(effect.detail)
      : undefined;
  if (effect.kind !== 'remove' || effect.movedTo || !(effect.recursive || effect.recursiveFlag)) return undefined;
  const path = effect.path.replaceAll('\\', '/').replace(/^[a-z]:/i, '');
  if (SCRATCH.test(path)) return undefined;
  const volume = mountOf(path, container)?.volume;
  return volume || (!container.isNew && DATA_FOLDER.test(path)) ? loss(path, volume) : undefined;
}
