import { refsAt } from '../../../analysis/git/replay-refs.ts';
import type { Rule } from '../../../core/rule.ts';
import { plural } from '../../../lib/text.ts';
import { UNKNOWN_REPOSITORY } from './wording.ts';

const FILTER = 'git filter-repo --force --invert-paths --path docs';

export const rewriteHistory: Rule = {
  id: 'rewrite-history',
  action: 'ask',
  reason: 'A forced filter replaces the commits, and what it removes from those that were never pushed is lost.',
  instead: 'Filter a fresh clone, which needs no --force, and leave this repository as it is.',
  examples: {
    stops: [{ command: FILTER, setup: 'git commit -qam Save', when: 'with commits that were never pushed' }],
    passes: [
      'git filter-repo --analyze',
      { command: FILTER, setup: 'git commit -qam Save && git push -q --all', when: 'with every commit pushed' },
    ],
  },
  match(effect) {
    if (effect.kind !== 'rewrite-history') return;
    const { site } = effect;
    if (!site.cwd) return `This would rewrite the history ${UNKNOWN_REPOSITORY}`;
    const unpushed = Number(site.repo.ask(['rev-list', '--count', '--branches', '--not', '--remotes']) ?? 0);
    const count = unpushed + refsAt(site).reach().planned.length;
    if (count > 0) return `This would rewrite the history, including ${plural(count, 'commit')} that no remote holds`;
  },
};
