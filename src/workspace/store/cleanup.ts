import { join } from 'node:path';
import { appendText } from '../../core/state/records.ts';
import { namesIn, readText, shownFrom, statOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { lazy } from '../../lib/memoize.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { firstFew, oneLine } from '../../lib/text.ts';
import { readSnapshot, snapshotFile } from '../snapshots/stored.ts';
import { OpenCalls } from '../tracker/open-calls.ts';
import { expireProject, expireRepositories, HOUR_MS, pathsIn, remove } from './expiry.ts';
import { storeFolder } from './layout.ts';
import { diskOf } from './room.ts';
import { projectsFolder, type Store } from './store.ts';
import { type LastCleanup, lastCleanup, noteCleanup } from './usage.ts';
import { rankOf, type Use, usesOfCopies } from './worth.ts';

/** Less is not worth a write. The next cleanup counts it. */
const LEAST_NOTED_BYTES = 64 * 1024;
/** A copy that nothing refers to may belong to a snapshot that is being taken. */
const IN_FLIGHT_MS = 15_000;
/** Going below the cap leaves room, so that the next call need not clean up again. */
const GOAL_SHARE = 0.8;
/** Only copies beyond this part of the cap are next to go, the oldest first. */
const ONLY_COPY_SHARE = 3 / 4;
/** A huge history that was removed must not stop all other saving. */
const HISTORY_SHARE = 1 / 2;
/** A call that has removed this part of the cap changes how much room the next one has. */
const LARGE_SHARE = 1 / 50;
/** How long the user has to restore an only copy, once they are warned. */
const GRACE_MS = HOUR_MS;

/** Holds the time of the last cleanup, the bytes that it left, and those added since: one number to a line. */
const usageFile = ({ place }: Store): string => join(storeFolder(place), 'usage');
const capOf = ({ settings }: Store): number => settings.maxStoreMegabytes * MEGABYTE;

interface Copy {
  hash: string;
  size: number;
  age: number;
  use: Use | undefined;
}

const bytesIn = (copies: Copy[]): number => copies.reduce((sum, { size }) => sum + size, 0);

function copiesIn(folder: string, uses: Map<string, Use>): Copy[] {
  return namesIn(folder).map((name) => {
    const { size = 0, mtimeMs = 0 } = statOf(join(folder, name)) ?? {};
    const age = Date.now() - mtimeMs;
    const use = uses.get(name);
    return { hash: name, size, age, use: use ?? (age < IN_FLIGHT_MS ? { worth: 'open', time: mtimeMs } : undefined) };
  });
}

/** Among copies of one worth, by age alone, a database that changes with every call would push out many small files. */
function inOrderOfGoing(copies: Copy[]): Copy[] {
  const now = Date.now();
  const burdenOf = ({ size, use }: Copy): number => size * (now - (use?.time ?? 0));
  return copies.toSorted((one, other) => rankOf(one.use) - rankOf(other.use) || burdenOf(other) - burdenOf(one));
}

/** The only copies that must go if the store is to have room for more. */
function endangeredAmong(only: Copy[], excess: number, last: LastCleanup | undefined): LastCleanup['endangered'] {
  const endangered: LastCleanup['endangered'] = {};
  let left = excess;
  for (const { hash, size, use } of inOrderOfGoing(only)) {
    if (left <= 0 || !use?.removed) continue;
    endangered[hash] = last?.endangered[hash] ?? { path: use.removed };
    left -= size;
  }
  return endangered;
}

/** A snapshot that lists a copy which is gone would keep the file from being saved again. */
function forget(hashes: Set<string>, projects: string[]): void {
  for (const project of projects) {
    const found = Object.values(readSnapshot(project)?.files ?? {});
    if (found.some(({ version }) => version.kind === 'file' && hashes.has(version.hash))) remove(snapshotFile(project));
  }
}

/** Which copies go, of a store that holds `total` bytes. An only copy goes last, and only if it is `released`. */
function evictedAmong(copies: Copy[], total: number, isReleased: (copy: Copy) => boolean, store: Store): Copy[] {
  const cap = capOf(store);
  const goal = total > cap ? cap * GOAL_SHARE : cap;
  const { isShort } = diskOf(store);
  let left = total;
  const goes = (copy: Copy): boolean => {
    const { use, age, size } = copy;
    if (!use) return left > goal || isShort || age > HOUR_MS;
    if (use.worth === 'only') return left > cap && isReleased(copy);
    if (use.worth === 'open') return left > cap && Date.now() - use.time > HOUR_MS;
    return left > goal || (isShort && use.worth !== 'existing' && size > MEGABYTE);
  };
  return inOrderOfGoing(copies).filter((copy) => {
    const isGoing = goes(copy);
    if (isGoing) left -= copy.size;
    return isGoing;
  });
}

/** Removes what is past the age limit or left by a killed process, and then copies until the rest fit. */
export function cleanUp(store: Store): void {
  const { place, settings, objects } = store;
  const last = lastCleanup(place);
  for (const project of pathsIn(projectsFolder(place))) expireProject(project, settings.keepDays);
  settleLinks(store);
  const historyBytes = Math.min(expireRepositories(store), capOf(store) * HISTORY_SHARE);
  const projects = pathsIn(projectsFolder(place));
  const uses = usesOfCopies(projects);
  const [copies, links] = [copiesIn(objects.folder, uses), copiesIn(objects.linksFolder, uses)];
  const isReleased = ({ hash }: Copy): boolean =>
    Date.now() - (last?.endangered[hash]?.toldAt ?? Date.now()) >= GRACE_MS;
  const total = bytesIn(copies) + bytesIn(links) + historyBytes;
  const evicted = evictedAmong(copies, total, isReleased, store);
  for (const { hash } of evicted) remove(join(objects.folder, hash));
  const gone = new Set(evicted.map(({ hash }) => hash));
  if (gone.size > 0) forget(gone, projects);

  const only = copies.filter(({ hash, use }) => use?.worth === 'only' && !gone.has(hash));
  const onlyCopyBytes = bytesIn(only) + bytesIn(links) + historyBytes;
  const endangered = endangeredAmong(only, onlyCopyBytes - capOf(store) * ONLY_COPY_SHARE, last);
  const releasedBytes = bytesIn(only.filter((copy) => endangered[copy.hash] && isReleased(copy)));
  noteCleanup({ v: 1, onlyCopyBytes, releasedBytes, endangered }, place);
  replaceFile(usageFile(store), `${Date.now()}\n${total - bytesIn(evicted)}\n`, { isPrivate: true });
}

/** A link stays only while a call that has not returned may still remove its file. */
function settleLinks({ objects, place }: Store): boolean {
  const awaited = lazy(() => {
    const calls = pathsIn(projectsFolder(place)).flatMap((project) => {
      const open = new OpenCalls(project);
      return open.keys().flatMap((key) => open.get(key) ?? []);
    });
    const files = calls.flatMap(({ files, endedAt, lingers }) => (!endedAt || lingers ? Object.values(files) : []));
    return new Set(files.flatMap(({ version }) => (version.kind === 'file' ? version.hash : [])));
  });
  return objects.settleLinks((hash) => awaited().has(hash));
}

/** With undo off nothing is added, so copies only have to expire. Another process may have it on, with another cap. */
function expireIfDue(store: Store): void {
  const { place, settings, objects } = store;
  const marker = join(storeFolder(place), 'expired');
  if (!statOf(storeFolder(place)) || Date.now() - (statOf(marker)?.mtimeMs ?? 0) < HOUR_MS) return;
  for (const project of pathsIn(projectsFolder(place))) expireProject(project, settings.keepDays);
  settleLinks(store);
  expireRepositories(store);
  const copies = copiesIn(objects.folder, usesOfCopies(pathsIn(projectsFolder(place))));
  for (const { hash, use, age } of copies) if (!use && age > HOUR_MS) remove(join(objects.folder, hash));
  replaceFile(marker, '', { isPrivate: true });
}

/** Cleans up when the store has outgrown its cap, after a large removal and, between turns, once an hour. */
export function cleanUpIfDue(store: Store, isBetweenTurns: boolean, removedBytes = 0): void {
  const { objects, keepsCopies, place } = store;
  if (!keepsCopies && isBetweenTurns) expireIfDue(store);
  if (!keepsCopies) return;
  const isLarge = settleLinks(store) || removedBytes > capOf(store) * LARGE_SHARE;
  if (!isBetweenTurns && !isLarge && objects.added < LEAST_NOTED_BYTES) return;
  const [cleanedAt = 0, ...sizes] = (readText(usageFile(store)) ?? '').split('\n').map(Number);
  const isOver = !(sizes.reduce((sum, size) => sum + size, objects.added) <= capOf(store));
  // What was counted for a removal that the user then refused must not make the next one ask.
  const isTight = (): boolean => (lastCleanup(place)?.onlyCopyBytes ?? 0) > capOf(store) / 4;
  const isDue = isBetweenTurns && (Date.now() - cleanedAt > HOUR_MS || isTight());
  if (isLarge || isOver || isDue || cleanedAt === 0) cleanUp(store);
  else if (objects.added > 0) appendText(usageFile(store), `${objects.added}\n`);
}

/** Tells the user, once, which only copies are next to go. `undo` is how they run that command. */
export function warningOnOnlyCopies({ place, root, keepsCopies }: Store, undo: string): string | undefined {
  const last = keepsCopies ? lastCleanup(place) : undefined;
  const untold = Object.values(last?.endangered ?? {}).filter(({ toldAt }) => !toldAt);
  if (!last || untold.length === 0) return undefined;
  for (const each of untold) each.toldAt = Date.now();
  noteCleanup(last, place);
  const names = firstFew(untold.map(({ path }) => oneLine(shownFrom(root, path), 200)));
  return `Undo's store is nearly full. After an hour, it may delete its only copy of ${names} to make room. Restore what you need with ${undo}, or raise undo.maxStoreMegabytes.`;
}
