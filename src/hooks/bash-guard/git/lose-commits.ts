import { PushPlan } from '../../../analysis/git/push-plan.ts';
import { applyToRefs, refsAt } from '../../../analysis/git/replay-refs.ts';
import { stepsBefore } from '../../../analysis/git/site.ts';
import type { Rule } from '../../../core/rule.ts';
import type { At, GitEffect, Push, SetRef, Site } from '../../../lib/git/actions.ts';
import { isMergedInto } from '../../../lib/git/merged.ts';
import { branchIn, HEADS, isKnown, REMOTES } from '../../../lib/git/names.ts';
import type { Refs } from '../../../lib/git/refs.ts';
import { countBeyond } from '../../../lib/git/tips.ts';
import { plural } from '../../../lib/text.ts';
import { orUndefined } from '../../../lib/values.ts';
import { type OwnWork, ownWorkOf } from '../../undo/own-work/own-work.ts';
import { areOwnCommits } from './own-work.ts';
import { UNKNOWN_REPOSITORY } from './wording.ts';

/** Each takes a few runs of git. */
const MOST_BRANCHES = 5;

/** Whether a squash or a rebase has put all the changes of the dropped commits on a ref that stays. */
function areMerged({ repo }: Site, before: Refs, after: Refs): boolean {
  const [reached, held] = [before.reach(), after.reach()];
  const gone = reached.revisions.filter((revision) => !held.revisions.includes(revision));
  if (reached.planned.length > held.planned.length || gone.length > MOST_BRANCHES) return false;
  return gone.length > 0 && gone.every((tip) => orUndefined(() => isMergedInto(repo, tip, held)));
}

/** How many commits no ref would reach after a change to the refs, or 0 if all are the agent's own. */
function countDropped(site: Site, change: (refs: Refs) => void, own?: OwnWork): number {
  const refs = refsAt(site);
  for (const step of stepsBefore(site)) if (step.kind === 'push') applyPush(step, refs);
  // A detached HEAD holds commits too.
  refs.headOf(site.repo);
  const before = refs.copy();
  change(refs);
  const count = countBeyond(site.repo, before.reach(), refs.reach());
  if (count > 0 && areMerged(site, before, refs)) return 0;
  return count > 0 && own && areOwnCommits(site.repo, before, refs, own) ? 0 : count;
}

function applyPush(push: At<Push>, refs: Refs): void {
  const plan = new PushPlan(push);
  for (const { source, destination } of plan.updates()) {
    const mirror = `${REMOTES}${plan.remote}/${branchIn(destination) ?? destination}`;
    if (source) refs.tips.set(mirror, plan.refs.tipOf(source, push.site.repo));
    else refs.tips.delete(mirror);
  }
}

/** A name that could not be worked out may be that of any branch. */
function deleteAnyBranch({ site, mayBeCurrent }: At<SetRef>, refs: Refs): void {
  const kept = mayBeCurrent ? undefined : refs.headOf(site.repo).ref;
  for (const ref of refs.namesUnder(HEADS)) if (ref !== kept) refs.tips.delete(ref);
}

function countLost(effect: GitEffect, own: OwnWork): number {
  const { site } = effect;
  // Only a detached HEAD can leave commits behind by a switch.
  if (effect.kind === 'switch' && refsAt(site).branchOf(site.repo) !== undefined) return 0;
  if (effect.kind === 'push') {
    const deletes = new PushPlan(effect).updates().some(({ source }) => !source);
    return deletes ? countDropped(site, (refs) => applyPush(effect, refs)) : 0;
  }
  if (effect.kind === 'expire-reflog')
    return Number(site.repo.ask(['rev-list', '--count', '--reflog', '--not', '--all']));
  const isBlind = effect.kind === 'set-ref' && effect.to === undefined && !isKnown(effect.ref);
  return countDropped(site, (refs) => (isBlind ? deleteAnyBranch(effect, refs) : applyToRefs(effect, refs)), own);
}

const spike = {
  setup: 'git commit -qam Save && git switch -qc spike && git commit -q --allow-empty -m Idea && git switch -q feature',
  when: 'with commits that were never pushed',
};

export const loseCommits: Rule = {
  id: 'lose-commits',
  action: 'ask',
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
    const abandons = effect.kind === 'set-ref' ? effect.abandons : effect.kind === 'expire-reflog';
    if (!effect.site.cwd) return abandons ? `This could abandon commits ${UNKNOWN_REPOSITORY}` : undefined;
    const lost =
      abandons || ['switch', 'rename-branch', 'push'].includes(effect.kind)
        ? countLost(effect, ownWorkOf(call, context))
        : 0;
    if (lost > 0) return `This would abandon ${plural(lost, 'commit')} not found on any other branch, tag or remote`;
  },
};
