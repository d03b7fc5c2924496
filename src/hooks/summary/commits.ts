import { join } from 'node:path';
import type { CallRecord } from '../../core/turn.ts';
import { fileTimeSlack } from '../../lib/clock.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { type Checkout, checkoutOf } from '../../lib/git/checkout.ts';
import { Config } from '../../lib/git/config.ts';
import { askGit, type GitFolder } from '../../lib/git/query.ts';
import { memoize } from '../../lib/memoize.ts';
import type { Place } from '../../lib/paths/place.ts';
import { unique } from '../../lib/values.ts';
import { writingCallsDuring } from '../../workspace/authors/last-writer.ts';

/** A commit or a stash that one of a turn's calls has made. */
export interface Made {
  id: string;
  subject: string;
  isStash: boolean;
  branch?: string;
  /** Absent where the repository has no remote. */
  isPushed?: boolean;
  /** The commit that it was made on. */
  base?: string;
  /** The files that it changes in that commit. None for a merge, a revert or a cherry-pick. */
  files: { path: string; name: string; isNew: boolean }[];
}

interface ReflogEntry {
  id: string;
  parents: string;
  ref: string;
  time: number;
  action: string;
  subject: string;
}

const MOST_ENTRIES = 2000;
const MAKES_COMMIT = /^(?:commit|cherry-pick|revert)\b|^merge .*: Merge made by/;
const STASH = 'refs/stash';

/** None of these commands looks at a file's content, so git's configuration need not be read for filters first. */
const gitAt = (root: string, { env }: Place): GitFolder => ({ cwd: root, env, config: () => Config.parse('') });

/** The reflogs of the branches, the stash and every worktree's HEAD, newest first. They are read once for each event. */
const reflogsFor = memoize((place: Place) =>
  memoize((root: string): ReflogEntry[] => {
    const { commonDir } = checkoutOf(root) as Checkout;
    const heads = [
      'HEAD',
      'main-worktree/HEAD',
      ...namesIn(join(commonDir, 'worktrees')).map((name) => `worktrees/${name}/HEAD`),
    ];
    const options = [
      '-g',
      `-${MOST_ENTRIES}`,
      '--ignore-missing',
      '--date=unix',
      '--format=%H%x00%P%x00%gD%x00%gs%x00%s',
    ];
    const log = askGit(gitAt(root, place), ['log', ...options, ...heads, '--glob=refs/heads', STASH, '--']) ?? '';
    return log.split('\n').flatMap((line) => {
      const [id = '', parents = '', selector = '', action = '', subject = ''] = line.split('\0');
      const [, ref, seconds] = /^(.*)@\{(\d+)\}$/.exec(selector) ?? [];
      return ref ? { id, parents, ref, time: Number(seconds) * 1000, action, subject } : [];
    });
  }),
);

/** A reflog counts in seconds. Until git packs it, the commit's own file tells better. */
function whenMade({ id, time }: ReflogEntry, { commonDir }: Checkout): [from: number, to: number] {
  const written = statOf(join(commonDir, 'objects', id.slice(0, 2), id.slice(2)))?.mtimeMs;
  return written && Math.abs(written - time) < 2000
    ? [Math.floor(written), written + fileTimeSlack(written)]
    : [time, time + 999];
}

/** Of the calls of all sessions that were running, the one that says it commits, or else the last to begin. */
function isMadeBy(calls: CallRecord[], [from, to]: [number, number], place: Place): boolean {
  const isOwn = (call: CallRecord): boolean => calls.some(({ key }) => key === call.key);
  if (!calls.some(({ time, endedAt = to }) => time <= to && endedAt >= from)) return false;
  const running = writingCallsDuring(from, to, place)
    .filter(({ scope, commitsIn, ranInBackground }) => scope === 'anywhere' && (commitsIn || !ranInBackground))
    .sort((one, other) => Number(!!one.commitsIn) - Number(!!other.commitsIn) || one.time - other.time);
  return running.slice(-1).some(isOwn);
}

