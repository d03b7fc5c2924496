import type { Rule } from '../../core/rule.ts';
import { cleanUntracked } from './git/clean.ts';
import { discardChanges } from './git/discard-changes.ts';
import { dropStash } from './git/drop-stash.ts';
import { forcePush } from './git/force-push.ts';
import { loseCommits } from './git/lose-commits.ts';
import { removeWork } from './git/remove-work.ts';
import { removeWorktree } from './git/remove-worktree.ts';
import { skipHooks } from './git/skip-hooks.ts';

/** The rules that ask git whether there is anything to lose. */
export const gitRules: Rule[] = [
  discardChanges,
  cleanUntracked,
  dropStash,
  loseCommits,
  removeWorktree,
  removeWork,
  forcePush,
  skipHooks,
];
