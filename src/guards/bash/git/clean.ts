import { resolve } from 'node:path';
import { Losses } from '../../../git/losses.ts';
import { unquoted } from '../../../git/patch.ts';
import { askGit } from '../../../git/query.ts';
import { configAt } from '../../../git/site.ts';
import type { Rule } from '../../../hooks/rule.ts';
import { allCommitted, listed, UNKNOWN_REPOSITORY } from './wording.ts';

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
    if (repo.madeBy) return;
    const report = askGit({ ...repo.folder, cwd }, ['clean', '--dry-run', ...effect.selection]) ?? '';
    const targets = [...report.matchAll(/^Would remove (.+)$/gm)].map(([, path = '']) => resolve(cwd, unquoted(path)));
    const lost = new Losses(place.env, earlier).under(targets);
    if (lost.length > 0) return `This would delete ${listed(lost, place)}, of which git has no copy`;
  },
};
