import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { appendText, readRecord } from '../../core/state/records.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { namesIn, readText, statOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { journalFolder, readJournal, rootFile } from '../history/journal.ts';
import type { Dropped } from '../history/step.ts';
import type { Version } from '../history/version.ts';
import { readSnapshot, snapshotFile } from '../snapshots/stored.ts';
import { type OpenCall, OpenCalls } from '../tracker/open-calls.ts';
import { storeFolder } from './layout.ts';
import { projectsFolder, type Store } from './store.ts';

const HOUR_MS = DAY_MS / 24;
/** A project's removal may be the very thing to undo. */
const DELETED_PROJECT_DAYS = 3;
/** Less is not worth a write. The next cleanup counts it. */
const LEAST_NOTED_BYTES = 64 * 1024;
/** A copy that nothing refers to may belong to a snapshot that is being taken. */
const IN_FLIGHT_MS = 15_000;

const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));
const timeOf = (path: string): number => statOf(path)?.mtimeMs ?? 0;
const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

/** Holds the time of the last cleanup, the bytes that it left, and those added since: one number to a line. */
const usageFile = ({ place }: Store): string => join(storeFolder(place), 'usage');

function removeExpired(project: string, keepDays: number): void {
  const root = readRecord<{ root: string }>(rootFile(project))?.root;
  const days = root && statOf(root) ? keepDays : Math.min(keepDays, DELETED_PROJECT_DAYS);
  const isExpired = (path: string): boolean =>
    Date.now() - timeOf(path) > (path.endsWith('.draft') ? HOUR_MS : days * DAY_MS);
  const folders = [journalFolder(project), new OpenCalls(project).folder];
  const files = [project, ...folders].flatMap(pathsIn).filter((path) => !folders.includes(path));
  if (files.every(isExpired) && (files.length > 0 || isExpired(project))) remove(project);
  else for (const path of files) if (path !== rootFile(project) && isExpired(path)) remove(path);
}

/** When each copy was last needed. */
function lastUses(projects: string[]): Map<string, number> {
  const uses = new Map<string, number>();
  const note = (versions: Version[], dropped: Dropped[], time: number): void => {
    const hashes = versions.flatMap((version) => (version.kind === 'file' ? version.hash : []));
    for (const hash of [...hashes, ...dropped.map(({ pack }) => pack)])
      uses.set(hash, Math.max(time, uses.get(hash) ?? 0));
  };
  for (const project of projects) {
    for (const { changes, uncertain = [], dropped = [], time } of readJournal(project)) {
      const versions = [...changes, ...uncertain].map(({ before }) => before);
      note(versions, dropped, time);
    }
    for (const record of [snapshotFile(project), ...pathsIn(new OpenCalls(project).folder)]) {
      const { files = {}, dropped = [] } = readRecord<OpenCall>(record) ?? {};
      const versions = Object.values(files).map(({ version }) => version);
      note(versions, dropped, timeOf(record));
    }
  }
  return uses;
}

/** A snapshot that lists a copy which is gone would keep the file from being saved again. */
function forget(hashes: Set<string>, projects: string[]): void {
  for (const project of projects) {
    const found = Object.values(readSnapshot(project)?.files ?? {});
    if (found.some(({ version }) => version.kind === 'file' && hashes.has(version.hash))) remove(snapshotFile(project));
  }
}

/** Removes what is past the age limit or left by a killed process, and then copies until the rest fit. */
export function cleanUp(store: Store): void {
  const { place, settings, objects } = store;
  for (const project of pathsIn(projectsFolder(place))) removeExpired(project, settings.keepDays);
  const projects = pathsIn(projectsFolder(place));
  const uses = lastUses(projects);
  const copies = namesIn(objects.folder).map((name) => {
    const { size = 0, mtimeMs = 0 } = statOf(join(objects.folder, name)) ?? {};
    const age = Date.now() - mtimeMs;
    const usedAt = Math.max(uses.get(name) ?? 0, age < IN_FLIGHT_MS ? mtimeMs : 0);
    // By age alone, a database that changes with every call would soon push out the only copy of a deleted note.
    return { name, size, age, usedAt, burden: usedAt ? size * (Date.now() - usedAt) : Number.MAX_VALUE };
  });
  let total = copies.reduce((sum, { size }) => sum + size, 0);
  const cap = settings.maxStoreMegabytes * MEGABYTE;
  // Going below the cap leaves room, so that the next call need not clean up again.
  const goal = total > cap ? cap * 0.8 : cap;
  const removed = new Set<string>();
  for (const { name, size, age, usedAt } of copies.sort((one, other) => other.burden - one.burden)) {
    if (total <= goal && (usedAt > 0 || age < HOUR_MS)) continue;
    remove(join(objects.folder, name));
    removed.add(name);
    total -= size;
  }
  if (removed.size > 0) forget(removed, projects);
  replaceFile(usageFile(store), `${Date.now()}\n${total}\n`, { isPrivate: true });
}

/** Cleans up when the store has outgrown its cap and, between turns, once an hour. */
export function cleanUpIfDue(store: Store, isBetweenTurns: boolean): void {
  const { added } = store.objects;
  if (!store.keepsCopies || (added < LEAST_NOTED_BYTES && !isBetweenTurns)) return;
  const [cleanedAt = 0, ...sizes] = (readText(usageFile(store)) ?? '').split('\n').map(Number);
  const total = sizes.reduce((sum, size) => sum + size, added);
  const isOver = !(total <= store.settings.maxStoreMegabytes * MEGABYTE);
  if (isOver || cleanedAt === 0 || (isBetweenTurns && Date.now() - cleanedAt > HOUR_MS)) cleanUp(store);
  else if (added > 0) appendText(usageFile(store), `${added}\n`);
}
