import { join } from 'node:path';
import { upwardFrom } from '../../lib/folders.ts';
import type { MissingCommit } from '../history/step.ts';
import { ABSENT, isSameVersion, type Version } from '../history/version.ts';
import { type Found, lookAt } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';
import { blobsOf, changedSince, type RepositoryState, versionsOf } from './commits.ts';
import type { Snapshot } from './snapshot.ts';

export interface Difference {
  path: string;
  before: Found;
  after: Found;
}

export function isUnchanged(before: Found, after: Found): boolean {
  return isSameVersion(before.version, after.version) || (!!before.stamp && before.stamp === after.stamp);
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
  const moved = successor && changedSince(store, state, successor.commit);
  for (const path of moved ?? []) paths.add(join(state.root, path));
  if (moved && paths.size === 0) return new Map();
  const blobs = blobsOf(store, state, moved && [...paths]);
  if (!blobs) return undefined;
  const wanted = blobs.filter(({ path }) => !old.files[path] && (!moved || paths.has(path)));
  const absent = [...paths].map((path) => [path, ABSENT] as const);
  return new Map([...absent, ...versionsOf(store, state, wanted)]);
}

/** How the files differ between two snapshots. `seen` holds those that something else has changed in between. */
export function compare(
  store: Store,
  old: Snapshot,
  present: Snapshot,
  seen: Map<string, Found>,
): { differences: Difference[]; missing: MissingCommit[] } {
  const befores = new Map(Object.entries(old.files));
  const missing: MissingCommit[] = [];
  const skipped = new Set(old.skipped);
  for (const [state, paths] of byRepository([...Object.keys(present.files), ...seen.keys()], old)) {
    const versions = state
      ? cleanVersions(store, state, paths, [old, present])
      : new Map([...paths].filter((path) => present.files[path]).map((path) => [path, ABSENT]));
    if (!versions && state?.commit) missing.push({ repository: state.root, commit: state.commit });
    for (const [path, version] of versions ?? []) {
      // Where a snapshot would pass over a file, its absence from one proves nothing.
      const isUnknown = version.kind === 'absent' && [...upwardFrom(path)].some((each) => skipped.has(each));
      if (!befores.has(path) && !isUnknown) befores.set(path, { version });
    }
  }
  const differences = [...befores].map(([path, before]) => {
    return { path, before, after: seen.get(path) ?? present.files[path] ?? lookAt(store, path, before) };
  });
  return { differences: differences.filter(({ before, after }) => !isUnchanged(before, after)), missing };
}
