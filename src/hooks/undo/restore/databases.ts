import { entryAt } from '../../../lib/paths/links.ts';
import { unique } from '../../../lib/values.ts';
import type { Step } from '../../../workspace/history/step.ts';
import type { OpenChange } from '../../../workspace/history/timeline.ts';
import { ABSENT, isSameVersion, type Version } from '../../../workspace/history/version.ts';
import { isLogIndex, partsOf } from '../../../workspace/store/databases.ts';
import type { Entry, Rewind } from './rewind.ts';

// An SQLite database with the log of another moment is corrupt, so its files are restored together or not at all.

/** The database that a file is, or is the log of. */
export function databaseOf(path: string): string | undefined {
  const [database, log] = partsOf(path);
  return log && database;
}

/** What a step knows of the other parts of the databases that it changed. */
export function unchangedPartsOf(step: Step, changes: readonly OpenChange[]): OpenChange[] {
  if (!step.unchanged?.length) return [];
  const databases = new Set(changes.map(({ path }) => databaseOf(path)));
  const parts = step.unchanged.filter(({ path }) => databases.has(databaseOf(path)));
  return parts.map((change) => ({ ...change, step, uncertain: false }));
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
