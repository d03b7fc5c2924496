import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { workAt } from '../../../analysis/git/replay-work.ts';
import type { WorkFile } from '../../../analysis/git/work.ts';
import { isInside, statOf } from '../../../lib/files.ts';
import { upwardFrom } from '../../../lib/folders.ts';
import type { Site } from '../../../lib/git/actions.ts';
import { hiddenEdits } from '../../../lib/git/hidden-edits.ts';
import { isUnder, pathIn } from '../../../lib/git/pathspec.ts';
import { itemsOf } from '../../../lib/git/query.ts';
import { Repositories } from '../../../lib/git/repositories.ts';
import type { Repository } from '../../../lib/git/repository.ts';
import { literalPathspecs, type StageScope, submodulesOf } from '../../../lib/git/status.ts';
import { memoize } from '../../../lib/memoize.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { foldSpelling } from '../../../lib/paths/spelling.ts';
import { backupsIn, isBackup } from '../../../workspace/classify/data-files.ts';
import { classify, type Disposable } from '../../../workspace/classify.ts';

/** Folders in build output whose dumps come with a package or are made by a test. */
const SAMPLES = /^(?:vendor|deps|_deps|Pods|site-packages|fixtures|testdata|tests?|test-classes)$/;

interface Scope {
  /** Files that the command leaves alone, or that do not count. */
  leaves?: StageScope;
  /** The top of the project that holds a folder, for one that is no repository. */
  topOf?: (folder: string) => string;
  /** Whether a file holds only the agent's own work, which does not count. */
  isOwn?: (path: string) => boolean;
}

function entryAt(path: string): Stats | undefined {
  return statOf(dirname(path))?.isDirectory() ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
}

/**
 * Finds the work that deleting files and folders would lose: what neither git nor a build could restore. What is only
 * guessed to be output does not count, because undo saves it or asks.
 */
export class Losses {
  private readonly around: (folder: string) => Repository;

  constructor(
    private readonly place: Place,
    private readonly earlier: Site['earlier'],
    private readonly scope: Scope = {},
  ) {
    const repositories = new Repositories(place.env);
    this.around = memoize((folder: string) => repositories.around(folder, scope.topOf?.(folder)));
  }

  /** Absolute paths of lost files. Of a folder that git does not look into, only the first is listed. */
  under(targets: readonly string[]): string[] {
    const byRepository = new Map<Repository, string[]>();
    for (const target of targets) {
      const entry = entryAt(target);
      if (!entry || entry.isSymbolicLink()) continue;
      const isGitFolder = basename(target) === '.git' && entry.isDirectory();
      const repo = this.around(entry.isDirectory() && !isGitFolder ? target : dirname(target));
      const path = pathIn(repo.root, target);
      if (this.isToolMade(repo, path, entry.isDirectory())) continue;
      const paths = byRepository.get(repo) ?? [];
      paths.push(path);
      byRepository.set(repo, paths);
    }
    return [...byRepository]
      .flatMap(([repo, paths]) => this.inRepository(repo, paths))
      .filter((path) => !this.scope.isOwn?.(path));
  }

  /** `path` is git's, and `ignored` the entry under which git lists it as such. */
  private disposable({ root }: Repository, path: string, isFolder: boolean, ignored?: string): Disposable | undefined {
    const known = { top: root, isFolder, ignored: ignored !== undefined && resolve(root, ignored) };
    return classify(resolve(root, path), { place: this.place }, known).disposable;
  }

  /** Even a backup or a tracked file in there belongs to the tool. */
  private isToolMade(repo: Repository, path: string, isFolder: boolean): boolean {
    return !!this.disposable(repo, path, isFolder)?.certain;
  }

  private inRepository(repo: Repository, paths: string[]): string[] {
    const site = { repo, cwd: repo.root, settings: [], certain: true, earlier: this.earlier };
    const work = workAt(site, this.scope.leaves === 'ignored' ? 'untracked' : 'ignored', paths);
    if (!work) return paths.flatMap((path) => this.firstUnknownToGit(repo, path));
    const targets = new Set(paths);
    // Git names a tracked file as its index does, which may not be the spelling on disk.
    const keyOf = (path: string): string => foldSpelling(join(repo.root, path));
    const keys = new Set(paths.map(keyOf));
    const isTargeted = (path: string): boolean => [...upwardFrom(keyOf(path))].some((above) => keys.has(above));
    const files = work.files.filter(
      (file) => work.unsavedVersions(file).length > 0 && !this.isToolMade(repo, file.path, file.path.endsWith('/')),
    );
    const lost = files.flatMap((file) => {
      const path = file.path.replace(/\/$/, '');
      if (isTargeted(path)) return this.lostOf(repo, file, path);
      const reached = file.path.endsWith('/') ? paths.filter((inner) => isUnder(inner, path)) : [];
      return reached.flatMap((inner) => this.lostOf(repo, file, inner));
    });
    const submodules = submodulesOf(repo)
      .filter(isTargeted)
      .map((path) => join(repo.root, path));
    const hidden = this.hiddenEditsIn(repo, work.files, paths).filter(isTargeted);
    return [
      ...lost,
      ...hidden.map((path) => join(repo.root, path)),
      ...this.under(submodules),
      ...this.historyOf(repo, targets),
    ];
  }

