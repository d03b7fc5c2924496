import type { Effect } from '../../core/effect.ts';
import { commitsLostBy } from './commits.ts';
import type { Drop } from './drop.ts';
import { stashesLostBy, stashPoppedBy } from './stashes.ts';

export type { Drop };

const discardsFiles = (effect: Effect): boolean =>
  ['restore', 'clean', 'checkout', 'remove', 'write', 'drop-checkout'].includes(effect.kind);

/** What git holds now and would no longer hold after one of a call's effects. */
export function dropsOf(effect: Effect, all: readonly Effect[]): Drop[] {
  if (!('site' in effect) || !effect.site.cwd) return [];
  if (effect.kind !== 'unstash') return commitsLostBy(effect).drops;
  if (effect.applies) return all.slice(all.indexOf(effect)).some(discardsFiles) ? stashPoppedBy(effect) : [];
  return stashesLostBy(effect).flatMap((stashes) => stashes.flatMap((stash) => (Array.isArray(stash) ? [] : stash)));
}
