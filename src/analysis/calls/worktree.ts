import type { Effect } from '../../core/effect.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import type { Place } from '../../lib/paths/place.ts';
import { effectsOfShell } from '../bash/index.ts';
import type { Start } from '../program.ts';

const DISCARD = 'branch=$(git branch --show-current); git worktree remove --force "$PWD"; git branch -D "$branch"';

/** An agent's own tool for discarding its worktree is judged as the git commands that do the same. */
export function effectsOfDiscardedWorktree(place: Place, start: Start): Effect[] {
  const root = checkoutOf(place.cwd)?.root;
  return root ? effectsOfShell(DISCARD, { ...place, cwd: root }, start) : [];
}
