import { join } from 'node:path';
import type { Arg } from '../../core/effect.ts';
import { entriesOf } from '../../lib/folders.ts';
import { wildcard } from '../../lib/patterns.ts';
import { escapeGlob, expandGlob } from '../glob.ts';
import { madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import type { Item, Listing, Session } from './session.ts';

/** Drives that hold no files. */
export const isOtherDrive = ({ text }: Arg): boolean =>
  /^(?:env|variable|alias|function|cert|hk\w\w|registry):/i.test(text);

export const hasWildcard = ({ text }: Arg): boolean => /[*?]/.test(text);

export const matchesAny = (patterns: readonly string[]): ((name: string) => boolean) => {
  const tests = patterns.map((pattern) => wildcard(pattern.replaceAll('\\', '/'), 'i'));
  return (name) => tests.some((test) => test.test(name));
};

/** A path as the rest of Belay spells it. Where there are no drives, a drive stands for the root. */
export function pathFrom({ process }: Session, item: Item): Item {
  const slashed = (text: string): string =>
    text
      .replaceAll('\\', '/')
      .replace(/^[a-z]:(?:\/|$)/i, (drive) => (globalThis.process.platform === 'win32' ? drive : '/'));
  return process.withHome({ ...item, text: slashed(item.text), prefix: item.prefix && slashed(item.prefix) });
}

export const isNarrowed = ({ include, exclude, tests }: Listing): boolean =>
  exclude.length + tests.length > 0 || include.some((pattern) => !/^\*(?:\.\*)?$/.test(pattern));

/** The listing of what a path names. Wildcards in its last part choose among a folder's entries. */
export function listingOf(path: Item): Listing {
  const slash = path.text.lastIndexOf('/');
  const name = path.text.slice(slash + 1);
  const chooses = path.known && hasWildcard(literal(name));
  const folder = chooses ? literal(path.text.slice(0, slash + 1) || '.') : path;
  return { folders: [folder], recurses: false, include: chooses ? [name] : [], exclude: [], force: false, tests: [] };
}

/** As on Windows, a wildcard matches in any letter case, and matches names that start with a dot. */
function entriesIn({ process }: Session, listing: Listing): Item[] {
  const { folders, recurses, include, exclude, kind, force, tests } = listing;
  const [isIncluded, isExcluded] = [matchesAny(include), matchesAny(exclude)];
  const narrowed = isNarrowed(listing);
  const via = recurses ? (narrowed ? 'find-by-name' : 'find') : narrowed || kind === 'file' ? 'glob' : 'star';
  return folders.flatMap((folder): Item[] => {
    const start = process.call.pathOf(folder)?.replaceAll('\\', '/');
    if (!start || process.call.elsewhere) return [process.joined([folder, madeFrom()], '/')];
    const pattern = start
      .split(/([*?])/)
      .map((part, index) => (index % 2 ? part : escapeGlob(part)))
      .join('');
    return expandGlob(`${pattern}/${recurses ? '**/' : ''}`, start).flatMap((parent) =>
      entriesOf(parent).flatMap((entry) => {
        process.step();
        const { name } = entry;
        const isOfKind = !kind || entry.isDirectory() === (kind === 'folder');
        const isNamed = (include.length === 0 || isIncluded(name)) && !isExcluded(name) && (force || name !== '.git');
        const path = join(parent, name);
        return isOfKind && isNamed && tests.every((test) => test(path)) ? { ...literal(path), via } : [];
      }),
    );
  });
}

/** The files and folders that items name, with listings and wildcards expanded. */
export function filesFrom(session: Session, items: readonly Item[], force = false): Item[] {
  return items.flatMap((item) => {
    if (item.listing) return entriesIn(session, item.listing);
    if (isOtherDrive(item)) return [];
    const path = pathFrom(session, item);
    if (!path.known || !hasWildcard(path)) return path;
    const { cwd } = session.process;
    const listing = { ...listingOf(path), force };
    if (listing.include.length > 0) return entriesIn(session, listing);
    return cwd ? expandGlob(path.text, cwd).map((text): Item => ({ ...literal(text), via: 'glob' })) : path;
  });
}
