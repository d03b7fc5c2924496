import { join, relative, sep } from 'node:path';
import { minimatch } from 'minimatch';
import { relativeInside } from '../files.ts';
import { lazy } from '../memoize.ts';
import { absolutePath, isSamePath } from '../paths/paths.ts';
import { wildcard } from '../patterns.ts';

/** Whether a command applies to a file, given by its path from the top of the working tree. */
export type Pathspec = (path: string) => boolean;

export const everything: Pathspec = () => true;

/** A path as git writes it: from the top of the working tree, with forward slashes and composed accents. */
export function pathIn(root: string, path: string): string {
  const name = (relativeInside(root, path) ?? relative(root, path)).replaceAll(sep, '/');
  return name === name.normalize() || !isSamePath(join(root, name), join(root, name.normalize()))
    ? name
    : name.normalize();
}

/** Whether `path` is `folder` or lies in it, both as git writes them. */
export function isUnder(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

function splitMagic(typed: string): { magic: string[]; pattern: string } {
  const [prefix = '', long, short = ''] = /^:(?:\(([^)]*)\)|([/!^]*):?)/.exec(typed) ?? [];
  const magic = long?.split(',') ?? [...short].map((sign) => (sign === '/' ? 'top' : 'exclude'));
  return { magic, pattern: typed.slice(prefix.length) };
}

function matcherOf(pattern: string, magic: string[]): Pathspec {
  const fold = (text: string): string => (magic.includes('icase') ? text.toLowerCase() : text);
  const literally: Pathspec = (path) => isUnder(fold(path), fold(pattern));
  if (magic.includes('literal') || !/[*?[]/.test(pattern)) return literally;
  // Only under the `glob` magic does a wildcard stop at a slash.
  const options = { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true };
  const glob = lazy(() => wildcard(fold(pattern)));
  return (path) =>
    literally(path) ||
    (magic.includes('glob') ? minimatch(fold(path), fold(pattern), options) : glob().test(fold(path)));
}

/** Reads pathspecs as gitglossary describes them. None at all stands for every file. */
export function pathspecOf(typed: readonly string[], cwd: string, root: string): Pathspec {
  const included: Pathspec[] = [];
  const excluded: Pathspec[] = [];
  for (const { magic, pattern } of typed.map(splitMagic)) {
    const fromTop = pathIn(root, absolutePath(pattern, magic.includes('top') ? root : cwd));
    (magic.includes('exclude') ? excluded : included).push(matcherOf(fromTop, magic));
  }
  return (path) =>
    (included.length === 0 || included.some((matches) => matches(path))) && !excluded.some((matches) => matches(path));
}
