import { basename, dirname, join, resolve } from 'node:path';
import { now } from '../../lib/clock.ts';
import { DeadlineError } from '../../lib/deadline.ts';
import { stampOf, statOf } from '../../lib/files.ts';
import { entriesOf } from '../../lib/folders.ts';
import { type Checkout, checkoutOf } from '../../lib/git/checkout.ts';
import { configIn, type GitFolder } from '../../lib/git/query.ts';
import { type StageScope, scopeOf, statusIn } from '../../lib/git/status.ts';
import { lazy } from '../../lib/memoize.ts';
import { isBuildName, isOutputName } from '../../lib/paths/tool-names.ts';
import { isDataFile } from '../classify/data-files.ts';
import { DISPOSABLE_MARKERS, isBesideManifest, isGenerated, isToolFolder, isToolMade } from '../classify/disposable.ts';
import type { Store } from '../store/store.ts';
import { changedSince, type RepositoryState } from './commits.ts';
import { surveyOf } from './survey.ts';

/** Of untracked and ignored files together. */
export const MOST_FILES = 20_000;
/** An ignored folder with more is taken for a data set. */
export const MOST_IN_FOLDER = 5000;
const LISTING_SECONDS = 8;

const isDisposableFile = (path: string): boolean => isToolMade(basename(path)) && !isDataFile(path);
const isNamedAsOutput = (folder: string): boolean => isBuildName(basename(folder)) || isOutputName(basename(folder));

/** The last commit, and git's paths by what it says of them. */
type Paths = Record<'changed' | 'untracked' | 'ignored', string[]> & { commit?: string };

function pathsIn(git: GitFolder): Paths {
  const status = statusIn(git.cwd, git, 'ignored');
  if (!status) throw new Error('git finds no repository');
  const pathsOf = (scope: StageScope): string[] =>
    status.entries.filter((entry) => scopeOf(entry) === scope).map(({ path }) => path);
  return {
    commit: status.commit,
    changed: pathsOf('tracked'),
    untracked: pathsOf('untracked'),
    ignored: pathsOf('ignored'),
  };
}

/** Finds the files in a folder that git could not give back. All paths are absolute. */
export class Listing {
  readonly files = new Set<string>();
  readonly repositories: RepositoryState[] = [];
  /** Files and folders of which nothing is known, so that what turns up in them later is not taken for new. */
  readonly skipped: string[] = [];
  /** Those of them that hold too many files. */
  readonly crowded: string[] = [];
  private room = MOST_FILES;
  private readonly stopAt = now() + LISTING_SECONDS * 1000;

  /** `earlier`: the states whose surveys still hold. */
  constructor(
    private readonly store: Store,
    private readonly earlier: RepositoryState[] = [],
  ) {}

  /** Throws only when it takes too long. A repository that git cannot read is a folder like any other. */
  addTree(root: string): void {
    const checkout = checkoutOf(root);
    try {
      if (checkout?.root === root) {
        this.addRepository(checkout);
        return;
      }
    } catch (error) {
      if (error instanceof DeadlineError) throw error;
    }
    const groups: [string, string[] | undefined][] = [];
    const isOutput = (folder: string): boolean =>
      isNamedAsOutput(folder) && (dirname(folder) === root || isBesideManifest(folder));
    for (const entry of entriesOf(root).filter(({ name }) => name !== '.git')) {
      const path = join(root, entry.name);
      groups.push([path, entry.isDirectory() ? this.walk(path, MOST_FILES, isOutput) : [path]]);
    }
    this.addGroups(groups);
  }

  /** The files in a folder, or undefined past `most`. A repository in it is added as such. */
  private walk(top: string, most: number, isOutput: (folder: string) => boolean): string[] | undefined {
    const [folders, files] = [[top], [] as string[]];
    for (const folder of folders) {
      for (const entry of this.entriesToWalk(folder, isOutput(folder))) {
        const path = join(folder, entry.name);
        (entry.isDirectory() ? folders : isDisposableFile(path) ? this.skipped : files).push(path);
      }
      if (folders.length + files.length > most) return undefined;
    }
    return files;
  }

  private entriesToWalk(folder: string, isOutput: boolean): ReturnType<typeof entriesOf> {
    if (now() > this.stopAt) throw new DeadlineError(`listing the files took over ${LISTING_SECONDS} s`);
    if (folder === this.store.place.stateDir || isToolFolder(folder)) this.skipped.push(folder);
    else if (isOutput) this.skipOutput(folder);
    else if (statOf(join(folder, '.git'))) this.addNested(folder);
    else return entriesOf(folder);
    return [];
  }

