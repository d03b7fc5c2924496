import { join } from 'node:path';
import { relativeInside, stampOf, statOf } from '../files.ts';
import { upwardFrom } from '../folders.ts';
import { lazy } from '../memoize.ts';
import { unique } from '../values.ts';
import type { Mark } from '../watch/tree-watcher.ts';
import { type Checkout, checkoutOf } from './checkout.ts';
import { askGit, askGitAsync, configIn, type GitFolder, itemsOf } from './query.ts';
import { positionOf } from './state.ts';
import { MOST_PATHSPECS, parseStatus, quickStatuses, type Status, statusQuery } from './status.ts';

// A whole status looks at every file. With one from earlier and a watcher, git is asked only about what may differ.

interface Earlier extends Status {
  checkout: Checkout;
  mark: Mark;
  indexStamp: string;
  settings: string;
  /** Submodules and the files that git is told not to look at. Their status can change while their files do not. */
  unwatchable: string[];
}

function stampAt(path: string): string {
  const stats = statOf(path);
  return stats ? stampOf(stats) : '';
}

const indexStampOf = ({ gitDir }: Checkout): string => stampAt(join(gitDir, 'index'));

/** Differs after a change to what could alter the status of any file. */
function settingsOf({ commonDir, gitDir }: Checkout, { env }: GitFolder): string {
  const files = ['config', 'info/exclude', 'info/attributes'].map((name) => join(commonDir, name));
  const variables = Object.entries(env).filter(([name]) => name.startsWith('GIT_'));
  return JSON.stringify([[...files, join(gitDir, 'config.worktree')].map(stampAt), variables]);
}

/** The paths at which the index or the last commit differs from the earlier commit. */
function changedInGit({ checkout, commit, indexStamp }: Earlier, git: GitFolder): string[] | undefined {
  const head = positionOf(checkout, git.env)?.commit;
  if (!commit || !head) return undefined;
  const names = ['-z', '--name-only', '--no-renames'];
  const staged = indexStampOf(checkout) === indexStamp ? '' : askGit(git, ['diff-index', '--cached', ...names, commit]);
  const committed = head === commit ? '' : askGit(git, ['diff-tree', '-r', ...names, commit, head]);
  return staged === undefined || committed === undefined ? undefined : itemsOf(staged + committed);
}

function statusSince(earlier: Earlier, { env, config }: GitFolder): Status | undefined {
  const { checkout, mark, entries, unwatchable } = earlier;
  const { root } = checkout;
  const changes = mark.watcher.changesSince(mark);
  if (!changes || settingsOf(checkout, { cwd: root, env }) !== earlier.settings) return undefined;
  const git = { cwd: root, env, config: config ?? lazy(() => configIn({ cwd: root, env })) };
  const onDisk = [...changes.files, ...changes.folders].filter((path) => !mark.watcher.excludes(path));
  if (onDisk.length > MOST_PATHSPECS || onDisk.some((path) => /\/\.git(?:attributes)?$/.test(path))) return undefined;
  const inGit = changedInGit(earlier, git);
  if (!inGit) return undefined;
  // Git now tracks a file where nothing is watched.
  if (inGit.some((name) => mark.watcher.excludes(join(root, name)))) return void mark.watcher.close();
  const tracked = entries.filter(({ code }) => code !== '??').map(({ path }) => path);
  const names = unique([
    ...onDisk.map((path) => relativeInside(root, path) ?? ''),
    ...inGit,
    ...tracked,
    ...unwatchable,
  ]);
  if (names.length === 0) return earlier;
  const fresh =
    names.length > MOST_PATHSPECS ? undefined : parseStatus(askGit(git, statusQuery(git, 'untracked', names)));
  if (!fresh) return undefined;
  const asked = new Set([...names, ...fresh.entries.map(({ path }) => path)]);
  const isAsked = (path: string): boolean =>
    changes.folders.length > 0 ? [...upwardFrom(path)].some((each) => asked.has(each)) : asked.has(path);
  const all = [
    ...fresh.entries,
    ...entries.filter(({ path }) => !asked.has(path) && !isAsked(path.replace(/\/$/, ''))),
  ];
  // In git's order: the tracked files, and then the others.
  const order = ({ code, path }: Status['entries'][number]): string => `${code === '??' ? 1 : 0}${path}`;
  return { commit: fresh.commit, entries: all.sort((one, other) => (order(one) < order(other) ? -1 : 1)) };
}

/** Takes a whole status, from which later ones of the watched tree are worked out. `mark` must be from just before. */
export async function keepStatus(mark: Mark, env: NodeJS.ProcessEnv): Promise<void> {
  const git = { cwd: mark.watcher.root, env };
  const checkout = checkoutOf(git.cwd);
  if (checkout?.root !== git.cwd) return;
  const [indexStamp, settings] = [indexStampOf(checkout), settingsOf(checkout, git)];
  const status = parseStatus(await askGitAsync(git, statusQuery(git, 'untracked')));
  const index = await askGitAsync(git, ['ls-files', '-z', '--stage', '-v']);
  if (!status || index === undefined) return;
  const unwatchable = [...index.matchAll(/(?:^|\0)(?:[hsS] \d+|. 160000) [^\t]*\t([^\0]*)/g)].map(
    ([, path = '']) => path,
  );
  // A copy, since a part of a string keeps all of it in memory.
  const earlier = { ...structuredClone({ ...status, unwatchable }), checkout, mark, indexStamp, settings };
  let last: { state: string; status: Status | undefined } | undefined;
  quickStatuses.set(checkout.root, (where) => {
    const count = mark.watcher.mark()?.count;
    const state = [
      count,
      indexStampOf(checkout),
      positionOf(checkout, env)?.commit,
      settingsOf(checkout, where),
    ].join();
    if (count === undefined) return undefined;
    if (last?.state !== state) last = { state, status: statusSince(earlier, where) };
    return last.status;
  });
}
