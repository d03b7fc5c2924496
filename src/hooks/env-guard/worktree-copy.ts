import { dirname, relative, resolve } from 'node:path';
import type { Effect } from '../../core/effect.ts';
import { statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { isInProject, isSamePath, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';

function addsWorktree(effect: Effect, root: string): boolean {
  if (effect.kind !== 'run' || effect.program !== 'git') return false;
  const words = effect.args.map(({ text }) => text);
  return words.join(' ').includes('worktree add') && words.some((word) => resolve(effect.cwd ?? '/', word) === root);
}

/** Whether a file is copied to the same, still empty, place in another worktree, perhaps one that the line adds. */
export function isWorktreeCopy(from: string, to: string, effects: readonly Effect[], place: Place): boolean {
  const source = checkoutOf(dirname(from));
  if (!source || !isInProject(realPath(source.root), place) || statOf(to)) return false;
  const way = relative(source.root, from);
  const root = resolve(to.slice(0, -way.length));
  if (resolve(root, way) !== to) return false;
  const target = checkoutOf(root);
  const isWorktree = target?.root === root && isSamePath(realPath(target.commonDir), realPath(source.commonDir));
  return isWorktree || effects.some((effect) => addsWorktree(effect, root));
}
