import { basename, dirname, join, posix, sep } from 'node:path';
import { expand } from 'brace-expansion';
import { relativeInside } from '../files.ts';
import { inMainCheckout } from '../git/checkout.ts';
import { gitignoreMatcher } from '../git/ignore.ts';
import { memoize } from '../memoize.ts';
import type { Place } from './place.ts';
import { ignoresCase } from './spelling.ts';

/** A path as seen from the top of the project, or of the project's worktree that holds it. Undefined outside them. */
export function pathInProject(path: string, place: Place): string | undefined {
  const inMain = join(inMainCheckout(dirname(path)), basename(path));
  const paths = place.roots.flatMap((root) => relativeInside(root, inMain) ?? []);
  return paths[0]?.replaceAll(sep, '/');
}

const escapeBrackets = (text: string): string => text.replace(/\\?([[\]])/g, '\\$1');

/**
 * The patterns that a user's glob stands for. `{a,b}` and `@(a|b)` are expanded, and `[id]` is read both as a set of
 * characters and as itself. A backslash separates folders, as on Windows, except in `\[id\]`.
 */
function patternsOf(glob: string): string[] {
  const withBraces = glob.replace(/@\(([^()]*\|[^()]*)\)/g, (_, choices) => `{${choices.replaceAll('|', ',')}}`);
  const rewritten = withBraces.replace(/((?:\\\[)+[^\\/]*(?:\\\])+)|(\[+[^[\]\\/{},]*\]+)|\\/g, (_, escaped, set) =>
    set ? `{${set},${escapeBrackets(set)}}` : (escaped ?? '/'),
  );
  const isName = !/^~\/|\/./.test(rewritten);
  return (rewritten.includes('{') ? expand(rewritten) : [rewritten])
    .filter(Boolean)
    .map((each) => (isName ? `**/${each}` : each));
}

/** Tests a path, from the folder at which a pattern starts. */
function matcherOf(pattern: string): (path: string | undefined, anyCase: () => boolean) => boolean {
  // With a slash at its end, it would miss the folder itself.
  const line = posix.join('/', pattern.normalize()).replace(/\/$/, '') || '*';
  const [exactly, inAnyCase] = [gitignoreMatcher([line]), gitignoreMatcher([line], true)];
  return (path, anyCase) => {
    const name = path?.normalize().replaceAll(sep, '/').replace(/^\/+/, '');
    return name !== undefined && inAnyCase(name) && (exactly(name) || anyCase());
  };
}

const compiled = memoize((globs: readonly string[]) =>
  globs.flatMap(patternsOf).map((pattern) => ({ pattern, covers: matcherOf(pattern.replace(/^~\//, '')) })),
);

/**
 * Whether one of a user's globs covers an absolute path. As in `.gitignore`, a glob with no slash matches a name at any
 * depth, and one that matches a folder covers what is in it. Others start at the project, at `~/`, or at `/`.
 */
export function matchesGlobs(path: string, globs: readonly string[], place: Place): boolean {
  if (globs.length === 0) return false;
  const inProject = pathInProject(path, place);
  const anyCase = (): boolean => ignoresCase(dirname(path), basename(path));
  return compiled(globs).some(({ pattern, covers }) => {
    if (pattern.startsWith('~/')) return covers(relativeInside(place.home, path), anyCase);
    if (pattern.startsWith('**/')) return covers(inProject ?? path, anyCase);
    return covers(inProject, anyCase) || (/^(?:[a-z]:)?\//i.test(pattern) && covers(path, anyCase));
  });
}