function filesOf(commits: { id: string; base?: string }[], git: GitFolder): Map<string, Made['files']> {
  const input = commits.map(({ id, base }) => `${base ? `${id} ${base}` : id}\n`).join('');
  const listing = input && askGit(git, ['diff-tree', '--stdin', '--root', '-r', '-M', '-z'], { input });
  const files = new Map<string, Made['files']>();
  let current: Made['files'] = [];
  const items = /(\w{40,})\0|:[^\0]* (?:R\d+\0[^\0]+|(\w))\0([^\0]+)\0/g;
  for (const [, id, status, name = ''] of (listing ?? '').matchAll(items)) {
    if (id) {
      current = [];
      files.set(id, current);
    } else current.push({ path: join(git.cwd, name), name, isNew: status === 'A' });
  }
  return files;
}

/** The subjects of the commits since a time that no remote has: a rebase changes their ids. Undefined without a remote. */
export function unpushedIn(root: string, since: number, place: Place): Set<string> | undefined {
  const [git, { commonDir = '' } = {}] = [gitAt(root, place), checkoutOf(root)];
  const hasRemote =
    namesIn(join(commonDir, 'refs/remotes')).length > 0 || askGit(git, ['config', '--get-regexp', '^remote\\.']);
  if (!hasRemote) return undefined;
  // Reading every tag would take longer than all the rest of a turn's report.
  const tips = ['--exclude=refs/stash', '--exclude=refs/tags/*', '--all'];
  const range = [`--max-age=${Math.floor(since / 1000)}`, ...tips, '--not', '--remotes'];
  return new Set(askGit(git, ['log', '--format=%s', ...range, '--'])?.split('\n'));
}

function madeIn(checkout: Checkout, calls: CallRecord[], place: Place): Made[] {
  const [entries, git] = [reflogsFor(place)(checkout.root), gitAt(checkout.root, place)];
  const start = calls[0]?.time ?? 0;
  const recent = entries.filter(
    ({ time, ref, action }) => time > start - 1000 && (ref === STASH || MAKES_COMMIT.test(action)),
  );
  const own = unique(recent.map(({ id }) => id))
    .flatMap((id) => recent.find((entry) => entry.id === id) ?? [])
    .filter((entry) => isMadeBy(calls, whenMade(entry, checkout), place));
  const amended = (entry: ReflogEntry): ReflogEntry | undefined =>
    entry.action.startsWith('commit (amend)')
      ? entries.slice(entries.indexOf(entry) + 1).find(({ ref }) => ref === entry.ref)
      : undefined;
  const baseOf = (entry: ReflogEntry): string | undefined => {
    const earlier = amended(entry);
    const ownEarlier = own.find(({ id }) => id === earlier?.id && id !== entry.id);
    return ownEarlier ? baseOf(ownEarlier) : (earlier?.id ?? (entry.parents.split(' ')[0] || undefined));
  };
  const standing = own.filter(({ id }) => !own.some((later) => later.id !== id && amended(later)?.id === id)).reverse();
  const plain = standing.filter(({ action }) => /^commit(?: \((?:initial|amend)\))?:/.test(action));
  const files = filesOf(
    plain.map((entry) => ({ id: entry.id, base: baseOf(entry) })),
    git,
  );
  const unpushed = standing.some(({ ref }) => ref !== STASH)
    ? unpushedIn(checkout.root, start - 1000, place)
    : undefined;
  return standing.map((entry) => ({
    id: entry.id,
    subject: entry.subject,
    isStash: entry.ref === STASH,
    branch: recent
      .find(({ id, ref }) => id === entry.id && ref.startsWith('refs/heads/'))
      ?.ref.slice('refs/heads/'.length),
    isPushed: unpushed && !unpushed.has(entry.subject),
    base: baseOf(entry),
    files: files.get(entry.id) ?? [],
  }));
}

/** What a turn's calls have committed and stashed, on any branch and in any worktree, oldest first. */
export function madeBy(all: CallRecord[], root: string, place: Place): Made[] {
  const calls = all.filter(({ scope, state }) => scope === 'anywhere' && state !== 'refused');
  if (calls.length === 0) return [];
  const roots = [root, ...calls.flatMap(({ commitsIn = [] }) => commitsIn)];
  const checkouts = unique(roots).flatMap((each) => checkoutOf(each) ?? []);
  const repositories = new Map(checkouts.map((checkout) => [checkout.commonDir, checkout]));
  return [...repositories.values()].flatMap((checkout) => madeIn(checkout, calls, place));
}
