import { join } from 'node:path';
import { workAt } from '../../../analysis/git/replay-work.ts';
import type { Rule } from '../../../core/rule.ts';
import type { At, Commit } from '../../../lib/git/actions.ts';
import { plural } from '../../../lib/text.ts';
import { exceptOwnWork, type OwnWork } from '../../../workspace/authors/own-work.ts';
import { abandonsCommits, commitsLostBy, type LostCommits } from '../../../workspace/drops/commits.ts';
import { commitScope } from '../scopes.ts';
import { UNKNOWN_REPOSITORY } from './wording.ts';

function isOwnPlan({ site, amend, only }: At<Commit>, own: OwnWork): boolean {
  const taken = workAt(site, 'tracked')?.files.filter(
    ({ path, head, index }) => index !== head && (only?.(path) ?? true),
  );
  return !amend && own.isKnown() && !!taken?.every(({ path }) => own.hasFile(join(site.repo.root, path)));
}

const areOwn = ({ drops, planned }: LostCommits, own: OwnWork): boolean =>
  drops.length + planned.length > 0 && drops.every(own.hasCommits) && planned.every((plan) => isOwnPlan(plan, own));

const spike = {
  setup: 'git commit -qam Save && git switch -qc spike && git commit -q --allow-empty -m Idea && git switch -q feature',
  when: 'with commits that were never pushed',
};

export const loseCommits: Rule = {
  id: 'lose-commits',
  action: 'ask',
  scope: commitScope,
  reason: 'Commits that are on no branch, tag or remote are hard to find, and git eventually deletes them.',
  instead: 'Keep them on a branch first (git branch backup COMMIT), or undo them with git revert.',
  examples: {
    stops: [
      { command: 'git branch -D spike', ...spike },
      { command: 'git checkout -B spike origin/main', ...spike },
    ],
    passes: [
      'git reset --soft HEAD~1',
      { command: 'git branch -d spike', ...spike },
      { command: 'git branch backup spike && git branch -D spike', ...spike },
    ],
  },
  match(effect, context, call) {
    if (!('site' in effect)) return;
    if (!effect.site.cwd)
      return abandonsCommits(effect) ? `This could abandon commits ${UNKNOWN_REPOSITORY}` : undefined;
    const lost = commitsLostBy(effect);
    if (!(lost.count > 0)) return;
    const what = `This would abandon ${plural(lost.count, 'commit')} not found on any other branch, tag or remote`;
    const uncommitted = (lost.planned.length > 0 && workAt(effect.site, 'untracked')?.files) || [];
    const subjects = [
      ...lost.drops.map(({ commit }) => commit),
      ...uncommitted.map(({ path }) => join(effect.site.repo.root, path)),
    ];
    return exceptOwnWork(call, context, (own) => (areOwn(lost, own) ? undefined : { what, subjects }));
  },
};
