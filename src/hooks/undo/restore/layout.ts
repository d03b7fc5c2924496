import { basename, dirname, join, sep } from 'node:path';
import { entriesOf, upwardFrom } from '../../../lib/folders.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { foldSpelling } from '../../../lib/paths/spelling.ts';
import { unique } from '../../../lib/values.ts';
import { followed } from '../../../workspace/history/moves.ts';
import { obstacleAbove } from './disk.ts';

/** The disk as it will be after some moves and removals. It changes nothing. */
export class Layout {
  /** By identity. Without an `origin`, nothing that is now on the disk will be there. */
  private readonly changed = new Map<string, { path: string; origin?: string; isNewFolder?: true }>();

  /** Where the entry is now that will be at a path. */
  originOf(path: string): string | undefined {
    for (const each of this.changed.size > 0 ? upwardFrom(path) : []) {
      const change = this.changed.get(foldSpelling(each));
      if (change) return change.origin && followed(path, each, change.origin);
    }
    return path;
  }

  kindAt(path: string): 'folder' | 'file' | undefined {
    if (this.changed.get(foldSpelling(path))?.isNewFolder) return 'folder';
    const origin = this.originOf(path);
    const stats = origin === undefined ? undefined : entryAt(origin);
    if (origin === undefined || !stats || obstacleAbove(origin)) return undefined;
    return stats.isDirectory() ? 'folder' : 'file';
  }

  pathsIn(folder: string): string[] {
    const [origin, key] = [this.originOf(folder), foldSpelling(folder)];
    const onDisk = origin === undefined ? [] : entriesOf(origin).map(({ name }) => name);
    const added = [...this.changed].flatMap(([each, { path }]) => (dirname(each) === key ? basename(path) : []));
    return unique([...onDisk, ...added])
      .map((name) => join(folder, name))
      .filter((path) => this.kindAt(path));
  }

  /** The files that must go before something else can be put at a path: one above it, one at it, or those below it. */
  *filesInWayOf(path: string): Generator<string> {
    const nearest = [...upwardFrom(path)].find((each) => this.kindAt(each)) ?? path;
    if (this.kindAt(nearest) === 'file') yield nearest;
    else if (nearest === path) for (const inner of this.pathsIn(path)) yield* this.filesInWayOf(inner);
  }

  remove(path: string): void {
    this.changed.set(foldSpelling(path), { path });
  }

  move(from: string, to: string): void {
    const origin = this.originOf(from);
    if (this.kindAt(to) === 'folder') this.takeBelow(to);
    const below = this.kindAt(from) === 'folder' ? this.takeBelow(from) : [];
    this.remove(from);
    for (const folder of upwardFrom(dirname(to))) {
      if (this.kindAt(folder)) break;
      this.changed.set(foldSpelling(folder), { path: folder, isNewFolder: true });
    }
    this.changed.set(foldSpelling(to), origin ? { path: to, origin } : { path: to, isNewFolder: true });
    for (const change of below) {
      const path = followed(change.path, from, to);
      this.changed.set(foldSpelling(path), { ...change, path });
    }
  }

  private takeBelow(folder: string) {
    const prefix = foldSpelling(folder) + sep;
    const below = [...this.changed].filter(([key]) => key.startsWith(prefix));
    for (const [key] of below) this.changed.delete(key);
    return below.map(([, change]) => change);
  }
}
