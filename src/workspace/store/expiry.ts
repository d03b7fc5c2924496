import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord } from '../../core/state/records.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { rootFile } from './renames.ts';
import { keptRepositories, recordFile, trimHistory } from './repositories.ts';
import type { Store } from './store.ts';

export const HOUR_MS = DAY_MS / 24;
/** A project's removal may be the very thing to undo. */
const DELETED_PROJECT_DAYS = 3;
/** Of the store's cap, for the earlier refs of one repository. */
const STATES_SHARE = 1 / 100;

export const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));
export const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

const ageOf = (path: string): number => Date.now() - (statOf(path)?.mtimeMs ?? 0);

const keptMsFor = (source: string | undefined, keepDays: number): number =>
  (source && statOf(source) ? keepDays : Math.min(keepDays, DELETED_PROJECT_DAYS)) * DAY_MS;

/** Each file of a project's history expires by itself, and the folder with the last of them. */
export function expireProject(project: string, keepDays: number): void {
  const keptMs = keptMsFor(readRecord<{ root: string }>(rootFile(project))?.root, keepDays);
  const isExpired = (path: string): boolean => ageOf(path) > (path.endsWith('.draft') ? HOUR_MS : keptMs);
  const files = pathsIn(project).flatMap((path) => (statOf(path)?.isDirectory() ? pathsIn(path) : path));
  if (files.every(isExpired) && (files.length > 0 || isExpired(project))) remove(project);
  else for (const path of files) if (path !== rootFile(project) && isExpired(path)) remove(path);
}

/** Returns how many bytes the kept histories take up, beyond those that they share with their repositories. */
export function expireRepositories({ place, settings }: Store): number {
  const { keepDays, maxStoreMegabytes } = settings;
  const [since, stateBytes] = [Date.now() - keepDays * DAY_MS, maxStoreMegabytes * MEGABYTE * STATES_SHARE];
  let bytes = 0;
  for (const { folder, record } of keptRepositories(place)) {
    if (record ? ageOf(recordFile(folder)) > keptMsFor(record.commonDir, keepDays) : ageOf(folder) > HOUR_MS)
      remove(folder);
    else if (record) bytes += trimHistory(folder, record, since, stateBytes, place);
  }
  return bytes;
}