  /** Ignored paths hold no tracked files, so removing build output costs no further question to git. */
  private hiddenEditsIn(repo: Repository, files: WorkFile[], paths: string[]): string[] {
    const ignored = new Set(files.flatMap(({ status, path }) => (status === 'ignored' ? path.replace(/\/$/, '') : [])));
    const others = paths.filter((path) => ![...upwardFrom(path)].some((above) => ignored.has(above)));
    return others.length > 0 && this.scope.leaves !== 'tracked' ? hiddenEdits(repo, 'any', others) : [];
  }

  private lostOf(repo: Repository, file: WorkFile, path: string): string[] {
    if (file.status === this.scope.leaves) return [];
    if (file.status === 'ignored') return this.firstUnknownToGit(repo, path, file.path);
    if (file.status === 'untracked' && this.isUntrackedOutput(repo, file.path)) return this.backupsAt(repo, path);
    const absolute = join(repo.root, path);
    if (file.path.endsWith('/')) return this.under([absolute]);
    return file.tree !== 'deleted' && entryAt(absolute)?.isFile() ? [absolute] : [];
  }

  /** A backup is never disposable, so the folder of a file is asked about too: see `backupsAt`. */
  private outputAround(repo: Repository, path: string, isFolder: boolean, ignored?: string): Disposable | undefined {
    const own = this.disposable(repo, path, isFolder, ignored);
    return own ?? (isFolder ? undefined : this.disposable(repo, dirname(path), true, ignored));
  }

  /** Output that the project forgot to ignore. A folder in which git tracks files holds source, whatever its name. */
  private isUntrackedOutput(repo: Repository, path: string): boolean {
    const found = this.outputAround(repo, path.replace(/\/$/, ''), path.endsWith('/'));
    if (!found || found.evidence === 'leftover-name') return !!found;
    const folder = pathIn(repo.root, found.path);
    if (folder.split('/').includes('src')) return false;
    return !repo.ask(['ls-files', '--', ...literalPathspecs([folder])]);
  }

  /** The dumps and backups among build output. One with the name of a tracked file is taken for the build's copy of it. */
  private backupsAt(repo: Repository, path: string): string[] {
    const absolute = join(repo.root, path);
    const isSkipped = (folder: string): boolean =>
      SAMPLES.test(basename(folder)) || this.isToolMade(repo, pathIn(repo.root, folder), true);
    const entry = entryAt(absolute);
    if (!entry) return [];
    const found = entry.isDirectory() ? backupsIn(absolute, isSkipped) : [absolute].filter(() => isBackup(path));
    if (found.length === 0) return [];
    const tracked = new Set(itemsOf(repo.ask(['ls-files', '-z'])).map((file) => basename(file)));
    return found.filter((file) => !tracked.has(basename(file)));
  }

  /** The first file worth keeping at or under an untracked or ignored path. */
  private firstUnknownToGit(repo: Repository, path: string, ignored?: string): string[] {
    const absolute = join(repo.root, path);
    const entry = entryAt(absolute);
    if (this.isToolMade(repo, path, !!entry?.isDirectory())) return [];
    if (this.outputAround(repo, path, !!entry?.isDirectory(), ignored)) return this.backupsAt(repo, path);
    if (!entry?.isDirectory()) return entry?.isFile() ? [absolute] : [];
    const names = readdirSync(absolute);
    if (path && names.includes('.git') && this.around(absolute) !== repo) return this.under([absolute]);
    for (const name of names) {
      const found = this.firstUnknownToGit(repo, path ? `${path}/${name}` : name, ignored);
      if (found.some((each) => !this.scope.isOwn?.(each))) return found;
    }
    return [];
  }

  /** A whole clone takes its history with it, and so does its git folder. */
  private historyOf(repo: Repository, targets: Set<string>): string[] {
    if (!(targets.has('') || targets.has('.git')) || !isInside(repo.commonDir, repo.root)) return [];
    return repo.ask(['rev-list', '-1', '--all', '--not', '--remotes', '--tags']) ? [repo.commonDir] : [];
  }
}
