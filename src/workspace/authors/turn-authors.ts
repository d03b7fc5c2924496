import { dirname, join } from 'node:path';
import type { Turn } from '../../core/turn.ts';
import { readBytes, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import { askGit, type GitFolder } from '../../lib/git/query.ts';
import { literalPathspecs } from '../../lib/git/status.ts';
import { LimitError } from '../../lib/limits.ts';
import { memoize } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { unique } from '../../lib/values.ts';
import { listSteps } from '../history/history.ts';
import type { Step } from '../history/step.ts';
import type { Version } from '../history/version.ts';
import { objectsOf } from '../snapshots/commits.ts';
import type { Store } from '../store/store.ts';
import { type Content, changesOf, type Entry, entriesIn, isCheckoutOf, MOST_MEGABYTES, withBytes } from './blobs.ts';
import { FileAuthors } from './file-authors.ts';
import { type GitCall, uncommittedBefore } from './git-calls.ts';

/** Each takes a few git processes to look at. */
const MOST_COMMITS = 30;

interface Commit {
  id: string;
  parent?: string;
}

/** Tells what a session's calls have produced since its last prompt. Throws where it cannot. */
export class TurnAuthors {
  private readonly steps: Step[];
  private readonly usersPaths = new Set<string>();
  private files: FileAuthors;

  /** `roots`: the working trees whose histories count. */
  constructor(
    private readonly turn: Turn & { gitCalls: GitCall[] },
    session: string,
    private readonly store: Store,
    roots: string[],
  ) {
    const all = unique(roots).flatMap((root) => listSteps(store.at(root)));
    this.steps = all.filter(({ time }) => time >= turn.time).sort((one, other) => one.time - other.time);
    const isOwnStep = (step: Step): boolean => step.session === session && step.turn === turn.id && !step.unfinished;
    const committed = (path: string): Content[] => this.inGitAround(path)?.committed.get(path) ?? [];
    const facts = { store, steps: this.steps, isOwnStep, committed, usersPaths: this.usersPaths };
    this.files = new FileAuthors(facts);
    for (const path of this.pathsTakenOver()) this.usersPaths.add(path);
    if (this.usersPaths.size > 0) this.files = new FileAuthors(facts);
  }

  private readonly rootOf = memoize((folder: string) => checkoutOf(folder)?.root);

  private inGitAround(path: string) {
    const root = this.rootOf(dirname(path));
    return root ? this.inGit(root) : undefined;
  }

  /** What a working tree's HEAD and index hold at the paths that the turn has changed. */
  private readonly inGit = memoize((root: string) => {
    const git = { cwd: root, env: this.store.place.env };
    const changed = this.steps.flatMap(({ changes }) => changes.map(({ path }) => path));
    const paths = new Set(changed.filter((path) => this.rootOf(dirname(path)) === root));
    const specs = literalPathspecs([...paths].map((path) => pathIn(root, path)));
    const list = (...args: string[]) =>
      entriesIn(askGit(git, [...args, '--', ...specs]), root).filter(({ path }) => paths.has(path));
    const heads = this.turn.gitCalls.flatMap((call) => (call.root === root && call.head) || []);
    const treeOf = (head: string): Entry[] => list('ls-tree', '-r', '-z', head);
    const trees = new Map(['HEAD', ...unique(heads)].map((head) => [head, treeOf(head)]));
    const present = trees.get('HEAD') ?? [];
    const committed = new Map<string, Content[]>();
    for (const each of withBytes(git, [...trees.values()].flat()))
      committed.set(each.path, [...(committed.get(each.path) ?? []), each]);
    const inHead = new Map(present.map(({ path, blob }) => [path, blob]));
    const staged = list('ls-files', '-z', '--stage').filter(({ path, blob }) => inHead.get(path) !== blob);
    return { trees, committed, staged: withBytes(git, staged) };
  });

  private commitsIn(git: GitFolder, range: string, ...more: string[]): Commit[] {
    const listing = askGit(git, ['rev-list', '--parents', `-${MOST_COMMITS + 1}`, '--stdin', ...more], {
      input: range,
    });
    if (listing === undefined) throw new Error('git cannot list the commits');
    const lines = listing.split('\n').filter(Boolean);
    if (lines.length > MOST_COMMITS) throw new LimitError('the number of commits', String(MOST_COMMITS));
    return lines.map((line) => line.split(' ')).map(([id = '', parent]) => ({ id, parent }));
  }

  /** The files of the user's commits and stashes that an amend, a soft reset, a rebase or a pop has done away with. */
  private pathsTakenOver(): string[] {
    const calls = this.turn.gitCalls.filter(({ tips }) => tips.length > 0);
    return unique(calls.map(({ commonDir }) => commonDir)).flatMap((commonDir) => {
      const git = objectsOf({ commonDir }, this.store);
      const here = calls.filter((call) => call.commonDir === commonDir);
      const stashes = askGit(git, ['rev-list', '--walk-reflogs', 'refs/stash', '--'])?.match(/\w+/g) ?? [];
      const range = [...unique(here.flatMap(({ tips }) => tips)), ...stashes.map((id) => `^${id}`)].join('\n');
      const lost = this.commitsIn(git, range, '--not', '--all').filter((each) => !this.isOwnCommit(commonDir, each));
      const roots = unique(here.map(({ root }) => root));
      const names = lost.flatMap(({ id, parent }) => changesOf(git, '', id, parent).map(({ path }) => path));
      return roots.flatMap((root) => names.map((name) => join(root, name)));
    });
  }

  /** A commit's date can be set and counts in seconds. The time of its object's file tells when it was made. */
  private makerOf(commonDir: string, id: string): GitCall[] {
    const madeAt = statOf(join(commonDir, 'objects', id.slice(0, 2), id.slice(2)))?.mtimeMs ?? 0;
    return this.turn.gitCalls.filter(
      (call) => call.commonDir === commonDir && call.time <= madeAt && Math.floor(madeAt) <= (call.endedAt ?? 0),
    );
  }

  private isOwnContent(content: Content, call: GitCall): boolean {
    const { id, time } = call;
    const { path, bytes } = content;
    if (this.usersPaths.has(path) || this.files.isInDoubt(content, id)) return false;
    if (bytes && this.files.mayHoldUsersWork(path, bytes)) return false;
    const found = uncommittedBefore(call)(path);
    if (!found || this.wasCommitted(path, found, call)) return true;
    return this.files.isOwn(path, found, time) && !!this.files.ownVersionOf(content);
  }

  /** The snapshot of a watched tree also holds the files that have changed back to what HEAD has. */
  private wasCommitted(path: string, found: Version, { root, head = '' }: GitCall): boolean {
    const { trees, committed } = this.inGit(root);
    const { blob } = trees.get(head)?.find((each) => each.path === path) ?? {};
    return !!committed.get(path)?.some((each) => each.blob === blob && isCheckoutOf(each, found));
  }

  private isOwnCommit(commonDir: string, { id, parent }: Commit): boolean {
    const git = objectsOf({ commonDir }, this.store);
    const calls = this.makerOf(commonDir, id);
    const holdsOwn = (call: GitCall): boolean =>
      !this.files.carriers.has(call.id) &&
      withBytes(git, changesOf(git, call.root, id, parent)).every((content) => this.isOwnContent(content, call));
    return calls.length > 0 && calls.every(holdsOwn);
  }

  /** `range` is the input of `rev-list --stdin`. */
  areOwnCommits(commonDir: string, range: string): boolean {
    const commits = this.commitsIn(objectsOf({ commonDir }, this.store), range);
    return commits.every((commit) => this.isOwnCommit(commonDir, commit));
  }

  hasChanged(path: string): boolean {
    return this.files.hasChanged(path);
  }

  /** Whether a file or folder has come to be since the prompt, and no commit has it. */
  isNew(path: string): boolean {
    const stats = entryAt(path);
    const isYoung = !stats || (stats.birthtimeMs || stats.mtimeMs) >= this.turn.time;
    return isYoung && !this.inGitAround(path)?.committed.has(path);
  }

  /** Whether a file's present version, and what is staged of it, hold only the agent's work. */
  isOwnFile(path: string, version: Version): boolean {
    if (!this.files.isOwn(path, version)) return false;
    const git = this.inGitAround(path);
    // A file that is older than the turn was moved here from where no snapshot looks.
    if (!git?.committed.has(path) && !this.isNew(path)) return false;
    const staged = git?.staged.filter((each) => each.path === path) ?? [];
    if (version.kind === 'unsaved' || !staged.every((each) => this.files.ownVersionOf(each))) return false;
    const contents = [version.kind === 'file' && readBytes(path, MOST_MEGABYTES), ...staged.map(({ bytes }) => bytes)];
    return !contents.some((bytes) => bytes && this.files.mayHoldUsersWork(path, bytes));
  }
}
