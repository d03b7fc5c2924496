import { basename, dirname, join, relative, sep } from 'node:path';
import { minimatch } from 'minimatch';
import { isInside } from '../files.ts';
import { inMainCheckout } from '../git/checkout.ts';
import type { Place } from './place.ts';

const slashed = (path: string): string => path.replaceAll(sep, '/');

/** A path as seen from the top of the project, or of the project's worktree that holds it. Undefined outside them. */
export function pathInProject(path: string, place: Place): string | undefined {
  const inMain = join(inMainCheckout(dirname(path)), basename(path));
  const root = place.roots.find((candidate) => isInside(inMain, candidate));
  return root && slashed(relative(root, inMain));
}

function covers(path: string, glob: string): boolean {
  const options = { dot: true, nonegate: true, nocomment: true, nocase: process.platform !== 'linux' };
  return minimatch(path, glob, options) || minimatch(path, `${glob}/**`, options);
}

/**
 * Whether one of a user's globs covers an absolute path. As in `.gitignore`, a glob with no slash matches a name at any
 * depth, and one that matches a folder covers what is in it. Others start at the project, at `~/`, or at `/`.
 */
export function matchesGlobs(path: string, globs: readonly string[], place: Place): boolean {
  if (globs.length === 0) return false;
  const absolute = slashed(path);
  const inProject = pathInProject(path, place);
  return globs.some((typed) => {
    const glob = typed.replaceAll('\\', '/').replace(/(?<=.)\/$/, '');
    if (glob.startsWith('~/')) return covers(slashed(relative(place.home, path)), glob.slice(2));
    if (!glob.includes('/')) return covers(inProject ?? absolute, `**/${glob}`);
    return covers(absolute, glob) || (inProject !== undefined && covers(inProject, glob.replace(/^\.?\//, '')));
  });
}
