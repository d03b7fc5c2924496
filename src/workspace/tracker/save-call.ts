import { join } from 'node:path';
import type { Effect } from '../../core/effect.ts';
import type { WriteScope } from '../../core/turn.ts';
import { isInside } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isInProject, isTemporary, realEntry, realFolders } from '../../lib/paths/paths.ts';
import { orUndefined } from '../../lib/values.ts';
import { classify } from '../classify.ts';
import type { DroppedFiles } from '../drops/files.ts';
import type { Unsaved } from '../history/version.ts';
import { dropSurveys, type Snapshot, takeSnapshot } from '../snapshots/snapshot.ts';
import { SMALL_BYTES } from '../store/contents.ts';
import { keepHistory } from '../store/repositories.ts';
import { type FoundFiles, saveFiles } from '../store/saved-files.ts';
import { type Store, unsaved } from '../store/store.ts';
import { folderModesIn } from './folder-modes.ts';
import { type LeftOut, newlyLeftOut, unsavedAmong } from './left-out.ts';
import { filesIn, isNotWorthSaving, pathsToSave } from './named.ts';
import type { OpenCall } from './open-calls.ts';
import { settle } from './settle.ts';

/** What is known of a call before it runs. */
export interface Planned {
  effects: readonly Effect[] | undefined;
  scope: WriteScope;
  dropped: DroppedFiles | undefined;
  /** More files that it discards, through git. */
  discarded: string[];
}

export interface Saved extends Pick<OpenCall, 'files' | 'folders' | 'modes'> {
  snapshot: Snapshot | undefined;
  /** The size of the copies of what it removes or replaces. */
  droppedBytes: number;
  /** What the user has not been told of yet. */
  leftOut: LeftOut;
}

/** `belay undo` records its own step, which a record of the same files would repeat. */
export const runsUndo = (effect: Effect): boolean => effect.kind === 'undo';

const runsChmod = (effect: Effect): boolean => effect.kind === 'run' && effect.program === 'chmod';

/** What a call does away with has the first claim on the store, whatever the snapshot had room for. */
function saveDropped({ dropped, discarded }: Planned, snapshot: Snapshot | undefined, store: Store): FoundFiles {
  const paths = [...(dropped?.verbs.keys() ?? []), ...discarded];
  const known: FoundFiles = {};
  for (const path of paths) {
    const found = snapshot?.files[path];
    if (found?.version.kind === 'file' && store.objects.has(found.version.hash)) known[path] = found;
  }
  return saveFiles(store, paths, { purpose: 'removal', known, unlinked: dropped?.unlinked });
}

/** An entry for each path that is not saved, so that the call leaves a step all the same. */
function unsavedEntries(paths: string[], why: Unsaved): FoundFiles {
  const entries: FoundFiles = {};
  for (const path of paths) {
    const stats = entryAt(path);
    if (stats) entries[path] = { version: unsaved(why, stats) };
  }
  return entries;
}

/** A small one is saved anyway, since an edit to a dependency is work. */
function isLargeOutput(path: string, { place }: Store): boolean {
  return (entryAt(path)?.size ?? 0) > SMALL_BYTES && !!classify(path, { place }).disposable?.certain;
}

/** Saves the other files that a call names, and those in the folders that no snapshot covers, as far as they fit. */
function saveNamed(
  files: string[],
  named: string[],
  first: FoundFiles,
  dropped: DroppedFiles | undefined,
  store: Store,
): Pick<OpenCall, 'files' | 'folders'> {
  const reproducible = named.filter((folder) => isNotWorthSaving(folder, store));
  const others = named.filter((folder) => !reproducible.includes(folder));
  const listings = new Map(others.map((folder) => [folder, filesIn(folder, store)]));
  const crowded = others.filter((folder) => !listings.get(folder) && !dropped?.folders.includes(folder));
  const paths = [files, ...listings.values()].flatMap((list) => list ?? []).filter((path) => !first[path]);
  const output = new Set(paths.filter((path) => isLargeOutput(path, store)));
  const wanted = paths.filter((path) => !output.has(path));
  return {
    folders: others.filter((folder) => listings.get(folder)),
    files: {
      ...saveFiles(store, wanted),
      ...first,
      ...unsavedEntries([...reproducible, ...output], 'reproducible'),
      ...unsavedEntries(crowded, 'crowded'),
    },
  };
}

