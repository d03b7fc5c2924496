import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { namesIn, readBytes, readText, statOf } from '../files.ts';
import { filesUnder } from '../folders.ts';
import { LimitError, MEGABYTE } from '../limits.ts';
import { readTail } from '../lines.ts';
import { orUndefined } from '../values.ts';
import type { Checkout } from './checkout.ts';
import { Config } from './config.ts';
import { askGit, type GitFolder, itemsOf } from './query.ts';
import { literalPathspecs } from './status.ts';

// The files that are read here are described in gitrepository-layout.

export type GitPaths = Pick<Checkout, 'root' | 'gitDir' | 'commonDir'>;

/** Where a working tree stands. */
export interface Position {
  /** The full name of the current branch. Absent where HEAD is detached. */
  branch?: string;
  /** Absent before the first commit. */
  commit?: string;
  /** The git command that is in progress, such as `rebase`. */
  operation?: string;
}

export interface GitState extends Position {
  /** By the full names of refs, their commits or, for one such as `origin/HEAD`, the refs that they stand for. */
  refs: Record<string, string>;
  /** The index where it differs from `commit`: each path's entries as `mode blob stage`, one to a line. */
  staged: Record<string, string>;
  /** Oldest first, each as `commit message`. */
  stash?: string[];
  /** The repository's own configuration as Latin-1, which holds the remotes and each branch's upstream. */
  config?: string;
  /** The operation's files in the git folder, with their bytes as Latin-1. */
  operationFiles: Record<string, string>;
}

export const isSamePosition = (one: Position, other: Position): boolean =>
  one.branch === other.branch && one.commit === other.commit && one.operation === other.operation;

