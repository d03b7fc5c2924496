import { lazy } from '../../../lib/memoize.ts';
import { names } from '../../operands.ts';
import { describe, forEachRef, lsFiles, revParse, symbolicRef } from './answers.ts';
import { branch, tag, updateRef } from './branch.ts';
import { checkout, gitSwitch } from './checkout.ts';
import { commit } from './commit.ts';
import { config, remote } from './config.ts';
import { clone, init, worktree } from './create.ts';
import { checkoutIndex, clean, readTree, reset, restore } from './discard.ts';
import { filterBranch, filterRepo } from './filter.ts';
import type { Command } from './git-call.ts';
import { am, cherryPick, merge, pull, rebase } from './merge.ts';
import { bisect, submodule } from './nested.ts';
import { push, subtree } from './push.ts';
import { reflog } from './reflog.ts';
import { archive, blame, catFile, credential, diff, grep, log, show } from './show.ts';
import { add, apply, hashObject, mv, rm, updateIndex } from './stage.ts';
import { stash } from './stash.ts';

/** No alias can replace a command of git's own, so for these there is no need to look for one. */
const WITHOUT_EFFECTS = `bundle check-attr check-ignore check-ref-format cherry commit-tree
  count-objects fetch format-patch fsck gc help lfs ls-remote ls-tree maintenance merge-base
  merge-tree mergetool name-rev notes prune range-diff repack rerere rev-list revert shortlog show-branch show-ref
  sparse-checkout status var verify-commit verify-tag version write-tree`;

const commands = lazy(() => {
  const table: Record<string, Command> = {
    ...{ add, am, apply, archive, bisect, blame, branch, checkout, clean, clone, commit, config, credential },
    ...{ describe, diff, grep, init, log, merge, mv, pull, push, rebase, reflog, remote, reset, restore, rm },
    ...{ show, stash, submodule, subtree, tag, worktree },
    annotate: blame,
    'cat-file': catFile,
    'checkout-index': checkoutIndex,
    'cherry-pick': cherryPick,
    'filter-branch': filterBranch,
    'filter-repo': filterRepo,
    'for-each-ref': forEachRef,
    'hash-object': hashObject,
    'ls-files': lsFiles,
    'read-tree': readTree,
    'rev-parse': revParse,
    'send-pack': push,
    stage: add,
    switch: gitSwitch,
    'symbolic-ref': symbolicRef,
    'update-index': updateIndex,
    'update-ref': updateRef,
    whatchanged: log,
  };
  const nothing: Command = () => undefined;
  return new Map([...Object.entries(table), ...names(WITHOUT_EFFECTS).map((name) => [name, nothing] as const)]);
});

export function commandNamed(name: string): Command | undefined {
  return commands().get(name);
}
