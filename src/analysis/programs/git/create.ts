import { basename, join } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { statOf } from '../../../lib/files.ts';
import { HEADS } from '../../../lib/git/names.ts';
import { realPath } from '../../../lib/paths/paths.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { literal } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { tracksOf } from './branch.ts';
import type { Command, GitCall } from './git-call.ts';

/** A new repository's first branch is taken to be `main`, unless it is named. */
function create(git: GitCall, root: string, madeBy: 'init' | 'checkout', branch: Arg | undefined): undefined {
  git.repositories.create(realPath(root), madeBy);
  git.in(root).emit({ kind: 'switch', to: branch ? nameOf(branch) : 'main' });
}

export const init: Command = (git) => {
  const { operands, value } = parseOptions(git.args, { values: '-b --initial-branch --template --separate-git-dir' });
  const root = git.pathOf(operands[0] ?? literal('.'));
  if (root && !statOf(join(root, '.git'))) create(git, root, 'init', value('-b --initial-branch'));
};

export const clone: Command = (git) => {
  const values = `-b --branch -o --origin -c --config -j --jobs -u --upload-pack --depth --filter --reference --template
    --separate-git-dir --shallow-since --shallow-exclude`;
  const {
    operands: [url, folder],
    value,
  } = parseOptions(git.args, { values });
  const root = url && git.pathOf(folder ?? literal(url.text.replace(/(\/?\.git)?\/?$/, '').replace(/.*[/:]/, '')));
  if (root) create(git, root, 'checkout', value('-b --branch'));
};

function addWorktree(git: GitCall, parsed: Parsed, root: string, start: string | undefined): void {
  const [named, detach] = [parsed.value('-b -B'), parsed.has('-d --detach')];
  const branch = named ? nameOf(named) : undefined;
  if (branch)
    git.emit({
      kind: 'set-ref',
      ref: HEADS + branch,
      to: start ?? 'HEAD',
      abandons: parsed.has('-B'),
      tracks: tracksOf(parsed),
    });
  git.repositories.addWorktree(realPath(root), git.repo);
  git.in(root).emit({ kind: 'switch', to: branch ?? start ?? basename(root), detach });
}

/** A worktree may be named by the end of its path alone. */
function worktreesNamed(git: GitCall, arg: Arg): string[] | undefined {
  const path = git.pathOf(arg);
  if (!path) return undefined;
  const folders = git.repo
    .lines(['worktree', 'list', '--porcelain'])
    .flatMap((line) => /^worktree (.*)/.exec(line)?.[1] ?? []);
  return [folders.slice(1).find((folder) => folder.endsWith(`/${arg.text}`)) ?? path];
}

export const worktree: Command = (git) => {
  const parsed = parseOptions(git.args, { values: '-b -B --reason', flags: '--force --detach' });
  const [verb, target, start] = parsed.operands;
  if (!target) return;
  const root = git.pathOf(target);
  if (verb?.text === 'add' && root) addWorktree(git, parsed, root, start && nameOf(start));
  if (verb?.text === 'remove' && parsed.has('-f --force'))
    git.emit({ kind: 'drop-checkout', paths: () => worktreesNamed(git, target) });
};
