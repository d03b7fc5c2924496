import { basename, dirname, join, resolve } from 'node:path';
import { now } from '../../lib/clock.ts';
import { DeadlineError } from '../../lib/deadline.ts';
import { stampOf, statOf } from '../../lib/files.ts';
import { entriesOf } from '../../lib/folders.ts';
import { type Checkout, checkoutOf } from '../../lib/git/checkout.ts';
import { configIn, type GitFolder } from '../../lib/git/query.ts';
import { type StageScope, scopeOf, statusIn } from '../../lib/git/status.ts';
import { lazy } from '../../lib/memoize.ts';
import { isLeftoverName } from '../../lib/paths/tool-names.ts';
import { isDataFile } from '../classify/data-files.ts';
import { dataFilesAmong } from '../classify/disposable.ts';
import { classify, type Disposable } from '../classify.ts';
import type { Likelihood } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';
import { changedSince, type RepositoryState } from './commits.ts';
import { diskSpellings, hasAccents } from './spellings.ts';
import { surveyOf } from './survey.ts';
import { timesOf, type UnsavedFolders } from './unsaved-folders.ts';

/** Of untracked and ignored files together. */
export const MOST_FILES = 20_000;
/** An ignored folder with more is taken for a data set. */
export const MOST_IN_FOLDER = 5000;
const LISTING_SECONDS = 8;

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

/** Files that are taken all or none. `files` is undefined where there are too many. */
interface Group {
  top: string;
  files: Map<string, Likelihood> | undefined;
  folders: string[];
}

/** Where a file lies, as `classify` wants to know it. */
type Whereabouts = { top: string; ignored: string | false };

/** What the last snapshot found that still holds. */
export interface Earlier extends UnsavedFolders {
  repositories?: RepositoryState[];
}

/** Finds the files in a folder that git could not give back. All paths are absolute, and spelt as on the disk. */
export class Listing {
  readonly files = new Map<string, Likelihood>();
  readonly repositories: RepositoryState[] = [];
  /** Files and folders of which nothing is known, so that what turns up in them later is not taken for new. */
  readonly skipped: string[] = [];
  readonly reproducible: string[] = [];
  readonly folderTimes: NonNullable<UnsavedFolders['folderTimes']> = {};
  /** Those of the files that are named as logs and other leftovers are. */
  readonly leftovers: string[] = [];
  private room = MOST_FILES;
  private readonly stopAt = now() + LISTING_SECONDS * 1000;
  private readonly onDisk = diskSpellings();

  constructor(
    private readonly store: Store,
    private readonly earlier: Earlier = {},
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
    const entries = entriesOf(root).filter(({ name }) => name !== '.git');
    const where = { top: root, ignored: false } as const;
    this.addGroups(entries.map((entry) => this.groupAt(join(root, entry.name), entry.isDirectory(), where)));
  }

  private groupAt(top: string, isFolder: boolean, where: Whereabouts): Group {
    const group = { top, files: new Map<string, Likelihood>(), folders: isFolder ? [top] : [] };
    if (!isFolder) this.addFile(top, group, where);
    const watched = isFolder && this.earlier.folderTimes?.[top];
    if (watched) return { top, files: undefined, folders: Object.keys(watched) };
    const most = where.ignored ? MOST_IN_FOLDER : MOST_FILES;
    for (const folder of group.folders) {
      for (const entry of this.entriesToWalk(folder, where)) {
        if (entry.isDirectory()) group.folders.push(join(folder, entry.name));
        else this.addFile(join(folder, entry.name), group, where);
      }
      if (group.folders.length + group.files.size > most) return { ...group, files: undefined };
    }
    return group;
  }

  private disposable(path: string, isFolder: boolean, where: Whereabouts): Disposable | undefined {
    return classify(path, this.store, { ...where, isFolder }).disposable;
  }

  private addFile(path: string, { files }: Group, where: Whereabouts): void {
    const disposable = this.disposable(path, false, where);
    if (disposable?.certain) this.skipped.push(path);
    else if (!disposable || isDataFile(path)) files?.set(path, where.ignored ? 'ignored' : 'untracked');
    else files?.set(path, 'output');
    if (disposable && !disposable.certain && isLeftoverName(basename(path))) this.leftovers.push(path);
  }

