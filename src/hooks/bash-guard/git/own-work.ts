import { join } from 'node:path';
import { refsAt } from '../../../analysis/git/replay-refs.ts';
import { workAt } from '../../../analysis/git/replay-work.ts';
import type { WorkFile } from '../../../analysis/git/work.ts';
import type { At, Commit, Site } from '../../../lib/git/actions.ts';
import { branchIn } from '../../../lib/git/names.ts';
import type { Refs } from '../../../lib/git/refs.ts';
import type { Repository } from '../../../lib/git/repository.ts';
import { storedStashes } from '../../../lib/git/stashes.ts';
import { countBeyond, rangeOf } from '../../../lib/git/tips.ts';
import type { OwnWork } from '../../undo/own-work/own-work.ts';

export function isOwnChange({ path }: WorkFile, repo: Repository, own: OwnWork): boolean {
  return own.hasFile(join(repo.root, path));
}

/** `stash` is what the command line stashes, or the place of an entry on disk. */
export function isOwnStash(stash: WorkFile[] | number, site: Site, own: OwnWork): boolean {
  const { repo } = site;
  if (typeof stash !== 'number') return stash.every((file) => isOwnChange(file, repo, own));
  const commit = storedStashes(repo)[stash]?.id ?? '';
  const refs = refsAt(site);
  refs.headOf(repo);
  refs.tips.delete('refs/stash');
  const range = rangeOf({ revisions: [commit], planned: [] }, refs.reach());
  return own.hasCommits({ kind: 'stash', commit, commonDir: repo.commonDir, range });
}

function isOwnPlan({ site, amend, only }: At<Commit>, own: OwnWork): boolean {
  const taken = workAt(site, 'tracked')?.files.filter(
    ({ path, head, index }) => index !== head && (only?.(path) ?? true),
  );
  return !amend && own.isKnown() && !!taken?.every((file) => isOwnChange(file, site.repo, own));
}

/** Whether all the commits that a change to the refs leaves behind are the agent's. */
export function areOwnCommits(repo: Repository, before: Refs, after: Refs, own: OwnWork): boolean {
  const [reached, held] = [before.reach(), after.reach()];
  const answers = reached.revisions.map((revision) => {
    const tip = { revisions: [revision], planned: [] };
    if (countBeyond(repo, tip, held) === 0) return true;
    const commit = repo.require(['rev-parse', '--verify', revision]).trim();
    const branch = [...before.tips].flatMap(
      ([ref, { revisions }]) => (revisions.includes(revision) && branchIn(ref)) || [],
    )[0];
    return own.hasCommits({ kind: 'commit', commit, branch, commonDir: repo.commonDir, range: rangeOf(tip, held) });
  });
  return answers.every(Boolean) && reached.planned.every((plan) => held.planned.includes(plan) || isOwnPlan(plan, own));
}
