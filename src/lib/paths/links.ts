import { type Dirent, lstatSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { resolved } from '../files.ts';
import { entriesOf } from '../folders.ts';
import { memoize } from '../memoize.ts';
import { orUndefined } from '../values.ts';
import type { Place } from './place.ts';
import { foldFully, ignoresCase } from './spelling.ts';

/** What is at a path, a link not followed. */
export function entryAt(path: string): Stats | undefined {
  return orUndefined(() => lstatSync(path, { throwIfNoEntry: false }));
}

const MANY_PATHS = 1000;

/** Follows links, even to where nothing is yet, and remembers each answer. */
class Links {
  private readonly known = new Map<string, string>();
  private readonly listing = memoize((folder: string) => new Map(entriesOf(folder).map((each) => [each.name, each])));

  readonly real = (path: string): string => {
    let real = this.known.get(path);
    if (real === undefined) {
      // A loop of links ends here.
      this.known.set(path, path);
      real = this.follow(path);
      this.known.set(path, real);
    }
    return real;
  };

  readonly entry = (path: string): string => {
    const folder = dirname(path);
    if (folder === path) return path;
    const [real, name] = [this.real(folder), this.nameOnDisk(path)];
    return real === folder && path.endsWith(name) && resolved(path) === path ? path : join(real, name);
  };

  /** `SRC` may name `src`, and an accent may be stored apart from its letter. */
  private nameOnDisk(path: string): string {
    const [folder, typed] = [dirname(path), basename(path)];
    const mayDiffer = /[^ -~]/.test(typed) || ignoresCase(folder, typed);
    if (!mayDiffer || this.listing(folder).has(typed) || !entryAt(path)) return typed;
    return [...this.listing(folder).keys()].find((name) => foldFully(name) === foldFully(typed)) ?? typed;
  }

  /** Once a call has named very many paths, one listing of each folder is cheaper than a look at each path. */
  private typeOf(path: string): Stats | Dirent | undefined {
    return (this.known.size > MANY_PATHS && this.listing(dirname(path)).get(basename(path))) || entryAt(path);
  }

  private follow(path: string): string {
    // No file system takes a longer path.
    if (path.length > 4096) return path;
    const stats = this.typeOf(path);
    // Windows lists every reparse point as a link, a cloud drive's files too.
    const target = stats?.isSymbolicLink() && orUndefined(() => readlinkSync(path));
    if (target) return this.real(resolve(this.real(dirname(path)), target));
    // The `realpath` of macOS and Windows knows a folder's spelling and its long name, without listing its parents.
    return stats?.isDirectory() && process.platform !== 'linux' ? realpathSync.native(path) : this.entry(path);
  }
}

const linksPerEvent = memoize((_: Place) => new Links());

export const linksOf = (place: Place | undefined): Links => (place ? linksPerEvent(place) : new Links());
