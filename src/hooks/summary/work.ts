import { join } from 'node:path';
import { readBytes } from '../../lib/files.ts';
import { type Checkout, checkoutOf } from '../../lib/git/checkout.ts';
import { askGit, type GitFolder, itemsOf } from '../../lib/git/query.ts';
import { type StatusEntry, statusIn } from '../../lib/git/status.ts';

/** Where a session began. `head` is missing before a repository's first commit. */
export interface SessionStart {
  seconds: number;
  head?: string;
}

/** Most starts find the branch's commit in a file of its own, and so start no git. */
function looseHead({ gitDir, commonDir }: Checkout): string | undefined {
  const textOf = (...path: string[]): string => readBytes(join(...path), 1)?.toString() ?? '';
  const ref = /^ref: (refs\/heads\/.+)/.exec(textOf(gitDir, 'HEAD'))?.[1];
  return ref && /^[\da-f]{40,}/.exec(textOf(commonDir, ref))?.[0];
}

export function sessionStartIn(folder: GitFolder): SessionStart {
  const checkout = checkoutOf(folder.cwd);
  const head =
    checkout && (looseHead(checkout) ?? askGit(folder, ['rev-parse', '--quiet', '--verify', 'HEAD'])?.trim());
  return { seconds: Math.floor(Date.now() / 1000), head };
}

/** Changed and untracked files, from the top of the working tree. Undefined where git sees no working tree. */
export function uncommittedIn({ cwd, env }: GitFolder): StatusEntry[] | undefined {
  const root = checkoutOf(cwd)?.root;
  const entries = root ? statusIn(root, { cwd: root, env }, 'untracked')?.entries : undefined;
  if (!entries?.some(({ code }) => code === 'D ')) return entries;
  // A file that was renamed counts once, under its new name.
  const renames = askGit({ cwd, env }, [
    'diff-index',
    '--cached',
    '-M',
    '--diff-filter=R',
    '--name-status',
    '-z',
    'HEAD',
  ]);
  const oldNames = new Set(itemsOf(renames).filter((_, index) => index % 3 === 1));
  return entries.filter(({ path }) => !oldNames.has(path));
}

/** One line for each commit that `HEAD` leads to, the latest first. */
function commitsIn(folder: GitFolder, limits: string[]): string[] {
  const options = ['--ignore-missing', '--no-show-signature', '--format=%h %s'];
  const log = askGit(folder, ['log', ...options, 'HEAD', ...limits, '--']);
  return log?.split('\n').filter(Boolean) ?? [];
}

/** The time leaves out the old commits of a branch that was switched to or merged. */
export function commitsSince({ seconds, head }: SessionStart, folder: GitFolder): string[] {
  return commitsIn(folder, [`--max-age=${seconds}`, ...(head ? [`^${head}`] : [])]);
}

/** How many of those are on no remote. A repository that has none has nothing to push to. */
export function unpushedSince({ seconds, head }: SessionStart, folder: GitFolder): number {
  if (!askGit(folder, ['remote'])?.trim()) return 0;
  return commitsIn(folder, [`--max-age=${seconds}`, '--not', '--remotes', ...(head ? [head] : [])]).length;
}

/** The stashes that were made since the start and are still there, the latest first. */
export function stashesSince({ seconds }: SessionStart, folder: GitFolder): string[] {
  const list = askGit(folder, [
    'log',
    '--ignore-missing',
    '--no-show-signature',
    '-g',
    '--format=%ct %gs',
    'refs/stash',
    '--',
  ]);
  return [...(list ?? '').matchAll(/^(\d+) (.*)/gm)].flatMap(([, time, name = '']) =>
    Number(time) >= seconds ? name : [],
  );
}

export function latestCommits(count: number, folder: GitFolder): string[] {
  return commitsIn(folder, [`--max-count=${count}`]);
}
