import { refsAt } from '../../analysis/git/replay-refs.ts';
import { workAt } from '../../analysis/git/replay-work.ts';
import type { WorkFile } from '../../analysis/git/work.ts';
import type { At, Site, Step, Unstash } from '../../lib/git/actions.ts';
import { appliesCleanly, storedStashes } from '../../lib/git/stashes.ts';
import { rangeOf } from '../../lib/git/tips.ts';
import { memoize } from '../../lib/memoize.ts';
import type { Drop } from './drop.ts';

/** A stash that exists now, or the files that the same command line stashes first. */
export type LostStash = Drop | WorkFile[];

const CHANGES_FILES = ['write', 'switch', 'merge', 'cherry-pick'];

/** Whether a pop or an apply would fail. Undefined where that depends on what the command line does first. */
function wouldFail({ entry, site }: At<Unstash>): boolean | undefined {
  const stash = entry === 'all' ? undefined : workAt(site, 'tracked')?.stashAt(entry);
  if (typeof stash !== 'number' || site.earlier().some(({ kind }) => CHANGES_FILES.includes(kind))) return undefined;
  return !appliesCleanly(site.repo, stash);
}

/** A pop or apply that fails keeps its stash. That counts where the drop may run all the same, as after `;` or `||`. */
function afterFailures({ site, followsApply }: At<Unstash>): Site {
  const fails = (step: Step): boolean => {
    if (step.kind !== 'unstash' || !step.applies) return false;
    if (step.failureIgnored || !site.certain) return wouldFail(step) ?? true;
    return !followsApply && wouldFail(step) === true;
  };
  return { ...site, earlier: () => site.earlier().filter((step) => !fails(step)) };
}

function dropOf(place: number, site: Site): Drop {
  const { repo } = site;
  const commit = storedStashes(repo)[place]?.id ?? '';
  const refs = refsAt(site);
  refs.headOf(repo);
  refs.tips.delete('refs/stash');
  const range = rangeOf({ revisions: [commit], planned: [] }, refs.reach());
  return { kind: 'stash', commit, commonDir: repo.commonDir, range };
}

function lostAt(entry: Unstash['entry'], site: Site): LostStash[] {
  const work = workAt(site, 'tracked');
  if (!work) return [];
  const count = work.stashes.length + storedStashes(site.repo).length;
  const places = entry === 'all' ? Array.from({ length: count }, (_, place) => place) : [entry];
  return places
    .map((place) => work.stashAt(place))
    .filter((stash) => !work.holds(stash))
    .map((stash) => (typeof stash === 'number' ? dropOf(stash, site) : stash));
}

/** The stash that a pop takes from the list. Its changes are then in the files alone. */
export function stashPoppedBy({ applies, drops, entry, site }: At<Unstash>): Drop[] {
  const stash = applies && drops && entry !== 'all' ? workAt(site, 'tracked')?.stashAt(entry) : undefined;
  return typeof stash === 'number' && storedStashes(site.repo)[stash] ? [dropOf(stash, site)] : [];
}

/** The stashes that a drop or a clear would lose: one list if the pops before it succeed, and one if they fail. */
export const stashesLostBy = memoize((effect: At<Unstash>): LostStash[][] =>
  effect.applies ? [] : [effect.site, afterFailures(effect)].map((site) => lostAt(effect.entry, site)),
);
