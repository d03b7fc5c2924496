import { type Dirent, lstatSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { resolved } from '../files.ts';
import { entriesOf } from '../folders.ts';
import { memoize } from '../memoize.ts';
import { orUndefined } from '../values.ts';
import type { Place } from './place.ts';

/** What is at a path, a link not followed. */
export function entryAt(path: string): Stats | undefined {
  return orUndefined(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** Where letter case is ignored, `SRC` may name `src`, which git knows by no other spelling. */
function nameOnDisk(path: string): string {
  const typed = basename(path);
  if (process.platform === 'linux' || entryAt(path)?.isSymbolicLink() !== false) return typed;
  const name = basename(orUndefined(() => realpathSync.native(path)) ?? path);
  // A hard link may be known by another of its names.
  return name.toLowerCase() === typed.toLowerCase() ? name : typed;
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
    const [real, name] = [this.real(folder), nameOnDisk(path)];
    return real === folder && path.endsWith(name) && resolved(path) === path ? path : join(real, name);
  };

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
    // The system also knows a folder's true letter case and long name.
    return stats?.isDirectory() ? realpathSync.native(path) : this.entry(path);
  }
}

const linksPerEvent = memoize((_: Place) => new Links());

export const linksOf = (place: Place | undefined): Links => (place ? linksPerEvent(place) : new Links());