/** A rebase can stop in a merge or a pick, so it comes first. */
const OPERATIONS = [
  ['rebase-merge', 'rebase'],
  ['rebase-apply/applying', 'am'],
  ['rebase-apply', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['REVERT_HEAD', 'revert'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['sequencer', 'cherry-pick'],
  ['BISECT_START', 'bisect'],
] as const;
const OPERATION_FILE =
  /^(?:rebase-(?:merge|apply)|sequencer|(?:REBASE|REVERT|CHERRY_PICK)_HEAD|(?:MERGE|BISECT)_[A-Z_]+|SQUASH_MSG|AUTO_MERGE)$/;

export const usesReftable = ({ commonDir }: GitPaths): boolean => !!statOf(join(commonDir, 'reftable'));

/** For commands that look at no file in the working tree, and so need not know its filters. */
export const plumbingIn = (root: string, env: NodeJS.ProcessEnv): GitFolder => ({
  cwd: root,
  // After a filter, git would otherwise answer for an old commit with the one that replaces it.
  env: { ...env, GIT_NO_REPLACE_OBJECTS: '1' },
  config: () => Config.parse(''),
});

function commitOf(ref: string, { commonDir }: GitPaths): string | undefined {
  const loose = readText(join(commonDir, ref))?.trim();
  if (loose) return loose;
  const packed = readText(join(commonDir, 'packed-refs')) ?? '';
  const end = packed.indexOf(` ${ref}\n`);
  return end < 0 ? undefined : packed.slice(packed.lastIndexOf('\n', end) + 1, end);
}

/** Starts no process, unless git keeps the refs in a reftable. Undefined where the repository is gone. */
export function positionOf(paths: GitPaths, env: NodeJS.ProcessEnv): Position | undefined {
  const head = statOf(join(paths.root, '.git')) && readText(join(paths.gitDir, 'HEAD'))?.trim();
  if (!head) return undefined;
  const names = new Set(namesIn(paths.gitDir));
  const isThere = (name: string): boolean => names.has(name.replace(/\/.*/, '')) && !!statOf(join(paths.gitDir, name));
  const operation = OPERATIONS.find(([name]) => isThere(name))?.[1];
  const branch = /^ref: (.*)/.exec(head)?.[1];
  if (branch !== 'refs/heads/.invalid') return { branch, commit: branch ? commitOf(branch, paths) : head, operation };
  const ask = (...args: string[]) => askGit(plumbingIn(paths.root, env), args)?.trim();
  return { branch: ask('symbolic-ref', '-q', 'HEAD'), commit: ask('rev-parse', '-q', '--verify', 'HEAD'), operation };
}

export interface ReflogEntry {
  commit: string;
  /** In milliseconds, but as coarse as a second. */
  time: number;
  message: string;
}

/** Oldest first, from a byte of the log's file on. */
export function reflogIn(file: string, offset = 0): ReflogEntry[] {
  const text = orUndefined(() => readTail(file, offset).toString()) ?? '';
  return [...text.matchAll(/^\w+ (\w+) [^\t\n]*> (\d+) \S+\t?(.*)$/gm)].map(
    ([, commit = '', seconds, message = '']) => ({
      commit,
      time: Number(seconds) * 1000,
      message,
    }),
  );
}

function refsIn(git: GitFolder, under: string): GitState['refs'] {
  const listing = askGit(git, ['for-each-ref', '--format=%(refname) %(objectname) %(symref)', under]) ?? '';
  const rows = [...listing.matchAll(/^(\S+) (\w+) (\S*)$/gm)].filter(([, ref]) => ref !== 'refs/stash');
  return Object.fromEntries(rows.map(([, ref, commit, target]) => [ref, target || commit]));
}

function stagedIn(git: GitFolder, commit: string | undefined): GitState['staged'] {
  const staged = new Map<string, string>();
  const args = [
    'diff-index',
    '--cached',
    '--raw',
    '-z',
    '--no-renames',
    '--ita-invisible-in-index',
    commit ?? '',
    '--',
  ];
  const conflicts: string[] = [];
  const differences = commit ? (askGit(git, args) ?? '') : '';
  for (const [, mode, blob, status, path = ''] of differences.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)) {
    if (status === 'U') conflicts.push(path);
    else staged.set(path, `${mode} ${blob} 0`);
  }
  if (commit && conflicts.length === 0) return Object.fromEntries(staged);
  const which = commit ? ['--unmerged', '--', ...literalPathspecs(conflicts)] : ['--stage'];
  for (const item of itemsOf(askGit(git, ['ls-files', '-z', ...which]))) {
    const [entry, path] = [item.slice(0, item.indexOf('\t')), item.slice(item.indexOf('\t') + 1)];
    staged.set(path, [staged.get(path) ?? [], entry].flat().join('\n'));
  }
  return Object.fromEntries(staged);
}

/** The paths of an operation's files and folders in the git folder. */
export function operationEntriesIn({ gitDir }: GitPaths): string[] {
  const names = [...namesIn(gitDir).filter((name) => OPERATION_FILE.test(name)), join('refs', 'bisect')];
  return names.map((name) => join(gitDir, name));
}

function operationFilesIn(paths: GitPaths): GitState['operationFiles'] {
  const files = operationEntriesIn(paths).flatMap((path) => {
    const stats = statOf(path);
    return stats?.isDirectory() ? filesUnder(path, () => false, 2000) : stats ? path : [];
  });
  if (files.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0) > 4 * MEGABYTE)
    throw new LimitError('the operation in progress', '4 MB');
  return Object.fromEntries(files.sort().map((file) => [relative(paths.gitDir, file), readFileSync(file, 'latin1')]));
}

/** Takes two processes, and does not look at the working tree. `refs` holds those `under` a name. */
export function stateOf(paths: GitPaths, env: NodeJS.ProcessEnv, under = 'refs/heads'): GitState | undefined {
  const position = positionOf(paths, env);
  const git = plumbingIn(paths.root, env);
  return (
    position && {
      ...position,
      refs: refsIn(git, under),
      staged: stagedIn(git, position.commit),
      stash: reflogIn(join(paths.commonDir, 'logs/refs/stash')).map(({ commit, message }) => `${commit} ${message}`),
      config: readBytes(join(paths.commonDir, 'config'))?.toString('latin1'),
      operationFiles: operationFilesIn(paths),
    }
  );
}
