import type { Effect } from '../../core/effect.ts';
import { isInside } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isTemporary, realFolders, realPath } from '../../lib/paths/paths.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { isDataFile } from '../classify/data-files.ts';
import { isToolMade } from '../classify/disposable.ts';
import { pathsNamedBy } from '../footprint.ts';
import type { Change } from '../history/step.ts';
import { ABSENT } from '../history/version.ts';
import { isUnchanged } from '../snapshots/compare.ts';
import { MOST_IN_FOLDER } from '../snapshots/listing.ts';
import { lookAtAll } from '../store/saved-files.ts';
import { isTooWide, type Store } from '../store/store.ts';
import type { OpenCall } from './open-calls.ts';

/** SQLite keeps a database's latest changes in a file beside it. */
const withLog = (path: string): string[] =>
  isDataFile(path) && entryAt(`${path}-wal`) ? [path, `${path}-wal`] : [path];

/** The paths to save before a call. What a known program rewrites in the working tree is left to the snapshot. */
export function pathsToSave(effects: readonly Effect[], { place, root }: Store): string[] {
  const [runs, others] = [effects.filter(({ kind }) => kind === 'run'), effects.filter(({ kind }) => kind !== 'run')];
  const elsewhere = pathsNamedBy(runs, place).filter((path) => !isInside(path, root) && !isTemporary(path, place));
  const paths = unique([...elsewhere, ...pathsNamedBy(others, place)].flatMap(withLog));
  return paths.filter((path) => !isInside(path, realPath(place.stateDir, place)));
}

/** Dependencies and caches, and a whole temp folder, in which what changes is mostly other programs' doing. */
export function isNotWorthSaving(folder: string, { root, place }: Store): boolean {
  return isToolMade(`${pathIn(root, folder)}/`) || realFolders(place).temp.includes(folder);
}

/** The files in a folder that a call names. Undefined where there are too many. */
export function filesIn(folder: string, { place }: Store): string[] | undefined {
  if (isTooWide(folder, place) || isInside(place.stateDir, folder)) return undefined;
  return orUndefined(() =>
    filesUnder(
      folder,
      (entry) => entry.isDirectory() && (entry.name === '.git' || isToolMade(entry.name)),
      MOST_IN_FOLDER,
    ),
  );
}

/** The paths that a call names, and has turned into folders. */
export function foldersMadeBy({ files }: Pick<OpenCall, 'files'>, store: Store): string[] {
  return Object.keys(files).filter((path) => entryAt(path)?.isDirectory() && !isNotWorthSaving(path, store));
}

/** What has become of the files that a call names. One that was only touched is listed too, for the time that it had. */
export function namedChanges(store: Store, { files, folders }: OpenCall): Change[] {
  const inFolders = [...folders, ...foldersMadeBy({ files }, store)].flatMap((folder) => filesIn(folder, store) ?? []);
  const paths = unique([...Object.keys(files), ...inFolders]);
  const found = lookAtAll(store, paths, files);
  return paths.flatMap((path) => {
    const before = files[path] ?? { version: ABSENT };
    const after = found[path] ?? before;
    if (isUnchanged(before, after) && before.since === after.since) return [];
    return { path, before: before.version, after: after.version, since: before.since };
  });
}
