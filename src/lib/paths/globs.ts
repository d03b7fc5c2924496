import { basename, dirname, join, posix, sep } from 'node:path';
import { expand } from 'brace-expansion';
import { relativeInside } from '../files.ts';
import { inMainCheckout } from '../git/checkout.ts';
import { gitignoreMatcher } from '../git/ignore.ts';
import type { Place } from './place.ts';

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

/** Whether a pattern that starts at some folder covers a path from that folder. */
function covers(pattern: string, path: string | undefined): boolean {
  if (path === undefined) return false;
  // With a slash at its end, it would miss the folder itself.
  const line = posix.join('/', pattern).replace(/\/$/, '') || '*';
  return gitignoreMatcher([line], process.platform !== 'linux')(path.replaceAll(sep, '/').replace(/^\/+/, ''));
}

/**
 * Whether one of a user's globs covers an absolute path. As in `.gitignore`, a glob with no slash matches a name at any
 * depth, and one that matches a folder covers what is in it. Others start at the project, at `~/`, or at `/`.
 */
export function matchesGlobs(path: string, globs: readonly string[], place: Place): boolean {
  if (globs.length === 0) return false;
  const inProject = pathInProject(path, place);
  return globs.flatMap(patternsOf).some((pattern) => {
    if (pattern.startsWith('~/')) return covers(pattern.slice(2), relativeInside(place.home, path));
    if (pattern.startsWith('**/')) return covers(pattern, inProject ?? path);
    return covers(pattern, inProject) || (/^(?:[a-z]:)?\//i.test(pattern) && covers(pattern, path));
  });
}
