import { refsAt } from '../../../analysis/git/replay-refs.ts';
import type { Rule } from '../../../core/rule.ts';
import { plural } from '../../../lib/text.ts';
import { commitScope } from '../scopes.ts';
import { UNKNOWN_REPOSITORY } from './wording.ts';

const FILTER = 'git filter-repo --force --invert-paths --path docs';

export const rewriteHistory: Rule = {
  id: 'rewrite-history',
  action: 'ask',
  scope: commitScope,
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
    const unpushed = site.repo.ask(['rev-list', '--branches', '--not', '--remotes'])?.match(/\w+/g) ?? [];
    const planned = refsAt(site).reach().planned.length;
    if (unpushed.length + planned === 0) return;
    return {
      what: `This would rewrite the history, including ${plural(unpushed.length + planned, 'commit')} that no remote holds`,
      subjects: planned > 0 ? undefined : unpushed,
    };
  },
};
