import type { Rule } from '../../../core/rule.ts';
import { Losses } from './losses.ts';
import { listed } from './wording.ts';

const worktree = 'git worktree add -q -b spike ../spike';

export const removeWorktree: Rule = {
  id: 'remove-worktree',
  action: 'ask',
  reason: 'Removing a worktree or submodule by force deletes its uncommitted work.',
  instead: 'Commit or stash the work there, then remove it without --force.',
  examples: {
    stops: [
      {
        command: 'git worktree remove --force ../spike',
        setup: `${worktree} && echo idea >../spike/notes.md`,
        when: 'with a new file in it',
      },
    ],
    passes: [{ command: 'git worktree remove --force ../spike', setup: worktree, when: 'with no changes in it' }],
  },
  match(effect, { place }) {
    if (effect.kind !== 'drop-checkout') return;
    const paths = effect.paths();
    if (!paths) return 'This would remove by force a worktree that could not be worked out';
    // Git deletes ignored files without --force too.
    const lost = new Losses(place.env, effect.site.earlier, { leaves: 'ignored' }).under(paths);
    if (lost.length > 0) return `This would delete the uncommitted work in ${listed(lost, place)}`;
  },
};
