import { dirname, relative, resolve } from 'node:path';
import type { Effect } from '../../core/effect.ts';
import { statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { isInProject, isSamePath, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';

/** Whether a file is copied to the same, still empty, place in another worktree, perhaps one that the command adds. */
export function isWorktreeCopy(from: string, to: string, effects: readonly Effect[], place: Place): boolean {
  const source = checkoutOf(dirname(from));
  if (!source || !isInProject(realPath(source.root), place) || statOf(to)) return false;
  const inner = relative(source.root, from);
  const root = resolve(to.slice(0, -inner.length));
  if (resolve(root, inner) !== to) return false;
  // A worktree that the command adds is known by the switch to its first branch.
  const added = effects.flatMap((effect) => (effect.kind === 'switch' ? effect.site.repo : []));
  const isSame = (one: string, other: string): boolean => isSamePath(realPath(one), realPath(other));
  const checkouts = [checkoutOf(root), ...added];
  return checkouts.some((each) => each && isSame(each.root, root) && isSame(each.commonDir, source.commonDir));
}
