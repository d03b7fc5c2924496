import { join } from 'node:path';
import { statOf } from '../../../lib/files.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Program } from '../../program.ts';
import { literal } from '../../values.ts';
import { DISCARD_ALL } from './discard.ts';
import { type Command, GitCall } from './git-call.ts';

/** Without `--force` it works only in a fresh clone, or in a repository that it has filtered before. */
export const filterRepo: Command = (git) => {
  const { has } = parseOptions(git.args, { flags: '--force --analyze --dry-run --partial --refs --help --version' });
  if (has('--analyze --dry-run -h --help --version')) return;
  if (!has('-f --force') && (git.call.elsewhere || !statOf(join(git.repo.commonDir, 'filter-repo/already_ran'))))
    return;
  const prunes = !has('--partial --refs');
  git.emit(DISCARD_ALL, { kind: 'rewrite-history', prunes });
  if (prunes) git.emit({ kind: 'unstash', entry: 'all', applies: false, drops: true });
};

/** It keeps the old commits under `refs/original`, and `--force` overwrites those of an earlier run. */
export const filterBranch: Command = (git) =>
  parseOptions(git.args).has('-f --force') ? git.emit({ kind: 'rewrite-history', prunes: false }) : undefined;

export const historyFilters: Program[] = [
  defineProgram('git-filter-repo git_filter_repo', (call) =>
    call.run([literal('git'), literal('filter-repo'), ...call.args]),
  ),
  defineProgram('bfg', (call) => {
    const { operands, options, has } = parseOptions(call.args, {
      values: `-b -B -bi -D -rt -fi -fe -p --strip-blobs-bigger-than --strip-biggest-blobs --strip-blobs-with-ids
        --delete-files --delete-folders --replace-text --convert-to-git-lfs --protect-blobs-from`,
      singleDash: true,
    });
    if (call.elsewhere || options.length === 0 || has('-h --help --version')) return;
    const git = new GitCall(call);
    return (operands[0] ? git.in(git.pathOf(operands[0])) : git).emit({ kind: 'rewrite-history', prunes: false });
  }),
];
