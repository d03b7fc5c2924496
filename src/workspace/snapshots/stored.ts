import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { newId } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Found, FoundFiles } from '../store/saved-files.ts';
import type { Snapshot } from './snapshot.ts';

// A large tree's snapshots differ in few files, so each is stored as its differences from a list that is seldom written.

/** With a `base`, `files` holds only those that differ from it. */
export interface StoredSnapshot extends Snapshot {
  base?: string;
  removed?: string[];
}

const MOST_DIFFERENCES = 300;
/** Another process may be about to store a snapshot on a base that it has used this lately. */
const IN_USE_MS = 10 * 60_000;

/** The base that this process has used last. */
let latest: { file: string; id: string; files: FoundFiles } | undefined;
const packed = new WeakMap<FoundFiles, Pick<StoredSnapshot, 'files' | 'base' | 'removed'>>();

export const snapshotFile = (project: string): string => join(project, 'snapshot.json');

/** Among the open calls' records, where the cleanup looks for the copies that are still needed. */
const baseFile = (project: string, id: string): string => join(project, 'open', `${id}.base`);

function baseOf(project: string, id: string): FoundFiles | undefined {
  const file = baseFile(project, id);
  if (latest?.file === file) return latest.files;
  const files = readRecord<{ files: FoundFiles }>(file)?.files;
  if (files) latest = { file, id, files };
  return files;
}

export const isSameFound = (one: Found | undefined, other: Found | undefined): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

function removeUnusedBases(project: string): void {
  const folder = join(project, 'open');
  const records = namesIn(folder).flatMap((name) => (name.endsWith('.snapshot') ? join(folder, name) : []));
  const used = [snapshotFile(project), ...records].map((file) => `${readRecord<StoredSnapshot>(file)?.base}.base`);
  for (const name of namesIn(folder).filter((each) => each.endsWith('.base') && !used.includes(each)))
    if (Date.now() - (statOf(join(folder, name))?.mtimeMs ?? 0) > IN_USE_MS)
      rmSync(join(folder, name), { force: true });
}

function packFiles(files: FoundFiles, project: string): Pick<StoredSnapshot, 'files' | 'base' | 'removed'> {
  const paths = Object.keys(files);
  if (paths.length <= MOST_DIFFERENCES) return { files };
  if (latest?.file === baseFile(project, latest?.id ?? '')) {
    const { file, id, files: base } = latest;
    const changed = paths.filter((path) => !isSameFound(files[path], base[path]));
    const removed = Object.keys(base).filter((path) => !files[path]);
    // The new time keeps the base from expiring, and fails if it has done so.
    const isThere = (): boolean => !!orUndefined(() => utimesSync(file, new Date(), new Date()) ?? true);
    if (changed.length + removed.length <= MOST_DIFFERENCES && isThere())
      return { base: id, removed, files: Object.fromEntries(changed.map((path) => [path, files[path] as Found])) };
  }
  removeUnusedBases(project);
  const id = newId();
  writeRecord(baseFile(project, id), { files });
  latest = { file: baseFile(project, id), id, files };
  return { base: id, files: {} };
}

/** A snapshot in the form to store. `project` is the folder of its working tree's history. */
export function pack(snapshot: Snapshot, project: string): StoredSnapshot {
  const files = packed.get(snapshot.files) ?? packFiles(snapshot.files, project);
  packed.set(snapshot.files, files);
  return { ...snapshot, ...files };
}

/** Undefined where its base is gone. */
export function unpack(stored: StoredSnapshot | undefined, project: string): Snapshot | undefined {
  if (!stored?.base) return stored;
  const { base: id, removed = [], ...snapshot } = stored;
  const base = baseOf(project, id);
  if (!base) return undefined;
  if (removed.length + Object.keys(snapshot.files).length === 0) return { ...snapshot, files: base };
  const files = { ...base, ...snapshot.files };
  for (const path of removed) delete files[path];
  return { ...snapshot, files };
}

export const readSnapshot = (project: string, file = snapshotFile(project)): Snapshot | undefined =>
  unpack(readRecord(file), project);

export function writeSnapshot(snapshot: Snapshot, project: string, file = snapshotFile(project)): void {
  writeRecord(file, pack(snapshot, project));
}
