import type { Effect } from '../../core/effect.ts';
import { commitsLostBy } from './commits.ts';
import type { Drop } from './drop.ts';
import { stashesLostBy } from './stashes.ts';

export type { Drop };

/** What git holds now and would no longer hold after an effect. */
export function dropsOf(effect: Effect): Drop[] {
  if (!('site' in effect) || !effect.site.cwd) return [];
  if (effect.kind !== 'unstash') return commitsLostBy(effect).drops;
  return stashesLostBy(effect).flatMap((stashes) => stashes.flatMap((stash) => (Array.isArray(stash) ? [] : stash)));
}
