import { join } from 'node:path';
import { upwardFrom } from '../../lib/folders.ts';
import type { MissingCommit } from '../history/step.ts';
import { ABSENT, type Version } from '../history/version.ts';
import { partsOf } from '../store/databases.ts';
import { type Found, isUnchanged, lookAt } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';
import { blobsOf, changedSince, type RepositoryState, versionsOf } from './commits.ts';
import type { Snapshot } from './snapshot.ts';
import { diskSpellings, finderOf } from './spellings.ts';
import { unsavedDifferences } from './unsaved-folders.ts';

export interface Difference {
  path: string;
  before: Found;
  after: Found;
}

/** The paths that `old` has no entry for, by the repository in which they were either clean or not there. */
function byRepository(paths: Iterable<string>, old: Snapshot): Map<RepositoryState | undefined, Set<string>> {
  const skipped = new Set(old.skipped);
  const states = new Map(old.repositories.map((state) => [state.root, state]));
  const groups = new Map([...old.repositories, undefined].map((state) => [state, new Set<string>()]));
  for (const path of paths) {
    if (old.files[path]) continue;
    const nearest = [...upwardFrom(path)].find((each) => skipped.has(each) || states.has(each)) ?? '';
    if (!skipped.has(nearest)) groups.get(states.get(nearest))?.add(path);
  }
  return groups;
}

/** What `paths`, and the files that a move of HEAD has changed, held in a state's commit. Undefined if that is gone. */
function cleanVersions(
  store: Store,
  state: RepositoryState,
  paths: Set<string>,
  [old, present]: [Snapshot, Snapshot],
): Map<string, Version> | undefined {
  const successor = present.repositories.find(({ root }) => root === state.root);
  const moved = successor && changedSince(store, state, successor.commit)?.map((name) => join(state.root, name));
  const onDisk = diskSpellings();
  for (const path of moved ?? []) paths.add(onDisk(path));
  if (moved && paths.size === 0) return new Map();
  const blobs = blobsOf(store, state, moved && [...paths]);
  if (!blobs) return undefined;
  const [inOld, inPaths] = [finderOf(() => Object.keys(old.files)), finderOf(() => paths)];
  const inGit = new Set([...(moved ?? []), ...(successor?.changed ?? []).map((name) => join(state.root, name))]);
  // The disk's spelling may have differed from git's all along. It is new only if git has been told of it.
  const formerSpellingOf = (path: string): string => {
    const now = onDisk(path);
    return now.normalize() !== path.normalize() && inGit.has(now.normalize()) ? path : now;
  };
  const wanted = blobs
    .filter(({ path }) => !inOld(path) && (!moved || inPaths(path)))
    .map((blob) => ({ ...blob, path: formerSpellingOf(blob.path) }));
  const absent = [...paths].map((path) => [path, ABSENT] as const);
  return new Map([...absent, ...versionsOf(store, state, wanted)]);
}

/** A file whose name has changed only in spelling is still found under the old one, so it is listed as renamed. */
export function withRenames(differences: Difference[], mayBeRenamed: (path: string) => boolean): Difference[] {
  const onDisk = diskSpellings();
  const byPath = new Map(differences.map((difference) => [difference.path, difference]));
  for (const { path, before, after } of differences) {
    const now = after.version.kind !== 'absent' && mayBeRenamed(path) ? onDisk(path) : path;
    if (now === path) continue;
    byPath.set(path, { path, before, after: { version: ABSENT } });
    if (!byPath.has(now)) byPath.set(now, { path: now, before: { version: ABSENT }, after });
  }
  return [...byPath.values()];
}

/** Those that count, and with a part of a database its other parts, since they can only be restored together. */
export function onlyChanged(differences: Difference[], counts: (difference: Difference) => boolean): Difference[] {
  const changed = new Set(differences.filter(counts).flatMap(({ path }) => [path, ...partsOf(path)]));
  const isThere = ({ before, after }: Difference): boolean =>
    before.version.kind !== 'absent' || after.version.kind !== 'absent';
  return differences.filter((each) => changed.has(each.path) && (counts(each) || isThere(each)));
}

/** Most entries are the very same object in both snapshots, and need no closer look. */
function entriesThatDiffer(
  { files: old }: Snapshot,
  { files: present }: Snapshot,
): { dropped: string[]; added: string[] } {
  if (old === present) return { dropped: [], added: [] };
  return {
    dropped: Object.keys(old).filter((path) => old[path] !== present[path]),
    added: Object.keys(present).filter((path) => !old[path]),
  };
}

const entriesIn = ({ files }: Snapshot, paths: string[]): Map<string, Found> =>
  new Map(paths.flatMap((path) => (files[path] ? [[path, files[path]]] : [])));

/** How the files differ between two snapshots. `seen` holds those that something else has changed in between. */
export function compare(
  store: Store,
  old: Snapshot,
  present: Snapshot,
  seen: Map<string, Found>,
): { differences: Difference[]; missing: MissingCommit[] } {
  const { dropped, added } = entriesThatDiffer(old, present);
  const befores = entriesIn(old, [...dropped, ...seen.keys()]);
  const missing: MissingCommit[] = [];
  const skipped = new Set(old.skipped);
  for (const [state, paths] of byRepository([...added, ...seen.keys()], old)) {
    const versions = state
      ? cleanVersions(store, state, paths, [old, present])
      : new Map([...paths].filter((path) => present.files[path]).map((path) => [path, ABSENT]));
    if (!versions && state?.commit) missing.push({ repository: state.root, commit: state.commit });
    for (const [path, version] of versions ?? []) {
      // Where a snapshot would pass over a file, its absence from one proves nothing.
      const isUnknown = version.kind === 'absent' && [...upwardFrom(path)].some((each) => skipped.has(each));
      if (!old.files[path] && !befores.has(path) && !isUnknown) befores.set(path, { version });
    }
  }
  for (const [path, before] of entriesIn(old, [...befores.keys()].flatMap(partsOf))) befores.set(path, before);
  const listed = (path: string): Found | undefined => seen.get(path) ?? present.files[path];
  const pairs = [...befores].map(([path, before]) => ({
    path,
    before,
    after: listed(path) ?? lookAt(store, path, before),
  }));
  const differences = onlyChanged(
    withRenames(pairs, (path) => !listed(path)),
    ({ before, after }) => !isUnchanged(before, after),
  );
  return {
    differences: [...differences, ...unsavedDifferences(old, present).filter(({ path }) => !seen.has(path))],
    missing,
  };
}
