import { join } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import { statOf } from '../../../lib/files.ts';
import type { Pathspec } from '../../../lib/git/pathspec.ts';
import { statusOf } from '../../../lib/git/status.ts';
import { isFolder } from '../../../lib/paths/paths.ts';
import { removeFiles, takeFiles } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { literal } from '../../values.ts';
import { isOn, pathOperands } from './arguments.ts';
import type { Command, GitCall } from './git-call.ts';

export function overwrite(git: GitCall, files: readonly Arg[]): void {
  for (const path of files.flatMap((file) => git.pathOf(file) ?? [])) git.call.emit({ kind: 'checkout', path });
}

function copyIn(git: GitCall, files: readonly Arg[]): undefined {
  const named = files.filter(({ text }) => !text.startsWith(':')).map((file) => git.file(file));
  takeFiles(
    git.call,
    named.filter(({ text }) => !isFolder(text)),
    'copied',
  );
}

function ignoredAmong(git: GitCall, paths: Pathspec): Arg[] {
  const entries = statusOf(git.repo, 'ignored') ?? [];
  return entries
    .filter(({ code, path }) => code === '!!' && paths(path))
    .map(({ path }) => literal(join(git.repo.root, path)));
}

export const add: Command = (git) => {
  const flags = '--dry-run --force --update --intent-to-add --all --patch --interactive';
  const parsed = parseOptions(git.args, { values: '--chmod --pathspec-from-file', flags });
  const named = pathOperands(parsed);
  const isTrackedOnly = parsed.has('-u --update -p --patch --renormalize');
  if (isOn(parsed, '-n --dry-run') || (named.length === 0 && !isTrackedOnly && !parsed.has('-A --all'))) return;
  const takes = isTrackedOnly ? 'tracked' : isOn(parsed, '-f --force') ? 'ignored' : 'untracked';
  const sweeps = named.length === 0 || named.some((arg) => arg.known && !statOf(git.file(arg).text)?.isFile());
  copyIn(git, [...parsed.operands, ...(takes === 'ignored' && sweeps ? ignoredAmong(git, git.paths(named)) : [])]);
  git.stage(named, { takes, intentOnly: parsed.has('-N --intent-to-add') });
};

export const updateIndex: Command = (git) => {
  const { operands, has } = parseOptions(git.args, { values: '--chmod --cacheinfo' });
  if (!has('--add') || operands.length === 0) return;
  copyIn(git, operands);
  git.stage(operands, { takes: 'ignored' });
};

export const hashObject: Command = (git) => {
  const { operands, has } = parseOptions(git.args, { values: '-t --path' });
  return has('-w') ? copyIn(git, operands) : undefined;
};

export const rm: Command = (git) => {
  const parsed = parseOptions(git.args, { values: '--pathspec-from-file', flags: '--cached --dry-run --force' });
  const named = pathOperands(parsed);
  if (parsed.has('-n --dry-run') || named.length === 0) return;
  const deletes = !parsed.has('--cached');
  if (deletes)
    removeFiles(
      git.call,
      parsed.operands.map((file) => git.file(file)),
      false,
    );
  // Without --force, git refuses to remove a file that has changes.
  const discards = deletes && parsed.has('-r') && parsed.has('-f --force');
  git.emit({ kind: 'restore', paths: git.paths(named), from: 'commit', to: discards ? 'both' : 'index' });
};

export const mv: Command = (git) => {
  const { operands, has } = parseOptions(git.args);
  const target = operands.at(-1);
  if (!target || has('-n --dry-run')) return;
  for (const path of operands.slice(0, -1).flatMap((source) => git.pathOf(source) ?? [])) {
    git.call.emit({ kind: 'remove', path, recursive: false, movedTo: git.pathOf(target) });
  }
  overwrite(git, [target]);
};

export const apply: Command = (git) => {
  const { operands, has } = parseOptions(git.args, { values: '-p -C --directory --include --exclude' });
  if (has('--check --stat --numstat --summary')) return;
  const files = operands.flatMap((file) => (file.text === '-' ? [] : (git.pathOf(file) ?? [])));
  for (const { text } of files.length > 0 ? files.map((file) => git.call.contentOf(file)) : [git.call.stdin]) {
    overwrite(
      git,
      [...(text ?? '').matchAll(/^\+\+\+ b\/([^\t\r\n]+)/gm)].map(([, path = '']) => literal(path)),
    );
  }
};
