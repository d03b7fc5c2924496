import { workAt } from '../../../analysis/git/replay-work.ts';
import type { Rule } from '../../../core/rule.ts';
import type { At, Unstash } from '../../../lib/git/actions.ts';
import { storedStashes } from '../../../lib/git/stashes.ts';
import { UNKNOWN_REPOSITORY } from './wording.ts';

function countLost({ entry, site }: At<Unstash>): number {
  const work = workAt(site, 'tracked');
  if (!work) return 0;
  const count = work.stashes.length + storedStashes(site.repo).length;
  const places = entry === 'all' ? Array.from({ length: count }, (_, place) => place) : [entry];
  return places.filter((place) => !work.holds(work.stashAt(place))).length;
}

const stashed = { setup: 'git stash -q', when: 'with a stash' };

export const dropStash: Rule = {
  id: 'drop-stash',
  action: 'ask',
  reason: 'A stash often holds the only copy of its changes.',
  instead: 'Leave the stash where it is, or bring its changes back with git stash pop.',
  examples: {
    stops: [
      { command: 'git stash drop', ...stashed },
      { command: 'git stash clear', ...stashed },
      'git stash && git stash drop',
    ],
    passes: [
      { command: 'git stash pop', ...stashed },
      { command: 'git stash drop', setup: 'git stash -q && git stash apply -q', when: 'once it has been applied' },
    ],
  },
  match(effect) {
    if (effect.kind !== 'unstash' || effect.applies) return;
    if (!effect.site.cwd) return `This would drop stashed changes ${UNKNOWN_REPOSITORY}`;
    const lost = countLost(effect);
    if (lost > 0) return `This would drop ${lost === 1 ? 'a stash' : `${lost} stashes`} whose changes are nowhere else`;
  },
};