/** Nothing is lost of what is saved after all, moved, or scratch. */
function worthTelling(leftOut: LeftOut, files: FoundFiles, { effects = [], dropped }: Planned, store: Store): LeftOut {
  const { place } = store;
  const moved = effects.flatMap((each) => (each.kind === 'remove' && each.movedTo ? realEntry(each.path, place) : []));
  const isHarmless = (path: string): boolean =>
    files[path]?.version.kind === 'file' ||
    !!dropped?.folders.includes(path) ||
    (isTemporary(path, place) && !isInProject(path, place)) ||
    (!!files[path] && moved.some((each) => isInside(path, each)));
  return Object.fromEntries(Object.entries(leftOut).filter(([path]) => !isHarmless(path)));
}

const bytesIn = (files: FoundFiles): number =>
  Object.values(files).reduce((sum, { version }) => sum + (version.kind === 'file' ? version.size : 0), 0);

/** A folder that holds too many files for a snapshot may still be saved whole for its removal. */
function withoutSavedFolders(snapshot: Snapshot, saved: string[]): Snapshot {
  const others = Object.entries(snapshot.folderTimes ?? {}).filter(
    ([top]) => !saved.some((each) => isInside(top, each)),
  );
  return { ...snapshot, folderTimes: Object.fromEntries(others) };
}

/** A project with more nested repositories is a folder of other projects. */
const MOST_HISTORIES = 20;

/** The worker has usually done this already, while the model was thinking. */
function keepHistories(roots: string[], store: Store): LeftOut {
  const unkept = roots.slice(0, MOST_HISTORIES).filter((root) => !orUndefined(() => keepHistory(root, store)));
  return Object.fromEntries(unkept.map((root) => [join(root, '.git'), 'there is no room for the history']));
}

/** Saves the files that a call names and, where it may reach others, the working tree. */
export function saveFor(planned: Planned, store: Store): Saved {
  const { effects, scope, dropped } = planned;
  const paths = effects && !effects.some(runsUndo) ? pathsToSave(effects, store) : [];
  const named = new Set(paths.filter((path) => entryAt(path)?.isDirectory()));
  const meetsTree = [...named].some((folder) => isInside(folder, store.root) || isInside(store.root, folder));
  const taken = scope === 'anywhere' || meetsTree ? takeSnapshot(store) : undefined;
  if (taken) settle(store, () => taken);
  const snapshot = taken?.refusal ? undefined : taken;
  if (snapshot && effects?.some(runsChmod)) dropSurveys(store, snapshot);

  const histories = keepHistories(snapshot?.repositories.map(({ root }) => root) ?? (taken ? [store.root] : []), store);
  const first = saveDropped(planned, snapshot, store);
  const skipped = new Set(snapshot?.skipped);
  // A folder in the working tree is left to the snapshot, which knows its clean files.
  const isInSnapshot = (folder: string): boolean =>
    !!snapshot && isInside(folder, store.root) && ![...upwardFrom(folder)].some((each) => skipped.has(each));
  const others = [...named].filter((each) => !isInSnapshot(each) && !realFolders(store.place).temp.includes(each));
  const loose = paths.filter((path) => !named.has(path));
  const { files, folders } = saveNamed(loose, others, first, dropped, store);

  const saved = [...named].filter((folder) => folders.includes(folder) || isInSnapshot(folder));
  const leftOut = { ...(taken && newlyLeftOut(taken, store)), ...histories, ...unsavedAmong(files, store) };
  return {
    files,
    folders,
    droppedBytes: bytesIn(first),
    modes: named.size > 0 ? folderModesIn(saved, skipped) : undefined,
    snapshot: snapshot && withoutSavedFolders(snapshot, dropped?.folders ?? []),
    leftOut: worthTelling(leftOut, files, planned, store),
  };
}
