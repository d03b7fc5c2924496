import { basename, dirname, join, resolve } from 'node:path';
import { writeScopeOf } from '../../analysis/write-scope.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import { isInside } from '../../lib/files.ts';
import { entriesOf } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import { literalPathspecs, scopeOf, statusIn } from '../../lib/git/status.ts';
import { memoize } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isInProject, isTemporary, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { foldSpelling } from '../../lib/paths/spelling.ts';
import { isLeftoverName } from '../../lib/paths/tool-names.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { isDataFile } from '../classify/data-files.ts';
import { dataFilesAmong, type KnownOfPath } from '../classify/disposable.ts';
import { classify } from '../classify.ts';
import { MOST_FILES } from '../snapshots/listing.ts';
import { diskSpellings } from '../snapshots/spellings.ts';
import { isTooWide } from '../store/store.ts';
import { type Target, targetsOf } from './targets.ts';

/** The files that a call is known to remove or replace, and that are not certain to be reproducible. */
export class DroppedFiles {
  /** Clean tracked files are among them only where the call names them. */
  readonly verbs = new Map<string, Target['verb']>();
  /** The folders whose files are all listed. */
  readonly folders: string[] = [];
  /** Those that hold too many. */
  readonly crowded: string[] = [];
  /** The files that the call does nothing to but unlink. */
  readonly unlinked: Set<string>;
  private readonly onDisk = diskSpellings();

  constructor(
    effects: readonly Effect[],
    call: ToolCall,
    private readonly place: Place,
  ) {
    for (const target of targetsOf(effects, call, place)) this.add(target);
    const written = new Set(effects.flatMap((each) => (each.kind === 'write' ? realPath(each.path, place) : [])));
    // A program that has a log or a database open goes on writing to it after the removal.
    const mayBeOpen = (path: string): boolean => isDataFile(path) || isLeftoverName(basename(path));
    const lastRemoval = effects.findLastIndex(({ kind }) => kind === 'remove');
    const mayWriteFirst = writeScopeOf(effects.slice(0, Math.max(lastRemoval, 0))) === 'anywhere';
    const paths = mayWriteFirst ? [] : [...this.verbs.keys()];
    this.unlinked = new Set(paths.filter((path) => !written.has(path) && !mayBeOpen(path)));
  }

  private readonly isScratch = memoize((folder: string): boolean => {
    const { place } = this;
    if (isInside(folder, realPath(place.stateDir, place))) return true;
    if (isInProject(folder, place)) return false;
    return isTemporary(folder, place) || classify(folder, { place }).disposable?.evidence === 'cache-folder';
  });

  private readonly rootOf = memoize((folder: string) => checkoutOf(folder)?.root);

  private isReproducible(path: string, known: KnownOfPath): boolean {
    return !!classify(path, { place: this.place }, known).disposable?.certain;
  }

  private add({ path, verb, isRecursive }: Target): void {
    const stats = entryAt(path);
    if (stats?.isDirectory() && isRecursive && !this.isScratch(path)) this.addFolder(path);
    if (!stats?.isFile() || this.isScratch(dirname(path))) return;
    if (!this.isReproducible(path, { top: this.rootOf(dirname(path)), isFolder: false })) this.verbs.set(path, verb);
  }

  private addFolder(folder: string): void {
    const files = isTooWide(folder, this.place) ? undefined : this.filesIn(folder);
    const isListed = files && this.verbs.size + files.length <= MOST_FILES;
    (isListed ? this.folders : this.crowded).push(folder);
    for (const file of isListed ? files : []) this.verbs.set(file, 'remove');
  }

  /** Those that git could not give back. Undefined where there are too many. */
  private filesIn(folder: string): string[] | undefined {
    const top = this.rootOf(folder);
    if (basename(folder) === '.git' || this.isReproducible(folder, { top, isFolder: true, ignored: false })) return [];
    const status = top && orUndefined(() => statusIn(top, { cwd: top, env: this.place.env }, 'ignored'));
    if (!top || !status) return this.walk(folder, { top: top ?? dirname(folder), ignored: false });
    const lists = status.entries.map((entry) => {
      const listed = resolve(top, entry.path);
      const isAround = entry.path.endsWith('/') && isInside(folder, listed);
      if (!isAround && !isInside(listed, folder)) return [];
      const path = this.onDisk(listed);
      const known = { top, ignored: scopeOf(entry) === 'ignored' && path };
      if (entry.path.endsWith('/')) return this.walk(isAround ? folder : path, known);
      return scopeOf(entry) !== 'tracked' && this.isReproducible(path, { ...known, isFolder: false }) ? [] : [path];
    });
    return lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? []);
  }

  private walk(start: string, known: KnownOfPath): string[] | undefined {
    const [folders, files] = [[start], [] as string[]];
    for (const folder of folders) {
      const found = this.entriesIn(folder, known);
      if (!found) return undefined;
      folders.push(...found.folders);
      files.push(...found.files);
      if (folders.length + files.length > MOST_FILES) return undefined;
    }
    return files;
  }

  private entriesIn(folder: string, known: KnownOfPath): { folders: string[]; files: string[] } | undefined {
    const disposable = classify(folder, { place: this.place }, { ...known, isFolder: true }).disposable;
    if (disposable?.certain) return { folders: [], files: dataFilesAmong(disposable, folder) };
    if (folder !== known.top && entryAt(join(folder, '.git')) && this.rootOf(folder) === folder) {
      const files = this.filesIn(folder);
      return files && { folders: [], files };
    }
    const entries = entriesOf(folder).filter(({ name }) => name !== '.git');
    if (entries.length > MOST_FILES) return undefined;
    const pathsOf = (isFolder: boolean): string[] =>
      entries.flatMap((entry) => (entry.isDirectory() === isFolder ? join(folder, entry.name) : []));
    const files = pathsOf(false).filter((path) => !this.isReproducible(path, { ...known, isFolder: false }));
    return { folders: pathsOf(true), files };
  }

  /** Those of some files that git does not hold as they are. */
  notInGit(paths: string[]): string[] {
    const cleanIn = memoize((root: string): Set<string> => {
      const git = { cwd: root, env: this.place.env };
      const names = paths.filter((path) => this.rootOf(dirname(path)) === root).map((path) => pathIn(root, path));
      const identityOf = (name: string): string => foldSpelling(join(root, name));
      const changed = new Set(statusIn(root, git, 'tracked', names)?.entries.map(({ path }) => identityOf(path)));
      const tracked = itemsOf(askGit(git, ['ls-files', '-z', '-v', '--', ...literalPathspecs(names)]));
      const watched = tracked.flatMap((item) => (item.startsWith('H ') ? identityOf(item.slice(2)) : []));
      return new Set(watched.filter((identity) => !changed.has(identity)));
    });
    return unique(paths).filter((path) => {
      const root = this.rootOf(dirname(path));
      return !root || !orUndefined(() => cleanIn(root).has(foldSpelling(path)));
    });
  }
}

const known = new WeakMap<readonly Effect[], DroppedFiles>();

/** The rule that asks and the tracker that saves share one answer. */
export function filesDroppedBy(effects: readonly Effect[], call: ToolCall, place: Place): DroppedFiles {
  const files = known.get(effects) ?? new DroppedFiles(effects, call, place);
  known.set(effects, files);
  return files;
}
