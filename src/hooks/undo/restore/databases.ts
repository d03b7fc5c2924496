import { entryAt } from '../../../lib/paths/links.ts';
import { checkpointed } from '../../../lib/sqlite-log.ts';
import { orUndefined, unique } from '../../../lib/values.ts';
import type { Step } from '../../../workspace/history/step.ts';
import type { OpenChange } from '../../../workspace/history/timeline.ts';
import { ABSENT, isSameVersion, type Version } from '../../../workspace/history/version.ts';
import { isLogIndex, partsOf } from '../../../workspace/store/databases.ts';
import { hashOf } from '../../../workspace/store/objects.ts';
import type { Store } from '../../../workspace/store/store.ts';
import type { Entry, Rewind } from './rewind.ts';

// An SQLite database with the log of another moment is corrupt, so its files are restored together or not at all.

/** The database that a file is, or is the log of. */
export function databaseOf(path: string): string | undefined {
  const [database, log] = partsOf(path);
  return log && database;
}

/** What a step knows of the other parts of the databases that it changed. */
function unchangedPartsOf(step: Step, changes: readonly OpenChange[]): OpenChange[] {
  if (!step.unchanged?.length) return [];
  const databases = new Set(changes.map(({ path }) => databaseOf(path)));
  const parts = step.unchanged.filter(({ path }) => databases.has(databaseOf(path)));
  return parts.map((change) => ({ ...change, step, uncertain: false }));
}

/** Whether a database holds just what two earlier versions of it and its log held together. */
function isCheckpointOf(database: Version, log: Version, later: Version, store: Store): boolean {
  if (database.kind !== 'file' || log.kind !== 'file' || later.kind !== 'file') return false;
  const [main, frames] = [store.read(database), store.read(log)];
  return !!main && !!frames && orUndefined(() => hashOf(checkpointed(main, frames))) === later.hash;
}

/**
 * A step's changes with all the parts of its databases. A program that closes a database moves the log into it, which
 * is no edit, and so counts with the step.
 */
export function withWholeDatabases(step: Step, own: readonly OpenChange[], rewind: Rewind, store: Store): OpenChange[] {
  const changes = new Map([...own, ...unchangedPartsOf(step, own)].map((change) => [change.path, change]));
  for (const log of [...changes.values()].filter(({ path }) => path.endsWith('-wal'))) {
    const database = changes.get(databaseOf(log.path) ?? '');
    if (!database || rewind.at(log.path).earlier.kind !== 'absent') continue;
    const later = rewind.at(database.path).earlier;
    if (isCheckpointOf(database.after, log.after, later, store))
      changes.set(database.path, { ...database, after: later }).set(log.path, { ...log, after: ABSENT });
  }
  return [...changes.values()];
}

const NO_COPY: Version = { kind: 'unsaved', why: 'limit', size: 0, stamp: '' };

/** For a part that no step has recorded. If it has changed since the steps, it belongs to a later state. */
function fitPart(part: Entry, database: string, time: number): void {
  const stats = entryAt(part.source ?? '');
  if (!stats || stats.mtimeMs < time) return;
  part.earlier = part.path === database ? NO_COPY : ABSENT;
  // Opening a database is enough to make an empty log.
  if (stats.size > 0) part.doubt = 'edited';
}

/** Adds all the parts of each database that is to change. */
export function addDatabaseParts(rewind: Rewind): void {
  const entries = [...rewind.entries.values()];
  for (const entry of entries) if (isLogIndex(entry.path)) entry.earlier = entry.now;
  const changing = entries.filter(({ now, earlier }) => !isSameVersion(now, earlier));
  for (const database of unique(changing.flatMap(({ path }) => databaseOf(path) ?? []))) {
    const parts = partsOf(`${database}-wal`).map((path) => rewind.at(path));
    const time = Math.min(...parts.flatMap(({ change }) => change?.step.time ?? []));
    for (const part of parts.filter(({ change }) => !change)) fitPart(part, database, time);
  }
}