  private skipOutput(path: string): void {
    this.skipped.push(path);
    for (const entry of entriesOf(path))
      if (entry.isFile() && isDataFile(entry.name)) this.files.add(join(path, entry.name));
  }

  private addNested(folder: string): void {
    const checkout = checkoutOf(folder);
    // Another worktree has its own sessions, and its own history.
    if (checkout && checkout.gitDir !== checkout.commonDir) this.skipped.push(folder);
    else this.addTree(folder);
  }

  /** Takes whole folders, the smallest first, while there is room. */
  private addGroups(groups: [folder: string, files: string[] | undefined][]): void {
    groups.sort(([, one], [, other]) => (one?.length ?? 0) - (other?.length ?? 0));
    for (const [folder, files] of groups) {
      if (files && files.length <= this.room) {
        this.room -= files.length;
        for (const file of files) this.files.add(file);
      } else {
        this.skipped.push(folder);
        this.crowded.push(folder);
      }
    }
  }

  private addRepository(checkout: Checkout): void {
    const { root } = checkout;
    const plain = { cwd: root, env: this.store.place.env };
    const git = { ...plain, config: lazy(() => configIn(plain)) };
    const status = pathsIn(git);
    const state = this.stateOf(git, checkout, status);
    this.repositories.push(state);
    for (const path of [...state.changed, ...state.irregular]) this.files.add(join(root, path));
    for (const path of state.submodules.map((name) => join(root, name))) {
      if (statOf(join(path, '.git'))) this.addTree(path);
    }
    this.addGroups([...this.untrackedGroups(root, status.untracked), ...this.ignoredGroups(root, status.ignored)]);
  }

  private untrackedGroups(root: string, paths: string[]): Map<string, string[]> {
    const groups = new Map<string, string[]>();
    const skipped = new Set<string>();
    for (const path of paths) {
      const names = path.split('/');
      const toolMadeAt = names.slice(0, -1).findIndex(isToolMade);
      const top = join(root, names[0] ?? '');
      if (toolMadeAt >= 0) skipped.add(join(root, ...names.slice(0, toolMadeAt + 1)));
      else if (path.endsWith('/')) this.addNested(resolve(root, path));
      else if (!groups.get(top)?.push(join(root, path))) groups.set(top, [join(root, path)]);
    }
    for (const [top, files] of groups) {
      if (!DISPOSABLE_MARKERS.some((name) => files.includes(join(top, name)))) continue;
      groups.delete(top);
      skipped.add(top);
    }
    for (const folder of skipped) this.skipped.push(folder);
    return groups;
  }

  private ignoredGroups(root: string, paths: string[]): Map<string, string[] | undefined> {
    const groups = new Map<string, string[] | undefined>();
    for (const name of paths) {
      const [path, isFolder] = [resolve(root, name), name.endsWith('/')];
      const isDisposable = isToolMade(name.replace(/[^/]*$/, '')) || (!isFolder && isDisposableFile(path));
      if (isDisposable) this.skipped.push(path);
      else if (isGenerated(path)) this.skipOutput(path);
      else groups.set(path, isFolder ? this.walk(path, MOST_IN_FOLDER, isNamedAsOutput) : [path]);
    }
    return groups;
  }

  private stateOf(git: GitFolder, checkout: Checkout, status: Paths): RepositoryState {
    const { root, commonDir, gitDir } = checkout;
    const { commit, changed } = status;
    const index = statOf(join(gitDir, 'index'));
    const seen = { root, commonDir, commit, changed, indexStamp: index ? stampOf(index) : '' };
    const listed = [...status.untracked, ...status.ignored];
    const last = this.earlier.find((state) => state.root === root);
    const committed = last && changedSince(this.store, last, commit);
    if (!last || !committed) return { ...seen, ...surveyOf(git, checkout, listed), surveyedAt: Date.now() };
    const suspects = new Set([...last.irregular, ...last.changed, ...committed]);
    if (last.indexStamp === seen.indexStamp) return { ...last, ...seen, irregular: [...suspects] };
    return { ...last, ...seen, ...surveyOf(git, checkout, listed, { modes: last.modes, changed: suspects }) };
  }
}
