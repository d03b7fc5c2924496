import type { Effect } from '../../core/effect.ts';
import { isInside } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isTemporary, realFolders, realPath } from '../../lib/paths/paths.ts';
import { isToolName } from '../../lib/paths/tool-names.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { classify } from '../classify.ts';
import { pathsNamedBy } from '../footprint.ts';
import type { Change } from '../history/step.ts';
import { ABSENT, isWholeFolder } from '../history/version.ts';
import { type Difference, onlyChanged, withRenames } from '../snapshots/compare.ts';
import { MOST_IN_FOLDER } from '../snapshots/listing.ts';
import { withLogs } from '../store/databases.ts';
import { type Found, isUnchanged, lookAtAll } from '../store/saved-files.ts';
import { isTooWide, type Store } from '../store/store.ts';
import type { OpenCall } from './open-calls.ts';

/** The paths to save before a call. What a known program rewrites in the working tree is left to the snapshot. */
export function pathsToSave(effects: readonly Effect[], { place, root }: Store): string[] {
  const [runs, others] = [effects.filter(({ kind }) => kind === 'run'), effects.filter(({ kind }) => kind !== 'run')];
  const elsewhere = pathsNamedBy(runs, place).filter((path) => !isInside(path, root) && !isTemporary(path, place));
  const paths = unique([...elsewhere, ...pathsNamedBy(others, place)].flatMap(withLogs));
  return paths.filter((path) => !isInside(path, realPath(place.stateDir, place)));
}

/** What is certain to be reproducible, and a whole temp folder, in which what changes is mostly other programs' doing. */
export function isNotWorthSaving(folder: string, { place }: Store): boolean {
  return (
    realFolders(place).temp.includes(folder) || !!classify(folder, { place }, { isFolder: true }).disposable?.certain
  );
}

/** The files in a folder that a call names. Undefined where there are too many. */
export function filesIn(folder: string, { place }: Store): string[] | undefined {
  if (isTooWide(folder, place) || isInside(place.stateDir, folder)) return undefined;
  return orUndefined(() =>
    filesUnder(
      folder,
      (entry) => entry.isDirectory() && (entry.name === '.git' || isToolName(entry.name)),
      MOST_IN_FOLDER,
    ),
  );
}

/** The paths that a call names, and has turned into folders. */
export function foldersMadeBy({ files }: Pick<OpenCall, 'files'>, store: Store): string[] {
  const wasFolder = ({ version }: Found): boolean => version.kind === 'unsaved' && isWholeFolder(version.why);
  return Object.entries(files).flatMap(([path, found]) =>
    entryAt(path)?.isDirectory() && !wasFolder(found) && !isNotWorthSaving(path, store) ? path : [],
  );
}

/** What has become of the files that a call names. One that was only touched is listed too, for the time that it had. */
export function namedChanges(store: Store, { files, folders }: OpenCall): Change[] {
  const inFolders = [...folders, ...foldersMadeBy({ files }, store)].flatMap((folder) => filesIn(folder, store) ?? []);
  const paths = unique([...Object.keys(files), ...inFolders]);
  const found = lookAtAll(store, paths, files);
  const pairs = paths.map((path) => {
    const before = files[path] ?? { version: ABSENT };
    return { path, before, after: found[path] ?? before };
  });
  const isTouched = ({ before, after }: Difference): boolean =>
    !isUnchanged(before, after) || before.since !== after.since;
  return onlyChanged(
    withRenames(pairs, () => true),
    isTouched,
  ).map(({ path, before, after }) => {
    const { version, since, bornAt } = before;
    return { path, before: version, after: isUnchanged(before, after) ? version : after.version, since, bornAt };
  });
}
