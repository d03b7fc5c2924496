import { readFileSync, readlinkSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { sessionFolder } from '../../core/state/records.ts';
import { isInside, stampOf, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { bytesFromGit } from '../../lib/git/query.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { ABSENT, type Unsaved, type Version } from '../history/version.ts';
import { hashOf, Objects } from './objects.ts';
import { DEFAULT_SETTINGS, type UndoSettings } from './settings.ts';

/**
 * `objects/<sha256>` holds file contents, for all projects. In `projects/<digest>/`, `open/` holds unfinished calls, and
 * `steps/<day>.jsonl` one `Step` a line, where a later line replaces an earlier one with the same id.
 */
export const storeFolder = (place: Place): string => join(place.stateDir, 'undo', 'v1');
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

/** The most that one file, or all that is saved before one call, may take up. */
export const bytesPerCall = ({ maxStoreMegabytes }: UndoSettings): number => (maxStoreMegabytes / 4) * MEGABYTE;

export function bytesPerFile(settings: UndoSettings): number {
  return Math.min(settings.maxFileMegabytes * MEGABYTE, bytesPerCall(settings));
}

export function unsaved(why: Unsaved, stats: Stats): Version {
  return { kind: 'unsaved', why, size: stats.size, stamp: stampOf(stats) };
}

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
    private readonly withoutUndo?: string,
  ) {
    this.keepsCopies = !withoutUndo;
    this.folder = withoutUndo ? join(withoutUndo, digest(root)) : folderFor(root, place);
    this.objects = new Objects(join(storeFolder(place), 'objects'));
    this.maxFileBytes = bytesPerFile(settings);
  }

  /** Where a session's changes are tracked: in undo's store, or while that is off, among the session's own state. */
  static of({ place, session, turns, isOn, settingsOf }: Context): Store {
    if (isOn('undo')) return new Store(place, settingsOf('undo') as UndoSettings);
    return new Store(place, DEFAULT_SETTINGS, undefined, join(sessionFolder(place, session), 'changes', turns.writer));
  }

  /** The same store, for another working tree. */
  at(root: string): Store {
    return new Store(this.place, this.settings, root, this.withoutUndo);
  }

  /** For a command, which may run anywhere below the session's folder: the nearest folder that has a history. */
  static around(place: Place, settings: UndoSettings): Store {
    const root = [...upwardFrom(realPath(place.cwd, place))].find((folder) => statOf(folderFor(folder, place)));
    return new Store(place, settings, root);
  }

  /** A path's present version, with its bytes copied into the store. Throws when the store cannot be written. */
  capture(path: string, stats = entryAt(path)): Version {
    return this.versionOf(path, stats, (bytes) => this.objects.put(bytes));
  }

  /** The same without the copy. */
  inspect(path: string, stats = entryAt(path)): Version {
    return this.versionOf(path, stats, hashOf);
  }

  /** A file's bytes, checked against their hash. Undefined where neither the store nor git has them any more. */
  read({ hash, git }: Version & { kind: 'file' }): Buffer | undefined {
    const copy = this.objects.get(hash);
    if (copy || !git) return copy;
    const where = { cwd: git.repository, env: this.place.env };
    const bytes = orUndefined(() => bytesFromGit(where, ['cat-file', 'blob', git.blob], { seconds: 60 }));
    return bytes && hashOf(bytes) === hash ? bytes : undefined;
  }

  private versionOf(path: string, stats: Stats | undefined, keep: (bytes: Buffer) => string): Version {
    if (!stats || stats.isDirectory()) return ABSENT;
    if (stats.isSymbolicLink()) {
      const target = orUndefined(() => readlinkSync(path));
      return target === undefined ? unsaved('unreadable', stats) : { kind: 'link', target };
    }
    if (!stats.isFile()) return unsaved('special', stats);
    if (!this.keepsCopies) return unsaved('off', stats);
    if (stats.size > this.maxFileBytes) return unsaved('size', stats);
    const bytes = orUndefined(() => readFileSync(path));
    if (!bytes) return unsaved('unreadable', stats);
    return { kind: 'file', hash: keep(bytes), size: bytes.length, mode: stats.mode & 0o7777 };
  }
}
