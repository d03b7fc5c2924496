import { chmodSync, mkdirSync, rmdirSync } from 'node:fs';
import { sep } from 'node:path';
import { isInside } from '../../../lib/files.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { orUndefined } from '../../../lib/values.ts';
import type { FolderChange } from '../../../workspace/history/step.ts';
import { modeOfFolder } from '../../../workspace/tracker/folder-modes.ts';
import { obstacleAbove } from './disk.ts';
import type { Selection } from './select.ts';

/** Each folder's way from what is there now to what it is to be, outer ones first. One that has changed since is left. */
export function planFolders({ action, parts }: Selection): FolderChange[] {
  const changes = parts.flatMap(({ folders }) => folders);
  if (action === 'finish') return changes;
  const net = new Map<string, FolderChange>();
  for (const { path, before, after } of changes)
    net.set(path, { path, after: before, ...net.get(path), before: after });
  return [...net.values()]
    .filter(({ path }) => !path.split(sep).includes('.git'))
    .filter(
      ({ path, before, after }) =>
        before !== after && before === (obstacleAbove(path) ? undefined : modeOfFolder(path)),
    )
    .sort((one, other) => one.path.length - other.path.length);
}

/** Before the files are written, so that a private folder is never open to others. */
export function makeFolders(folders: readonly FolderChange[]): void {
  for (const { path, after } of folders) {
    if (after === undefined || obstacleAbove(path) || entryAt(path)) continue;
    orUndefined(() => mkdirSync(path, { recursive: true }) && chmodSync(path, after | 0o700));
  }
}

/** After the files, since a mode may forbid writing. Only an empty folder is removed, and never the one that the user is in. */
export function finishFolders(folders: readonly FolderChange[], cwd: string): void {
  for (const { path, after } of folders.toReversed()) {
    if (obstacleAbove(path) || modeOfFolder(path) === undefined) continue;
    if (after !== undefined) orUndefined(() => chmodSync(path, after));
    else if (!isInside(cwd, path)) orUndefined(() => rmdirSync(path));
  }
}