  private entriesToWalk(folder: string, where: Whereabouts): ReturnType<typeof entriesOf> {
    if (now() > this.stopAt) throw new DeadlineError(`listing the files took over ${LISTING_SECONDS} s`);
    const disposable = this.disposable(folder, true, where);
    if (folder === this.store.place.stateDir) this.skipped.push(folder);
    else if (disposable?.certain) this.skipReproducible(folder, disposable);
    else if (statOf(join(folder, '.git'))) this.addNested(folder);
    else return entriesOf(folder);
    return [];
  }

  private skipReproducible(folder: string, disposable: Disposable): void {
    this.skipped.push(folder);
    this.reproducible.push(folder);
    for (const path of dataFilesAmong(disposable, folder)) this.files.set(path, 'ignored');
  }

  private addNested(folder: string): void {
    const checkout = checkoutOf(folder);
    // Another worktree has its own history.
    if (checkout && checkout.gitDir !== checkout.commonDir) this.skipped.push(folder);
    else this.addTree(folder);
  }

  /** Takes whole groups while there is room: output last, and otherwise the smallest first. */
  private addGroups(groups: Group[]): void {
    const costOf = ({ files = new Map() }: Group): number =>
      files.size + ([...files.values()].every((each) => each === 'output') ? MOST_FILES : 0);
    const sorted = groups
      .map((group) => ({ ...group, cost: costOf(group) }))
      .sort((one, other) => one.cost - other.cost);
    for (const { top, files, folders } of sorted) {
      if (files && files.size <= this.room) {
        this.room -= files.size;
        for (const [path, likelihood] of files) this.files.set(path, likelihood);
      } else {
        this.skipped.push(top);
        this.folderTimes[top] = timesOf(folders);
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
    for (const name of [...state.changed, ...state.irregular]) this.files.set(this.onDisk(join(root, name)), 'tracked');
    for (const path of state.submodules.map((name) => this.onDisk(join(root, name)))) {
      if (statOf(join(path, '.git'))) this.addTree(path);
    }
    const ignored = status.ignored.map((name) => {
      const path = this.pathOf(root, name);
      return this.groupAt(path, name.endsWith('/'), { top: root, ignored: path });
    });
    this.addGroups([...this.untrackedGroups(root, status.untracked), ...ignored]);
  }

  /** Git gives what it does not track in the disk's letter case, but on a Mac it composes accents. */
  private pathOf(root: string, name: string): string {
    return hasAccents(name) ? this.onDisk(resolve(root, name)) : resolve(root, name);
  }

  /** One for each entry at the top of the working tree. */
  private untrackedGroups(root: string, names: string[]): Group[] {
    const groups = new Map<string, Group>();
    const reproducible = new Map<string, Disposable>();
    const where = { top: root, ignored: false } as const;
    for (const name of names) {
      const path = this.pathOf(root, name);
      const folder = name.endsWith('/') ? path : dirname(path);
      const disposable = this.disposable(folder, true, where);
      if (disposable?.certain) reproducible.set(disposable.path, disposable);
      else if (folder === path) this.addNested(path);
      else {
        const [first = ''] = name.split('/', 1);
        const group: Group = groups.get(first) ?? { top: this.pathOf(root, first), files: new Map(), folders: [] };
        groups.set(first, group);
        if (folder !== root && folder !== group.folders.at(-1)) group.folders.push(folder);
        this.addFile(path, group, where);
      }
    }
    for (const [folder, disposable] of reproducible) this.skipReproducible(folder, disposable);
    return [...groups.values()];
  }

  private stateOf(git: GitFolder, checkout: Checkout, status: Paths): RepositoryState {
    const { root, commonDir, gitDir } = checkout;
    const { commit, changed } = status;
    const index = statOf(join(gitDir, 'index'));
    const seen = { root, commonDir, commit, changed, indexStamp: index ? stampOf(index) : '' };
    const listed = [...status.untracked, ...status.ignored];
    const last = this.earlier.repositories?.find((state) => state.root === root);
    const committed = last && changedSince(this.store, last, commit);
    if (!last || !committed) return { ...seen, ...surveyOf(git, checkout, listed), surveyedAt: Date.now() };
    const suspects = new Set([...last.irregular, ...last.changed, ...committed]);
    if (last.indexStamp === seen.indexStamp) return { ...last, ...seen, irregular: [...suspects] };
    return { ...last, ...seen, ...surveyOf(git, checkout, listed, { modes: last.modes, changed: suspects }) };
  }
}
