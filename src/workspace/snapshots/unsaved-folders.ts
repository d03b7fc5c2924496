import { upwardFrom } from '../../lib/folders.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { ABSENT, type Unsaved } from '../history/version.ts';
import type { Found } from '../store/saved-files.ts';

/** The folders of which a snapshot holds no file, and enough about them to tell that a call has changed them. */
export interface UnsavedFolders {
  /** Those that a build or an install makes again. Only their removal counts, or every build would be a step. */
  reproducible?: string[];
  /** For each that holds too many files: when some of the folders in it last gained or lost an entry. */
  folderTimes?: Record<string, Record<string, number | undefined>>;
}

const MOST_WATCHED = 100;

export function timesOf(folders: string[]): Record<string, number | undefined> {
  return Object.fromEntries(folders.slice(0, MOST_WATCHED).map((folder) => [folder, entryAt(folder)?.mtimeMs]));
}

const folderAs = (why: Unsaved, stamp: string): Found => ({ version: { kind: 'unsaved', why, size: 0, stamp } });

/** What a call has done to them. Nothing of it can be undone, but it must not pass for a call that changed nothing. */
export function unsavedDifferences(
  old: UnsavedFolders & { skipped: string[] },
  present: UnsavedFolders,
): { path: string; before: Found; after: Found }[] {
  const [kept, skipped] = [new Set(present.reproducible), new Set(old.skipped)];
  const removed = (old.reproducible ?? []).filter((path) => !kept.has(path) && !entryAt(path));
  const made = Object.keys(present.folderTimes ?? {}).filter(
    (path) => ![...upwardFrom(path)].some((above) => skipped.has(above)),
  );
  const changeOf = (path: string, times: Record<string, number | undefined>) => {
    const changed = Object.entries(timesOf(Object.keys(times))).filter(([folder, time]) => time !== times[folder]);
    if (changed.length === 0) return [];
    const since = Math.min(...changed.flatMap(([, time]) => time ?? []), Date.now());
    const after = entryAt(path) ? { ...folderAs('crowded', 'after'), since } : { version: ABSENT };
    return { path, before: folderAs('crowded', 'before'), after };
  };
  return [
    ...removed.map((path) => ({ path, before: folderAs('reproducible', 'before'), after: { version: ABSENT } })),
    ...Object.entries(old.folderTimes ?? {}).flatMap(([path, times]) => changeOf(path, times)),
    ...made.flatMap((path) => changeOf(path, { [path]: undefined })),
  ];
}
