import { basename, dirname, join } from 'node:path';
import { upwardFrom } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { positionOf } from '../../lib/git/state.ts';
import { statusIn } from '../../lib/git/status.ts';
import { isLeftoverName } from '../../lib/paths/tool-names.ts';
import { unique } from '../../lib/values.ts';
import type { Changes, TreeWatcher } from '../../lib/watch/tree-watcher.ts';
import { isDataFile } from '../classify/data-files.ts';
import { classify } from '../classify.ts';
import { type FoundFiles, saveFiles } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';
import { changedSince, type RepositoryState } from './commits.ts';
import { grownAmong } from './logs.ts';
import type { Snapshot } from './snapshot.ts';
import { isSameFound } from './stored.ts';
import { timesOf } from './unsaved-folders.ts';

// A snapshot stays true if each file that has changed since is saved again, whatever git would say of it. So the new
// one may hold clean files too.

/** Past this, a scan decides what fits. */
const MOST_CHANGES = 1000;

/** What a snapshot's files add up to, so that an update need not go through them all. */
export interface Totals {
  bytes: number;
  /** Databases can be written through memory, which no watcher sees, and a file without a copy may fit by now. */
  alwaysChecked: string[];
}

export function totalsOf(files: FoundFiles, bytes = 0): Totals {
  const totals: Totals = { bytes, alwaysChecked: [] };
  for (const [path, { version }] of Object.entries(files)) {
    if (version.kind === 'file') totals.bytes += version.size;
    if (isDataFile(path) || (version.kind === 'unsaved' && version.why !== 'off')) totals.alwaysChecked.push(path);
  }
  return totals;
}

/** The changed paths that a snapshot should hold. Undefined where only a scan can tell. */
function pathsToSave(
  last: Snapshot,
  { files, folders }: Changes,
  watcher: TreeWatcher,
  store: Store,
): string[] | undefined {
  const skipped = new Set(last.skipped);
  const isInSkipped = (path: string): boolean => [...upwardFrom(path)].some((each) => skipped.has(each));
  const needsScan = (path: string): boolean =>
    basename(path) === '.gitattributes' || (isDataFile(path) && !last.files[path] && watcher.excludes(path));
  if (files.some(needsScan) || !folders.every((folder) => isInSkipped(dirname(folder)))) return undefined;
  const isReproducible = (path: string): boolean =>
    !!classify(path, store, { top: store.root, isFolder: false, ignored: false }).disposable?.certain;
  const watched = files.filter((path) => last.files[path] || !watcher.excludes(path));
  const plain = watched.filter((path) => last.files[path] || !(isInSkipped(path) || isReproducible(path)));
  if (plain.length === watched.length && folders.length === 0) return plain;
  // An edit to a tracked file is work, wherever the file lies.
  const statuses = last.repositories.map(({ root }) =>
    statusIn(root, { cwd: root, env: store.place.env }, 'tracked')?.entries.map(({ path }) => join(root, path)),
  );
  return statuses.every((paths) => paths !== undefined) ? [...plain, ...statuses.flat()] : undefined;
}

/** A repository at its present commit, with the files that differ between the two commits among the changed ones. */
function movedOn(state: RepositoryState, saved: ReadonlySet<string>, store: Store): RepositoryState | undefined {
  const checkout = checkoutOf(state.root);
  const position = checkout?.root === state.root ? positionOf(checkout, store.place.env) : undefined;
  const moved = position && changedSince(store, state, position.commit);
  if (!moved) return undefined;
  const irregular = state.irregular.filter((name) => saved.has(join(state.root, name)));
  return { ...state, commit: position.commit, changed: unique([...state.changed, ...moved, ...irregular]) };
}

/** The snapshot after some changes, without a look at any other file. Undefined where only a scan can tell. */
export function update(
  last: Snapshot,
  totals: Totals,
  changes: Changes,
  watcher: TreeWatcher,
  store: Store,
): { snapshot: Snapshot; totals: Totals } | undefined {
  const changed = changes.files.length <= MOST_CHANGES ? pathsToSave(last, changes, watcher, store) : undefined;
  if (!changed || last.refusal) return undefined;
  const repositories = last.repositories.map((state) => movedOn(state, new Set(changed), store));
  if (!repositories.every((state) => state !== undefined)) return undefined;
  const tracked = repositories.flatMap(({ root, changed }) => changed.map((name) => join(root, name)));
  const moved = tracked.filter((path) => !last.files[path]);
  if (moved.length > MOST_CHANGES) return undefined;

  const isLog = (path: string): boolean => isLeftoverName(basename(path)) && !tracked.includes(path);
  const logs = grownAmong(changed.filter(isLog), last.files);
  const paths = unique([...changed.filter((path) => !logs[path]), ...moved, ...totals.alwaysChecked]);
  const sizeOf = (path: string): number => {
    const version = last.files[path]?.version;
    return version?.kind === 'file' ? version.size : 0;
  };
  const heldBytes = paths.reduce((bytes, path) => bytes - sizeOf(path), totals.bytes);
  const found = saveFiles(store, paths, { known: last.files, heldBytes });
  const isSame = Object.keys(found).every((path) => isSameFound(found[path], last.files[path]));
  const folderTimes = Object.entries(last.folderTimes ?? {}).map(([top, times]) => [top, timesOf(Object.keys(times))]);
  return {
    snapshot: {
      ...last,
      files: isSame ? last.files : { ...last.files, ...found },
      repositories,
      folderTimes: Object.fromEntries(folderTimes),
    },
    totals: totalsOf(found, heldBytes),
  };
}
