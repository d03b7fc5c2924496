import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { dirname, sep } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { now } from '../clock.ts';
import { upwardFrom } from '../folders.ts';
import { entryAt } from '../paths/links.ts';
import { codeOf } from '../values.ts';
import { openWatchers } from './catch-up.ts';
import { inotifyLimits, reportsEveryChange } from './inotify.ts';

/** Which folders need no watching below their first level. `confirm` may be slow, so it is asked about many at once. */
export interface Exclusions {
  mayExclude(folder: string): boolean;
  confirm(folders: string[]): string[];
}

export interface Changes {
  files: string[];
  /** Folders that were made, removed, moved or changed. What happened in them is not among the files. */
  folders: string[];
}

/** A moment from which on a watcher knows every change. */
export interface Mark {
  watcher: TreeWatcher;
  count: number;
}

const SLICE_MS = 4;
/** Watching new folders may hold up a call for this long. Otherwise it goes on in the background. */
const CATCH_UP_MS = 30;
const MOST_CHANGES = 20_000;
/** Ignore rules decide what was excluded. */
const IGNORE_FILE = '.gitignore';

let eventsAtOnce = 0;

function countEvent(): void {
  if (eventsAtOnce++ === 0)
    setImmediate(() => {
      eventsAtOnce = 0;
    });
  if (eventsAtOnce > inotifyLimits().eventsAtOnce) for (const watcher of openWatchers) watcher.close();
}

/** Notes which paths change below a folder, but for `.git`. In any doubt it closes, and then knows nothing. */
export class TreeWatcher {
  private readonly watches = new Map<string, FSWatcher>();
  private readonly excluded = new Set<string>();
  private readonly changes = new Map<string, { count: number; isFolder: boolean }>();
  /** Paths that were made, removed or renamed, and may be folders. */
  private readonly renamed = new Set<string>();
  private readonly toWatch: string[];
  private readonly toConfirm: string[] = [];
  private readonly inode: number | undefined;
  private count = 0;
  private walking: Promise<void> | undefined;

  constructor(
    readonly root: string,
    private readonly exclusions: Exclusions,
  ) {
    this.inode = entryAt(root)?.ino;
    this.toWatch = [root];
    openWatchers.add(this);
  }

  get isOpen(): boolean {
    if (openWatchers.has(this) && entryAt(this.root)?.ino !== this.inode) this.close();
    return openWatchers.has(this);
  }

  close(): void {
    openWatchers.delete(this);
    for (const each of this.watches.values()) each.close();
    this.watches.clear();
    this.changes.clear();
  }

  /** Settles once every folder is watched, or the watcher has closed. Other events are answered meanwhile. */
  ready(): Promise<void> {
    this.walking ??= (async () => {
      do await nextTurn();
      while (this.isOpen && !this.walk(SLICE_MS));
      this.walking = undefined;
    })();
    return this.walking;
  }

  /** Take this before looking at the tree. Undefined while some folder is not watched. */
  mark(): Mark | undefined {
    return this.isComplete() ? { watcher: this, count: this.count } : undefined;
  }

  /** Undefined where the watcher cannot be sure. `catchUpWithChanges` must come first. */
  changesSince(mark: Mark): Changes | undefined {
    if (mark.watcher !== this || !this.isComplete()) return undefined;
    const changes: Changes = { files: [], folders: [] };
    for (const [path, { count, isFolder }] of this.changes)
      if (count > mark.count) (isFolder ? changes.folders : changes.files).push(path);
    return changes;
  }

  /** Whether a path lies in a folder that was excluded. */
  excludes(path: string): boolean {
    return [...upwardFrom(dirname(path))].some((folder) => this.excluded.has(folder));
  }

  private isComplete(): boolean {
    if (this.isOpen && !this.walking && !this.walk(CATCH_UP_MS)) void this.ready();
    return this.isOpen && !this.walking;
  }

  private note(folder: string, kind: string, name: string | null): void {
    countEvent();
    const path = folder + sep + name;
    const isKnown = name && !name.includes('\ufffd') && this.changes.size < MOST_CHANGES;
    if (!isKnown || (name === IGNORE_FILE && !this.excluded.has(folder))) return void this.close();
    // Git's own folder changes with every command. Only a repository that comes or goes is news.
    if (name === '.git' && kind === 'change') return;
    const isFolder = this.changes.get(path)?.isFolder ?? name === '.git';
    this.changes.set(path, { count: ++this.count, isFolder });
    if (kind === 'rename' && name !== '.git' && !this.excluded.has(folder)) this.renamed.add(path);
  }

  /** A watch follows its folder when that is moved, so it is made anew. */
  private sortRenamed(): void {
    const gone = new Set([...this.renamed].filter((path) => this.watches.has(path)));
    if (gone.size > 0) this.unwatch(gone);
    for (const path of this.renamed) {
      const isFolder = entryAt(path)?.isDirectory();
      const change = this.changes.get(path);
      if (change && (gone.has(path) || isFolder)) change.isFolder = true;
      if (isFolder) this.enqueue(path);
    }
    this.renamed.clear();
  }

  private unwatch(folders: Set<string>): void {
    // A folder is watched before those in it, so one pass finds them all.
    for (const [folder, each] of this.watches) {
      if (!folders.has(folder) && !folders.has(dirname(folder))) continue;
      folders.add(folder);
      each.close();
      this.watches.delete(folder);
      this.excluded.delete(folder);
    }
  }

  private enqueue(folder: string): void {
    (this.exclusions.mayExclude(folder) ? this.toConfirm : this.toWatch).push(folder);
  }

  /** Returns whether nothing is left to do. */
  private walk(ms: number): boolean {
    const stopAt = now() + ms;
    try {
      this.sortRenamed();
      while (this.toWatch.length + this.toConfirm.length > 0 && now() < stopAt) {
        const folder = this.toWatch.pop();
        if (folder) this.add(folder);
        else this.confirmExclusions();
      }
    } catch {
      this.close();
    }
    return this.toWatch.length + this.toConfirm.length === 0;
  }

  private confirmExclusions(): void {
    const folders = this.toConfirm.splice(0);
    for (const folder of this.exclusions.confirm(folders)) this.excluded.add(folder);
    this.toWatch.push(...folders);
  }

  /** The watch comes before the listing, so that nothing can be made between them unseen. */
  private add(folder: string): void {
    if (this.watches.has(folder)) return;
    try {
      const isWatchable = this.watches.size < inotifyLimits().folders && !folder.includes('\ufffd');
      if (!isWatchable || !reportsEveryChange(folder)) throw new Error(`${folder} cannot be watched`);
      this.watches.set(
        folder,
        watch(folder, { persistent: false }, (kind, name) => this.note(folder, kind, name)),
      );
      for (const entry of this.excluded.has(folder) ? [] : readdirSync(folder, { withFileTypes: true }))
        if (entry.isDirectory() && entry.name !== '.git') this.enqueue(folder + sep + entry.name);
    } catch (error) {
      // Its parent reports it when it comes back or is opened up.
      if (!['ENOENT', 'ENOTDIR', 'EACCES'].includes(String(codeOf(error)))) throw error;
    }
  }
}
