import { PushPlan } from '../../analysis/git/push-plan.ts';
import { applyToRefs, refsAt } from '../../analysis/git/replay-refs.ts';
import { stepsBefore } from '../../analysis/git/site.ts';
import type { At, Commit, GitEffect, Push, SetRef, Site } from '../../lib/git/actions.ts';
import { isMergedInto } from '../../lib/git/merged.ts';
import { branchIn, HEADS, isKnown, REMOTES } from '../../lib/git/names.ts';
import type { Refs } from '../../lib/git/refs.ts';
import { countBeyond, rangeOf } from '../../lib/git/tips.ts';
import { memoize } from '../../lib/memoize.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Drop } from './drop.ts';

/** The commits that no ref would reach after a git command. */
export interface LostCommits {
  count: number;
  /** Those that exist now. Commits that only a reflog or a remote holds are counted, but not listed. */
  drops: Drop[];
  /** Those that the same command line makes first. */
  planned: At<Commit>[];
}

const NONE: LostCommits = { count: 0, drops: [], planned: [] };

/** Each takes a few runs of git. */
const MOST_BRANCHES = 5;

/** Whether a squash or a rebase has put all the changes of the dropped commits on a ref that stays. */
function areMerged({ repo }: Site, before: Refs, after: Refs): boolean {
  const [reached, held] = [before.reach(), after.reach()];
  const gone = reached.revisions.filter((revision) => !held.revisions.includes(revision));
  if (reached.planned.length > held.planned.length || gone.length > MOST_BRANCHES) return false;
  return gone.length > 0 && gone.every((tip) => orUndefined(() => isMergedInto(repo, tip, held)));
}

function dropsBetween({ repo }: Site, before: Refs, after: Refs): Drop[] {
  const held = after.reach();
  return before.reach().revisions.flatMap((revision) => {
    const tip = { revisions: [revision], planned: [] };
    if (held.revisions.includes(revision) || countBeyond(repo, tip, held) === 0) return [];
    const commit = repo.require(['rev-parse', '--verify', revision]).trim();
    const [branch] = [...before.tips].flatMap(
      ([ref, { revisions }]) => (revisions.includes(revision) && branchIn(ref)) || [],
    );
    return { kind: 'commit', commit, branch, commonDir: repo.commonDir, range: rangeOf(tip, held) };
  });
}

function lostThrough(site: Site, change: (refs: Refs) => void): LostCommits {
  const refs = refsAt(site);
  for (const step of stepsBefore(site)) if (step.kind === 'push') applyPush(step, refs);
  // A detached HEAD holds commits too.
  refs.headOf(site.repo);
  const before = refs.copy();
  change(refs);
  const count = countBeyond(site.repo, before.reach(), refs.reach());
  if (count === 0 || areMerged(site, before, refs)) return NONE;
  const planned = before.reach().planned.filter((plan) => !refs.reach().planned.includes(plan));
  return { count, drops: dropsBetween(site, before, refs), planned };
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

export const abandonsCommits = (effect: GitEffect): boolean =>
  effect.kind === 'set-ref' ? !!effect.abandons : effect.kind === 'expire-reflog';

export const commitsLostBy = memoize((effect: GitEffect): LostCommits => {
  const { site } = effect;
  if (!abandonsCommits(effect) && !['switch', 'rename-branch', 'push'].includes(effect.kind)) return NONE;
  // Only a detached HEAD can leave commits behind by a switch.
  if (effect.kind === 'switch' && refsAt(site).branchOf(site.repo) !== undefined) return NONE;
  if (effect.kind === 'push') {
    const deletes = new PushPlan(effect).updates().some(({ source }) => !source);
    return deletes ? { ...NONE, count: lostThrough(site, (refs) => applyPush(effect, refs)).count } : NONE;
  }
  if (effect.kind === 'expire-reflog')
    return { ...NONE, count: Number(site.repo.ask(['rev-list', '--count', '--reflog', '--not', '--all'])) };
  const isBlind = effect.kind === 'set-ref' && effect.to === undefined && !isKnown(effect.ref);
  return lostThrough(site, (refs) => (isBlind ? deleteAnyBranch(effect, refs) : applyToRefs(effect, refs)));
});
