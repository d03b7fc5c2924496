import { basename, join } from 'node:path';
import { workToCommitAt } from '../../../analysis/git/replay-work.ts';
import type { Rule } from '../../../core/rule.ts';
import { statOf } from '../../../lib/files.ts';
import type { At, Commit } from '../../../lib/git/actions.ts';
import type { Repository } from '../../../lib/git/repository.ts';
import { submodulesOf } from '../../../lib/git/status.ts';
import { memoize } from '../../../lib/memoize.ts';
import { firstFew } from '../../../lib/text.ts';
import { unique } from '../../../lib/values.ts';

const NAMES = ['node_modules', '.venv', 'site-packages'];
/** What only a virtualenv, a conda environment, a worktree or a clone holds. */
const MARKERS = ['pyvenv.cfg', 'bin/activate', 'conda-meta', '.git'];

/** `a`, `a/b` and `a/b/c`. The path itself counts, since git adds a worktree as one entry. */
function startsOf(path: string): string[] {
  const names = path.split('/').filter(Boolean);
  return names.map((_, place) => names.slice(0, place + 1).join('/'));
}

/** A submodule, and a folder that the last commit has too, are there on purpose. */
function isIntended(repo: Repository, folder: string): boolean {
  return (
    submodulesOf(repo).includes(folder) || repo.lines(['rev-parse', '-q', '--verify', `HEAD:${folder}`]).length > 0
  );
}

function foldersSweptIn({ site, only }: At<Commit>): string[] {
  const { repo } = site;
  const isInstalled = memoize(
    (folder: string) =>
      NAMES.includes(basename(folder)) || MARKERS.some((name) => statOf(join(repo.root, folder, name))),
  );
  const added = (workToCommitAt(site)?.files ?? []).filter(
    ({ path, head, index, isNew, isAdded }) =>
      (isNew || isAdded) && index !== head && index !== 'deleted' && (only?.(path) ?? true),
  );
  const folders = added.flatMap(({ path }) => startsOf(path).find((start) => isInstalled(start)) ?? []);
  return unique(folders).filter((folder) => !isIntended(repo, folder));
}

const virtualenv = { setup: 'mkdir env && echo "home = /usr/bin" >env/pyvenv.cfg', when: 'with a virtualenv in env/' };

export const commitDependencies: Rule = {
  id: 'commit-dependencies',
  action: 'ask',
  reason: 'A virtualenv, node_modules or worktree that is committed by accident stays in the history.',
  instead: 'Add the folder to .gitignore and unstage it, or stage your own files by name.',
  examples: {
    stops: [{ command: 'git add -A && git commit -m Fix', ...virtualenv }],
    passes: ['git add -A && git commit -m Fix', { command: 'git add src && git commit -m Fix', ...virtualenv }],
  },
  match(effect) {
    if (effect.kind !== 'commit' || !effect.site.cwd) return;
    const folders = foldersSweptIn(effect);
    if (folders.length > 0) return `This would commit installed packages or another checkout: ${firstFew(folders)}`;
  },
};
