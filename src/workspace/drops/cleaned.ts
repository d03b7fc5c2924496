import { resolve } from 'node:path';
import { workAt } from '../../analysis/git/replay-work.ts';
import { configAt, stepsBefore } from '../../analysis/git/site.ts';
import type { At, Clean } from '../../lib/git/actions.ts';
import { unquoted } from '../../lib/git/patch.ts';
import { askGit } from '../../lib/git/query.ts';
import { memoize } from '../../lib/memoize.ts';

export const isForced = ({ forced, site }: At<Clean>): boolean =>
  forced || configAt(site).flag('clean.requireForce') === false;

/** What `git clean` would delete now, and the new files that the command takes out of the index first. */
export const pathsCleanedBy = memoize(({ site, selection, paths }: At<Clean>): string[] => {
  const { cwd, repo } = site;
  if (!cwd || repo.madeBy) return [];
  const report = askGit({ ...repo.folder, cwd }, ['clean', '--dry-run', ...selection]) ?? '';
  const listedNow = [...report.matchAll(/^Would remove (.+)$/gm)].map(([, path = '']) => resolve(cwd, unquoted(path)));
  const unstages = !selection.includes('-X') && stepsBefore(site).some(({ kind }) => kind === 'restore');
  const files = (unstages && workAt(site, 'tracked')?.files) || [];
  const unstaged = files.filter(({ path, isAdded }) => isAdded && paths(path));
  return [...listedNow, ...unstaged.map(({ path }) => resolve(repo.root, path))];
});
