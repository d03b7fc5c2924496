import { resolve } from 'node:path';
import { workAt } from '../../../analysis/git/replay-work.ts';
import { configAt, stepsBefore } from '../../../analysis/git/site.ts';
import type { Rule } from '../../../core/rule.ts';
import type { At, Clean } from '../../../lib/git/actions.ts';
import { unquoted } from '../../../lib/git/patch.ts';
import { askGit } from '../../../lib/git/query.ts';
import { Losses } from './losses.ts';
import { allCommitted, listed, UNKNOWN_REPOSITORY } from './wording.ts';

/** What git would delete now, and the new files that the command takes out of the index first. */
function targetsOf({ site, selection, paths }: At<Clean>, cwd: string): string[] {
  const report = askGit({ ...site.repo.folder, cwd }, ['clean', '--dry-run', ...selection]) ?? '';
  const listedNow = [...report.matchAll(/^Would remove (.+)$/gm)].map(([, path = '']) => resolve(cwd, unquoted(path)));
  const unstages = !selection.includes('-X') && stepsBefore(site).some(({ kind }) => kind === 'restore');
  const files = (unstages && workAt(site, 'tracked')?.files) || [];
  const unstaged = files.filter(({ path, isAdded }) => isAdded && paths(path));
  return [...listedNow, ...unstaged.map(({ path }) => resolve(site.repo.root, path))];
}

export const cleanUntracked: Rule = {
  id: 'git-clean',
  action: 'ask',
  reason: 'git clean deletes files of which git has no copy.',
  instead: 'Delete by name the files that you made yourself, or set them all aside with git stash -u.',
  examples: {
    stops: ['git clean -fd', { command: 'git clean -fdx', ...allCommitted, when: 'with an ignored .env' }],
    passes: ['git clean -n', 'git clean -fdX dist', { command: 'git clean -fd', ...allCommitted }],
  },
  match(effect, { place }) {
    if (effect.kind !== 'clean') return;
    const { cwd, repo, earlier } = effect.site;
    if (!effect.forced && configAt(effect.site).flag('clean.requireForce') !== false) return;
    if (!cwd) return `This would delete untracked files ${UNKNOWN_REPOSITORY}`;
    const lost = repo.madeBy ? [] : new Losses(place.env, earlier, { leaves: 'tracked' }).under(targetsOf(effect, cwd));
    if (lost.length > 0) return `This would delete ${listed(lost, place)}, of which git has no copy`;
  },
};
