import type { Stats } from 'node:fs';
import { fileTimeSlack, now } from '../../lib/clock.ts';
import { stampOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { isSameVersion, isWholeFolder, type Unsaved, type Version, withoutChangeTime } from '../history/version.ts';
import { SOURCE_BYTES } from './contents.ts';
import { isLogIndex, partsOf, withLogs } from './databases.ts';
import { type Purpose, Room } from './room.ts';
import { type Store, unsaved } from './store.ts';

/** A path as it was found at one moment. */
export interface Found {
  version: Version;
  /** Absent where the file could change again and keep its times. */
  stamp?: string;
  /** When it last changed. Not known of a file that is gone. */
  since?: number;
  bornAt?: number;
}

/** By absolute path. */
export type FoundFiles = Record<string, Found>;

/** How likely a file is to be somebody's work, the likeliest first. `output` is guessed to be a program's. */
const LIKELIHOODS = ['tracked', 'untracked', 'ignored', 'output'] as const;
export type Likelihood = (typeof LIKELIHOODS)[number];

export interface Saving {
  purpose?: Purpose;
  /** Files that need not be read again while they keep their stamps. */
  known?: FoundFiles;
  /** The size of the copies that belong to the same snapshot, and are not among the paths. */
  heldBytes?: number;
  likelihoodOf?(path: string): Likelihood | undefined;
  /** The files that the call does nothing to but unlink. */
  unlinked?: ReadonlySet<string>;
}

export const COPY_SECONDS = 3;
/** What a call removes is worth a longer wait, though not so long that the worker is taken for dead. */
const REMOVAL_SECONDS = 7;
/** A smaller file is copied quickly enough. */
const LEAST_LINKED_BYTES = 16 * MEGABYTE;
const DATABASE_TRIES = 3;

function foundAs(version: Version, stats: Stats | undefined): Found {
  if (!stats || version.kind === 'absent') return { version };
  const isSettled = Date.now() - stats.ctimeMs > fileTimeSlack(stats.ctimeMs);
  return { version, stamp: isSettled ? stampOf(stats) : undefined, since: stats.ctimeMs, bornAt: stats.birthtimeMs };
}

const stampIn = ({ version, stamp }: Found): string | undefined => (version.kind === 'unsaved' ? version.stamp : stamp);
/** All that a cloud drive keeps when it evicts or downloads a file. */
const sizeAndTimeIn = (stamp: string): string => stamp.split(' ').slice(1, 3).join(' ');

export function isUnchanged(before: Found, after: Found): boolean {
  if (isSameVersion(before.version, after.version)) return true;
  const [one, other] = [stampIn(before), stampIn(after)];
  if (!one || !other) return false;
  const causes = [before, after].flatMap(({ version }) => (version.kind === 'unsaved' ? version.why : []));
  if (causes.includes('cloud')) return sizeAndTimeIn(one) === sizeAndTimeIn(other);
  return causes.length > 0 ? withoutChangeTime(one) === withoutChangeTime(other) : one === other;
}

/** What is known of a path, if it still holds. A copy stays good when the cloud drive evicts the file. */
function stillKnown(path: string, stats: Stats | undefined, known: Found | undefined): Found | undefined {
  if (!stats || !known) return undefined;
  const { version, stamp } = known;
  if (version.kind === 'unsaved')
    return stats.isDirectory() && isWholeFolder(version.why) ? { version: unsaved(version.why, stats) } : undefined;
  if (stamp === stampOf(stats)) return known;
  const isEvicted = stamp && isPlaceholder(path, stats) && sizeAndTimeIn(stamp) === sizeAndTimeIn(stampOf(stats));
  return isEvicted ? known : undefined;
}

/** A path as it is now, without a copy. */
export function lookAt(store: Store, path: string, known?: Found): Found {
  const stats = entryAt(path);
  if (stats && known?.stamp === stampOf(stats)) return known;
  return stillKnown(path, stats, known) ?? foundAs(store.inspect(path, stats), stats);
}

interface Entry {
  path: string;
  stats: Stats | undefined;
}

/** A file, or the files of a database, which are saved all or none. */
interface Item {
  entries: Entry[];
  size: number;
  order: number;
}

const entryOf = (path: string): Entry => ({ path, stats: entryAt(path) });
const bytesOf = ({ stats }: Entry): number => (stats?.isFile() ? stats.size : 0);

function itemsOf(paths: Iterable<string>, { likelihoodOf, purpose }: Saving): Item[] {
  const wanted = new Set([...paths].filter((path) => !isLogIndex(path)));
  const groups = new Map<string, string[]>();
  for (const path of wanted) {
    const parts = purpose === 'removal' ? withLogs(path) : partsOf(path);
    const [first = path] = parts;
    if (parts.length >= (groups.get(first)?.length ?? 0)) groups.set(first, parts);
  }
  const items = [...groups].map(([first, parts]) => {
    const entries = parts.map(entryOf).filter(({ path, stats }) => stats || wanted.has(path));
    const size = entries.reduce((sum, entry) => sum + bytesOf(entry), 0);
    const likelihood = likelihoodOf?.(first) ?? 'tracked';
    const isLate = size > SOURCE_BYTES || likelihood === 'output';
    return { entries, size, order: LIKELIHOODS.indexOf(likelihood) + (isLate ? LIKELIHOODS.length : 0) };
  });
  return items.sort((one, other) => one.order - other.order || one.size - other.size);
}

type Way = 'copy' | 'link';

/** Takes the room for an item, and says how it is saved or why it is not. */
function wayFor({ entries, size }: Item, room: Room, store: Store, { unlinked }: Saving): Way | Unsaved {
  const files = entries.flatMap(({ path, stats }) => (stats?.isFile() ? { path, stats } : []));
  const [first] = files;
  if (!first) return 'copy';
  const obstacle = files.map(({ path, stats }) => store.obstacleTo(path, stats)).find(Boolean);
  if (obstacle) return obstacle;
  const isLinked =
    files.length === 1 && size >= LEAST_LINKED_BYTES && !!unlinked?.has(first.path) && room.canLink(first.stats);
  return room.take(size, isLinked) ?? (isLinked ? 'link' : 'copy');
}

/** Why each of the files would get no copy, were they saved now. Changes nothing. */
export function withoutRoom(store: Store, paths: Iterable<string>, saving: Saving): Map<string, Unsaved> {
  const room = new Room(store, saving.purpose ?? 'snapshot');
  const causes = new Map<string, Unsaved>();
  for (const item of itemsOf(paths, saving)) {
    const way = wayFor(item, room, store, saving);
    if (way === 'copy' || way === 'link') continue;
    for (const { path, stats } of item.entries) if (stats?.isFile()) causes.set(path, way);
  }
  return causes;
}

/** A program may write to a database between the copies of its parts, which then do not belong together. */
function readTogether(entries: Entry[], read: (entry: Entry) => Version, tries = DATABASE_TRIES): [string, Found][] {
  const found = entries.map((entry): [string, Found] => [entry.path, foundAs(read(entry), entry.stats)]);
  if (entries.length === 1) return found;
  const later = entries.map(({ path }) => entryOf(path));
  const stampsOf = (list: Entry[]): string => list.map(({ stats }) => stats && stampOf(stats)).join();
  if (stampsOf(later) === stampsOf(entries)) return found;
  return tries > 1 ? readTogether(later, read, tries - 1) : leftUnsaved(later, 'unreadable');
}

function leftUnsaved(entries: Entry[], why: Unsaved): [string, Found][] {
  return entries.map(({ path, stats }) => [path, foundAs(stats ? unsaved(why, stats) : { kind: 'absent' }, stats)]);
}

/** Copies files, the likeliest work first in case room or time runs out. Throws when the store cannot be written. */
export function saveFiles(store: Store, paths: Iterable<string>, saving: Saving = {}): FoundFiles {
  const { purpose = 'snapshot', known = {} } = saving;
  const room = new Room(store, purpose);
  room.count(saving.heldBytes ?? 0);
  const stopAt = now() + (purpose === 'removal' ? REMOVAL_SECONDS : COPY_SECONDS) * 1000;
  const save = (item: Item): [string, Found][] => {
    const kept = new Map(item.entries.map(({ path, stats }) => [path, stillKnown(path, stats, known[path])]));
    if ([...kept.values()].every(Boolean)) {
      room.count(item.size);
      return [...kept] as [string, Found][];
    }
    const way = item.size > 0 && now() > stopAt ? 'limit' : wayFor(item, room, store, saving);
    if (way !== 'copy' && way !== 'link') return leftUnsaved(item.entries, way);
    return readTogether(item.entries, ({ path, stats }) => {
      const version = stillKnown(path, stats, known[path])?.version;
      if (version || purpose === 'look') return version ?? store.inspect(path, stats);
      return way === 'link' && stats ? store.link(path, stats) : store.capture(path, stats);
    });
  };
  return Object.fromEntries(itemsOf(paths, saving).flatMap(save));
}

/** Many paths as they are now, without copies. */
export const lookAtAll = (store: Store, paths: Iterable<string>, known: FoundFiles): FoundFiles =>
  saveFiles(store, paths, { purpose: 'look', known });
