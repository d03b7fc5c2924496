import { renameSync } from 'node:fs';
import { join, sep } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import { isInside, namesIn, readBytes, statOf } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import type { Place } from '../../lib/paths/place.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { digest } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { keptFolderOf, repositoriesFolder, storeFolder } from './layout.ts';

// A history is found by its project's path. When the folder is renamed or moved, the history follows it.

/** Says whose history a folder holds. */
interface Root {
  root: string;
  /** Absent in what 0.2.0 wrote, until the project is next used. */
  id?: string;
}

export const rootFile = (project: string): string => join(project, 'root.json');

/** The same for a folder after a rename. Inodes are reused, so the birth time counts too. */
function idOf(folder: string): string | undefined {
  const stats = statOf(folder);
  return stats?.birthtimeMs ? `${stats.ino} ${stats.birthtimeMs}` : undefined;
}

/** Replaces the start of each JSON string that is `from` or a path below it. */
function rewritePaths(file: string, from: string, to: string): void {
  const opening = (path: string): string => JSON.stringify(path).slice(0, -1);
  let text = readBytes(file, 512)?.toString() ?? '';
  for (const end of [opening(sep).slice(1), '"']) text = text.split(opening(from) + end).join(opening(to) + end);
  replaceFile(file, text, { isPrivate: true });
}

function moveKeptHistories(from: string, to: string, place: Place): void {
  for (const name of namesIn(repositoriesFolder(place))) {
    const record = join(repositoriesFolder(place), name, 'repository.json');
    const { commonDir } = readRecord<{ commonDir?: string }>(record) ?? {};
    if (!commonDir || !isInside(commonDir, from)) continue;
    rewritePaths(record, from, to);
    const moved = keptFolderOf(to + commonDir.slice(from.length), place);
    orUndefined(() => renameSync(join(repositoriesFolder(place), name), moved));
  }
}

/** Gives the first of `roots` that has been renamed the history that it had under its old name. */
export function followRename(roots: string[], place: Place): void {
  const projects = join(storeFolder(place), 'projects');
  const records = namesIn(projects).map((name) => ({ name, ...readRecord<Root>(rootFile(join(projects, name))) }));
  for (const root of roots) {
    const id = idOf(root);
    const old = records.find((each) => id && each.id === id && each.root && idOf(each.root) !== id);
    if (!old?.root) continue;
    const folder = join(projects, digest(root));
    renameSync(join(projects, old.name), folder);
    for (const file of filesUnder(folder, () => false, 100_000)) rewritePaths(file, old.root, root);
    moveKeptHistories(old.root, root, place);
    return;
  }
}

/** Says whose history a project's folder holds, so that it can follow a rename, and go once the project is gone. */
export function noteRoot(folder: string, root: string): void {
  const [known, id] = [readRecord<Root>(rootFile(folder)), idOf(root)];
  if (!known || (id && known.id !== id)) writeRecord(rootFile(folder), { root, id });
}
