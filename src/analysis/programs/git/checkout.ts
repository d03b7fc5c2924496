import type { Arg } from '../../../core/effect.ts';
import { HEADS } from '../../../lib/git/names.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { isOn, nameOf, pathOperands } from './arguments.ts';
import { tracksOf } from './branch.ts';
import { discardAll, namesFiles, restoreFiles } from './discard.ts';
import type { Command, GitCall } from './git-call.ts';

const SHARED_FLAGS = '--force --detach --track --no-track --merge --patch --ours --theirs';

/** `creates` and `resets` name the options that make a branch, and that make it even if it exists. */
function switchTo(git: GitCall, parsed: Parsed, target: Arg | undefined, creates: string, resets: string): undefined {
  if (isOn(parsed, '-f --force --discard-changes')) discardAll(git, parsed);
  const start = target && nameOf(target);
  const [named, orphan] = [parsed.value(`${creates} ${resets}`), parsed.value('--orphan')];
  const branch = named
    ? nameOf(named)
    : parsed.has('-t --track')
      ? start?.replace(/^(refs\/)?(remotes\/)?[^/]+\//, '')
      : undefined;
  if (branch)
    git.emit({
      kind: 'set-ref',
      ref: HEADS + branch,
      to: start ?? 'HEAD',
      abandons: parsed.has(resets),
      tracks: tracksOf(parsed),
    });
  const detach = parsed.has('-d --detach');
  const to = branch ?? (orphan && nameOf(orphan)) ?? start ?? (detach ? 'HEAD' : undefined);
  if (to)
    git.emit({ kind: 'switch', to, detach, creates: parsed.has(creates), failureIgnored: git.call.failureIgnored });
}

export const checkout: Command = (git) => {
  const parsed = parseOptions(git.args, {
    values: '-b -B --orphan --conflict --pathspec-from-file',
    flags: SHARED_FLAGS,
  });
  if (parsed.has('-p --patch')) return;
  const [first] = parsed.operands;
  const isFile = (arg: Arg): boolean => parsed.has('-2 --ours -3 --theirs') || namesFiles(git, arg);
  const revisions = parsed.dashesAt ?? (first && !isFile(first) ? 1 : 0);
  const files = pathOperands(parsed, revisions);
  if (files.length === 0) return switchTo(git, parsed, first, '-b', '-B');
  return revisions > 0 ? restoreFiles(git, files, 'commit', 'both') : restoreFiles(git, files, 'index', 'tree');
};

export const gitSwitch: Command = (git) => {
  const values = '-c --create -C --force-create --orphan --conflict';
  const parsed = parseOptions(git.args, { values, flags: `${SHARED_FLAGS} --discard-changes` });
  return switchTo(git, parsed, parsed.operands[0], '-c --create', '-C --force-create');
};
