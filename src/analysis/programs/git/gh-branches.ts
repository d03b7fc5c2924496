import type { Arg } from '../../../core/effect.ts';
import { HEADS, unknownName } from '../../../lib/git/names.ts';
import { hostUpdate } from '../../git/forge-api.ts';
import { defaultBranchesOf } from '../../git/remote.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { nameOf } from './arguments.ts';
import { DISCARD_ALL } from './discard.ts';
import { GitCall } from './git-call.ts';

const VALUES =
  '-b --branch --body -c --comment -t --subject -F --body-file -A --author-email --match-head-commit -R --repo';
const UNKNOWN_BRANCH = unknownName('pull request');

/** A pull request is named by its number, its URL or its branch. */
function branchNamedBy(selector: Arg | undefined): string | undefined {
  return selector?.known && !/^#?\d+$|:/.test(selector.text) ? selector.text : undefined;
}

/** As `git branch -D`, after a switch away from the branch if that is needed. */
function dropBranch(git: GitCall, ref: string): void {
  git.emit({ kind: 'set-ref', ref, to: undefined, abandons: true, mayBeCurrent: true });
}

/** With `--force`, gh runs `git reset --hard` to the pull request's last commit. */
function checkOut(git: GitCall, local: string | undefined, head: string | undefined, force: boolean): void {
  const to = local ?? UNKNOWN_BRANCH;
  if (force) git.emit(DISCARD_ALL);
  if (force && !local) dropBranch(git, HEADS + to);
  const resets = force && local !== undefined;
  const start = resets ? `origin/${head ?? local}` : 'HEAD';
  git.emit({ kind: 'set-ref', ref: HEADS + to, to: start, abandons: resets }, { kind: 'switch', to });
}

/** What `gh pr` does to local branches. */
export function changeBranches(call: Invocation, verb: string, args: Arg[]): void {
  const { operands, has, value } = parseOptions(args, { values: VALUES });
  const git = new GitCall(call);
  const head = branchNamedBy(operands[0]);
  // With `--repo`, gh leaves local branches alone.
  const isLocal = !parseOptions(call.args).has('-R --repo');
  if (verb === 'close' && has('-d --delete-branch') && isLocal) dropBranch(git, HEADS + (head ?? UNKNOWN_BRANCH));
  if (verb !== 'checkout' && verb !== 'co') return;
  const named = value('-b --branch');
  checkOut(git, named ? nameOf(named) : head, head, has('-f --force') && !has('--detach'));
}

/** `gh repo sync` updates the repository that it is given, or else the local one. */
export function syncBranch(call: Invocation, args: Arg[]): void {
  const { operands, has, value } = parseOptions(args, { values: '-b --branch -s --source' });
  const named = value('-b --branch');
  const branch = named && nameOf(named);
  const git = new GitCall(call);
  if (operands.length > 0) git.emit(hostUpdate('move', branch, has('--force')));
  else if (has('--force')) {
    for (const name of branch ? [branch] : defaultBranchesOf('origin', git.site()))
      git.emit({ kind: 'set-ref', ref: HEADS + name, to: `origin/${name}`, abandons: true });
  }
}
