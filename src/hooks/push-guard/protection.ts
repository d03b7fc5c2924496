import { defaultBranchesOf } from '../../analysis/git/remote.ts';
import type { Site } from '../../lib/git/actions.ts';
import { HEADS, isKnown, knownEnds } from '../../lib/git/names.ts';
import { wildcard } from '../../lib/patterns.ts';

const WILDCARD = /[*?[]/;

export interface PushSettings {
  branches: readonly string[];
  defaultBranch: boolean;
}

/** The names and globs of the branches that are protected on a remote. */
export function protectedOn(remote: string, site: Site, settings: PushSettings): string[] {
  const listed = settings.branches.map((branch) => branch.trim().replace(HEADS, ''));
  return settings.defaultBranch ? [...listed, ...defaultBranchesOf(remote, site)] : listed;
}

export function isProtected(branch: string, globs: readonly string[]): boolean {
  return isKnown(branch) && globs.some((glob) => wildcard(glob).test(branch));
}

/** Whether a name that is known only in part, such as `fix/$TICKET`, could turn out to be protected. */
export function mayBeProtected(branch: string, globs: readonly string[]): boolean {
  if (isKnown(branch)) return false;
  const [start, end] = knownEnds(branch);
  return globs.some((glob) => {
    if (!WILDCARD.test(glob)) return glob.startsWith(start) && glob.endsWith(end);
    const [first, last] = [glob.split(WILDCARD)[0] ?? '', glob.split(/[*?\]]/).at(-1) ?? ''];
    return (first.startsWith(start) || start.startsWith(first)) && (last.endsWith(end) || end.endsWith(last));
  });
}
