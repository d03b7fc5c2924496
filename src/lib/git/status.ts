import { join, resolve } from 'node:path';
import { statOf } from '../files.ts';
import type { Stage } from './actions.ts';
import { itemsOf } from './query.ts';
import type { Repository } from './repository.ts';

export type Reach = Stage['takes'];

/** Narrowest first. */
export const REACHES: Reach[] = ['tracked', 'untracked', 'ignored'];

export interface StatusEntry {
  /** From the top of the working tree. An ignored folder or a nested repository is one entry, with a closing slash. */
  path: string;
  /** The two letters of `git status --short`: the index, then the working tree. */
  code: string;
}

export function isConflict(code: string): boolean {
  return code.includes('U') || code === 'AA' || code === 'DD';
}

/** Pathspecs that narrow a question to some paths. None where they might not fit on a command line. */
export function literalPathspecs(paths: readonly string[]): string[] {
  return paths.length > 100 || paths.includes('') ? [] : paths.map((path) => `:(top,literal)${path}`);
}

/** Before `git init` there is no status, but `git grep` can list the text files that `.gitignore` leaves. */
function beforeInit(repo: Repository, reach: Reach): StatusEntry[] {
  if (reach === 'tracked' || !statOf(repo.root)) return [];
  const listing = repo.ask(['grep', '--no-index', '--exclude-standard', '--no-color', '-lzI', '-e', '']);
  return itemsOf(listing).map((path) => ({ path, code: '??' }));
}

/** The files that differ from HEAD, in the whole tree or under some paths. Undefined where git cannot tell. */
export function statusOf(repo: Repository, reach: Reach, under: readonly string[] = []): StatusEntry[] | undefined {
  if (repo.madeBy) return repo.madeBy === 'init' ? beforeInit(repo, reach) : [];
  const listing = repo.ask([
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    `--untracked-files=${reach === 'tracked' ? 'no' : 'all'}`,
    `--ignored=${reach === 'ignored' ? 'matching' : 'no'}`,
    '--',
    ...literalPathspecs(under),
  ]);
  if (listing === undefined) return undefined;
  return itemsOf(listing).map((item) => ({ code: item.slice(0, 2), path: item.slice(3) }));
}

/** The staged changes alone. Undefined before the first commit. */
export function stagedIn(repo: Repository): StatusEntry[] | undefined {
  const listing = repo.madeBy ? undefined : repo.ask(['diff-index', '--cached', '--name-status', '-z', 'HEAD', '--']);
  if (listing === undefined) return undefined;
  return [...listing.matchAll(/(\w)\0([^\0]+)\0/g)].map(([, letter, path = '']) => ({ code: `${letter} `, path }));
}

/** Entries for files that the status does not list, because they are unchanged, ignored or not yet there. */
export function statusOfUnlisted(repo: Repository, paths: readonly string[]): StatusEntry[] {
  if (paths.length === 0 || repo.madeBy) return paths.map((path) => ({ path, code: '??' }));
  const tracked = new Set(itemsOf(repo.ask(['ls-files', '-z', '--', ...literalPathspecs(paths)])));
  const ignored = new Set(itemsOf(repo.ask(['check-ignore', '-z', '--stdin'], { input: paths.join('\0') })));
  return paths.map((path) => ({ path, code: tracked.has(path) ? '  ' : ignored.has(path) ? '!!' : '??' }));
}

/** The paths of the submodules that are checked out, whose changes the status leaves out. */
export function submodulesOf(repo: Repository): string[] {
  const file = join(repo.root, '.gitmodules');
  if (!statOf(file)?.isFile()) return [];
  const entries = itemsOf(repo.ask(['config', '-z', '--file', file, '--get-regexp', '^submodule\\..*\\.path$']));
  return entries
    .map((entry) => entry.slice(entry.indexOf('\n') + 1))
    .filter((path) => statOf(join(repo.root, path, '.git')) && resolve(repo.root, path) !== repo.root);
}
