import { basename, join } from 'node:path';
import { entriesOf } from '../../lib/folders.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isToolName } from '../../lib/paths/tool-names.ts';
import { unique } from '../../lib/values.ts';
import type { FolderChange } from '../history/step.ts';
import { MOST_IN_FOLDER } from '../snapshots/listing.ts';

/** The permissions of folders, by absolute path. */
export type FolderModes = Record<string, number>;

export function modeOfFolder(path: string): number | undefined {
  const stats = entryAt(path);
  return stats?.isDirectory() ? stats.mode & 0o7777 : undefined;
}

/** Some folders and those in them, but for the `skipped` ones, whose files are not saved either. */
export function folderModesIn(tops: Iterable<string>, skipped: ReadonlySet<string> = new Set()): FolderModes {
  const modes: FolderModes = {};
  const folders = [...tops];
  for (const folder of folders) {
    const mode = modeOfFolder(folder);
    if (mode === undefined || skipped.has(folder) || basename(folder) === '.git' || isToolName(basename(folder)))
      continue;
    modes[folder] = mode;
    for (const entry of folders.length < MOST_IN_FOLDER ? entriesOf(folder) : [])
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
  }
  return modes;
}

/** What has become of the folders that a call names. `made`: those that were no folders before it. */
export function folderChanges(before: FolderModes, made: string[]): FolderChange[] {
  return unique([...Object.keys(before), ...Object.keys(folderModesIn(made))])
    .map((path) => ({ path, before: before[path], after: modeOfFolder(path) }))
    .filter((change) => change.before !== change.after);
}
