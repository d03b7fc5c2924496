import { join, resolve } from 'node:path';
import { statOf } from '../files.ts';
import { ignoresCase } from '../paths/spelling.ts';
import { sharedAnswers } from '../shared-answers.ts';
import type { Stage } from './actions.ts';
import { askGit, type GitFolder, itemsOf } from './query.ts';
import type { Repository } from './repository.ts';

export type StageScope = Stage['takes'];

/** Narrowest first. */
export const STAGE_SCOPES: StageScope[] = ['tracked', 'untracked', 'ignored'];

export interface StatusEntry {
  /** From the top of the working tree. An ignored folder or a nested repository is one entry, with a closing slash. */
  path: string;
  /** The two letters of `git status --short`: the index, then the working tree. */
  code: string;
}

export function isConflict(code: string): boolean {
  return code.includes('U') || code === 'AA' || code === 'DD';
}

/** More might not fit on a command line. */
export const MOST_PATHSPECS = 100;

/** Pathspecs that narrow a question to some paths. None where there are too many. */
export function literalPathspecs(paths: readonly string[], anyCase = false): string[] {
  return paths.length > MOST_PATHSPECS || paths.includes('')
    ? []
    : paths.map((path) => `:(top,literal${anyCase ? ',icase' : ''})${path}`);
}

/** Before `git init` there is no status, but `git grep` can list the text files that `.gitignore` leaves. */
function beforeInit(repo: Repository, scope: StageScope): StatusEntry[] {
  if (scope === 'tracked' || !statOf(repo.root)) return [];
  const listing = repo.ask(['grep', '--no-index', '--exclude-standard', '--no-color', '-lzI', '-e', '']);
  return itemsOf(listing).map((path) => ({ path, code: '??' }));
}

export interface Status {
  /** Absent before the first commit. */
  commit?: string;
  entries: StatusEntry[];
}

/** An item of `git status --porcelain=v2`: an ordinary change, a conflict, or a path that is untracked or ignored. */
const STATUS_ITEM = /^(?:1 (..) (?:\S+ ){6}|u (..) (?:\S+ ){8}|([?!]) )(.*)$/s;

export function statusQuery(git: GitFolder, scope: StageScope, under: readonly string[] = []): string[] {
  return [
    'status',
    ...['--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames'],
    `--untracked-files=${scope === 'tracked' ? 'no' : 'all'}`,
    `--ignored=${scope === 'ignored' ? 'matching' : 'no'}`,
    '--',
    // The index may hold a folder in another case than the disk does.
    ...literalPathspecs(under, ignoresCase(git.cwd, '.git')),
  ];
}

export function parseStatus(listing: string | undefined): Status | undefined {
  if (listing === undefined) return undefined;
  const entries = itemsOf(listing).flatMap((item) => {
    const [, change, conflict, mark = '', path] = STATUS_ITEM.exec(item) ?? [];
    return path ? { code: (change ?? conflict)?.replaceAll('.', ' ') ?? mark.repeat(2), path } : [];
  });
  return { commit: /^# branch\.oid (\w+)/.exec(listing)?.[1], entries };
}

/** For each working tree that is watched, a way to its status without ignored files. It gives none in doubt. */
export const quickStatuses = new Map<string, (git: GitFolder) => Status | undefined>();

function readStatus(root: string, git: GitFolder, scope: StageScope, under: readonly string[]): Status | undefined {
  const isWhole = scope !== 'ignored' && literalPathspecs(under).length === 0;
  return (isWhole && quickStatuses.get(root)?.(git)) || parseStatus(askGit(git, statusQuery(git, scope, under)));
}

export const scopeOf = ({ code }: StatusEntry): StageScope =>
  code === '!!' ? 'ignored' : code === '??' ? 'untracked' : 'tracked';

const isWithin = (narrow: StageScope, wide: StageScope): boolean =>
  STAGE_SCOPES.indexOf(narrow) <= STAGE_SCOPES.indexOf(wide);

/** The status of the whole working tree at `root`, or of some paths in it. Undefined where git cannot tell. */
export function statusIn(
  root: string,
  git: GitFolder,
  scope: StageScope,
  under: readonly string[] = [],
): Status | undefined {
  const [shared, key] = [
    sharedAnswers<{ scope: StageScope; status?: Status }>(),
    ['status', root, ...under].join('\0'),
  ];
  const known = shared.get(key);
  const answer = known && isWithin(scope, known.scope) ? known : { scope, status: readStatus(root, git, scope, under) };
  shared.set(key, answer);
  const { status } = answer;
  return status && { ...status, entries: status.entries.filter((entry) => isWithin(scopeOf(entry), scope)) };
}

/** The files that differ from HEAD, also in a repository that the command line is yet to make. */
export function statusOf(
  repo: Repository,
  scope: StageScope,
  under: readonly string[] = [],
): StatusEntry[] | undefined {
  if (repo.madeBy) return repo.madeBy === 'init' ? beforeInit(repo, scope) : [];
  return statusIn(repo.root, repo.folder, scope, under)?.entries;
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
