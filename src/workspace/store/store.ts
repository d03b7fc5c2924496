import { accessSync, constants, readlinkSync, rmSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { sessionFolder } from '../../core/state/records.ts';
import { isInside, stampOf, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { bytesFromGit, type GitFolder, writeFromGit } from '../../lib/git/query.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isFolder, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { digest } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { ABSENT, type GitSource, type Unsaved, type Version } from '../history/version.ts';
import { type Content, cloneFile, contentOf, isReadable, SOURCE_BYTES, writeNewFile } from './contents.ts';
import { storeFolder, withKeptObjects } from './layout.ts';
import { hashOf, Objects } from './objects.ts';
import { followRename } from './renames.ts';
import { DEFAULT_SETTINGS, type UndoSettings } from './settings.ts';

export const projectsFolder = (place: Place): string => join(storeFolder(place), 'projects');
const folderFor = (root: string, place: Place): string => join(projectsFolder(place), digest(root));

/** Where macOS, Linux desktops and WSL mount disks. */
const MOUNTS = /^\/(?:Volumes|mnt|(?:run\/)?media(?:\/[^/]+)?)(?:\/[^/]+)?$/;

/** Whether a folder is the home folder, lies above it, or is a disk's root. Those are never walked. */
export function isTooWide(folder: string, place: Place): boolean {
  const isDisk = dirname(folder) === folder || (MOUNTS.test(folder) && !statOf(join(folder, '.git')));
  return isDisk || isInside(realPath(place.home, place), folder);
}

/** The working tree in which a session's calls run: the project's, or a worktree that the session has entered. */
function rootOf(place: Place): string {
  const here = checkoutOf(place.cwd);
  const root = here && here.root !== here.mainRoot ? here.root : checkoutOf(place.project)?.root;
  const real = root && realPath(root, place);
  return real && !isTooWide(real, place) ? real : realPath(place.project, place);
}

/** A working tree, and the folder that holds its history. */
export interface Project {
  root: string;
  folder: string;
}

export function projectOf(place: Place, root = rootOf(place)): Project {
  return { root, folder: folderFor(root, place) };
}

/** The most that one file, or one snapshot, may take up. */
export const bytesPerCall = ({ maxStoreMegabytes }: UndoSettings): number => (maxStoreMegabytes / 4) * MEGABYTE;

function bytesPerFile(settings: UndoSettings): number {
  return Math.min(settings.maxFileMegabytes * MEGABYTE, bytesPerCall(settings));
}

export function unsaved(why: Unsaved, stats: Stats): Version {
  return { kind: 'unsaved', why, size: stats.size, stamp: stampOf(stats) };
}

type FileVersion = Version & { kind: 'file' };

/** The saved files, and the folder that holds one working tree's history. Making one touches nothing. */
export class Store {
  readonly folder: string;
  readonly objects: Objects;
  readonly maxFileBytes: number;
  readonly keepsCopies: boolean;

  constructor(
    readonly place: Place,
    readonly settings: UndoSettings,
    readonly root = rootOf(place),
    /** Where the histories go while undo is off. No file is read or copied then. */
    readonly withoutUndo?: string,
  ) {
    this.keepsCopies = !withoutUndo;
    this.folder = withoutUndo ? join(withoutUndo, digest(root)) : folderFor(root, place);
    this.objects = new Objects(storeFolder(place));
    this.maxFileBytes = bytesPerFile(settings);
  }

  /** Where a session's changes are tracked: in undo's store, or while that is off, among the session's own state. */
  static of({ place, session, turns, isOn, settingsOf }: Context): Store {
    if (isOn('undo')) return new Store(place, settingsOf('undo') as UndoSettings);
    const { keepDays = DEFAULT_SETTINGS.keepDays } = (settingsOf('undo') ?? {}) as Partial<UndoSettings>;
    return new Store(
      place,
      { ...DEFAULT_SETTINGS, keepDays },
      undefined,
      join(sessionFolder(place, session), 'changes', turns.writer),
    );
  }

  /** Before anything is recorded under the project's name, in case that is a new one. */
  followRename(): void {
    if (!statOf(folderFor(this.root, this.place))) orUndefined(() => followRename([this.root], this.place));
  }

  isWritable(): boolean {
    const nearestTo = (folder: string): string => [...upwardFrom(folder)].find(statOf) ?? folder;
    const isOpen = (folder: string): boolean => !!orUndefined(() => accessSync(folder, constants.W_OK) ?? true);
    return [this.folder, this.objects.folder].map(nearestTo).every((folder) => isFolder(folder) && isOpen(folder));
  }

  /** The same store, for another working tree. */
  at(root: string): Store {
    return new Store(this.place, this.settings, root, this.withoutUndo);
  }

  /** For a command, which may run anywhere below the session's folder: the nearest folder that has a history. */
  static around(place: Place, settings: UndoSettings): Store {
    const folders = [...upwardFrom(realPath(place.cwd, place))];
    const hasHistory = (folder: string): boolean => !!statOf(folderFor(folder, place));
    const nearest = folders.findIndex(hasHistory);
    if (nearest !== 0) orUndefined(() => followRename(nearest < 0 ? folders : folders.slice(0, nearest), place));
    return new Store(place, settings, folders.find(hasHistory));
  }

  /** A path's present version, with its bytes copied into the store. Throws when the store cannot be written. */
  capture(path: string, stats = entryAt(path)): Version {
    return this.versionOf(path, stats, ({ size }) => this.objects.putFile(path, size));
  }

  /** The same with a hard link in place of the copy, for a file that is about to be unlinked. */
  link(path: string, stats: Stats): Version {
    const linked = (): Content | undefined => orUndefined(() => this.objects.link(path, stats));
    return this.versionOf(path, stats, ({ size }) => linked() ?? this.objects.putFile(path, size));
  }

  /** The same without the copy. */
  inspect(path: string, stats = entryAt(path)): Version {
    return this.versionOf(path, stats, () => contentOf(path));
  }

  /** Whether a version is likely to be there still. Only reading it tells for sure. */
  has({ hash, git }: FileVersion): boolean {
    return !!git || this.objects.has(hash);
  }

  /** A small file's bytes, checked against their hash. Undefined where neither the store nor git has them any more. */
  read({ hash, git }: FileVersion): Buffer | undefined {
    const copy = this.objects.get(hash);
    if (copy || !git) return copy;
    const bytes = orUndefined(() => bytesFromGit(this.gitOf(git), ['cat-file', 'blob', git.blob], { seconds: 60 }));
    return bytes && hashOf(bytes) === hash ? bytes : undefined;
  }

  /** Writes a version of any size into a new, private file. Returns false, and leaves no file, where it is gone or damaged. */
  copyTo({ hash, git }: FileVersion, file: string): boolean {
    const isKept = (isWritten: boolean): boolean => {
      const isWhole = isWritten && contentOf(file).hash === hash;
      if (!isWhole) rmSync(file, { force: true });
      return isWhole;
    };
    const copy = this.objects.fileOf(hash);
    if (copy) cloneFile(copy, file);
    if (copy && isKept(true)) return true;
    if (!git) return false;
    const args = ['cat-file', 'blob', git.blob];
    return isKept(
      writeNewFile(file, (fd) => !!orUndefined(() => writeFromGit(this.gitOf(git), args, fd, { seconds: 60 }))),
    );
  }

  private gitOf({ repository, commonDir }: GitSource): GitFolder {
    return commonDir ? withKeptObjects(commonDir, this.place) : { cwd: repository, env: this.place.env };
  }

  /** Why a regular file cannot be read for a copy, however much room there is. */
  obstacleTo(path: string, stats: Stats): Unsaved | undefined {
    if (!this.keepsCopies) return 'off';
    if (isPlaceholder(path, stats)) return 'cloud';
    return stats.size > this.maxFileBytes ? 'size' : undefined;
  }

  private versionOf(path: string, stats: Stats | undefined, keep: (stats: Stats) => Content): Version {
    if (!stats || stats.isDirectory()) return ABSENT;
    if (stats.isSymbolicLink()) {
      const target = orUndefined(() => readlinkSync(path));
      return target === undefined ? unsaved('unreadable', stats) : { kind: 'link', target };
    }
    const obstacle = stats.isFile() ? this.obstacleTo(path, stats) : 'special';
    if (obstacle) return unsaved(obstacle, stats);
    try {
      return {
        kind: 'file',
        ...keep(stats),
        mode: stats.mode & 0o7777,
        ...(stats.size > SOURCE_BYTES && { stamp: stampOf(stats) }),
      };
    } catch (error) {
      if (isReadable(path)) throw error;
      return unsaved('unreadable', stats);
    }
  }
}
