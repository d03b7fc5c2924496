import { join } from 'node:path';
import { readRecord, writeRecord } from '../core/state/records.ts';
import { askGit, itemsOf } from '../lib/git/query.ts';
import { statusIn } from '../lib/git/status.ts';
import type { Place } from '../lib/paths/place.ts';
import { foldSpelling } from '../lib/paths/spelling.ts';
import { digest } from '../lib/text.ts';
import { unique } from '../lib/values.ts';
import { readJournal, register, startOfDay } from './history/journal.ts';
import { isSameVersion } from './history/version.ts';
import { type FoundFiles, isUnchanged, lookAtAll } from './store/saved-files.ts';
import { DEFAULT_SETTINGS } from './store/settings.ts';
import { Store } from './store/store.ts';

// A mark says whether anybody has changed a working tree since some moment, in any session. No file is copied for it.

/** A working tree's commit, and the files that differ from it and that git does not ignore. */
interface Mark {
  v: 1;
  time: number;
  commit?: string;
  files: FoundFiles;
}

const storeAt = (root: string, place: Place): Store => new Store(place, DEFAULT_SETTINGS, root);
const markFile = (name: string, { folder }: Store): string => join(folder, 'marks', `${digest(name)}.json`);

function statusAt({ root, place }: Store): { commit?: string; paths: string[] } {
  const status = statusIn(root, { cwd: root, env: place.env }, 'untracked');
  if (!status) throw new Error(`git gives no status for ${root}`);
  return { commit: status.commit, paths: status.entries.map(({ path }) => join(root, path)) };
}

/** Records the files of the working tree at the real path `root` under a name. */
export function setMark(name: string, root: string, place: Place): void {
  const store = storeAt(root, place);
  const { commit, paths } = statusAt(store);
  const files = lookAtAll(store, paths, readRecord<Mark>(markFile(name, store))?.files ?? {});
  register(store);
  writeRecord(markFile(name, store), { v: 1, time: Date.now(), commit, files } satisfies Mark);
}

/** The marked files as Belay's own formatting has left them. */
function withReformats({ time, files }: Mark, store: Store): FoundFiles {
  const result = { ...files };
  const steps = readJournal(store.folder, startOfDay(time)).filter((step) => step.reformats && step.time >= time);
  for (const { path, before, after } of steps.flatMap(({ changes }) => changes)) {
    const marked = result[path];
    if (marked && isSameVersion(marked.version, before)) result[path] = { version: after };
  }
  return result;
}

function committedSince({ commit: old }: Mark, commit: string | undefined, { root, place }: Store): string[] {
  if (!commit || commit === old) return [];
  const args = old
    ? ['diff-tree', '-r', '-z', '--name-only', old, commit]
    : ['ls-tree', '-r', '-z', '--name-only', commit];
  const names = askGit({ cwd: root, env: place.env }, args);
  // The marked commit may be gone, and then any file may differ.
  return names === undefined ? [root] : itemsOf(names).map((name) => join(root, name));
}

/** The files whose content has changed since a mark. Undefined where there is no such mark. Nothing is written. */
export function changedSinceMark(name: string, root: string, place: Place): string[] | undefined {
  const store = storeAt(root, place);
  const mark = readRecord<Mark>(markFile(name, store));
  if (!mark?.files) return undefined;
  const { commit, paths } = statusAt(store);
  const marked = withReformats(mark, store);
  const present = lookAtAll(store, Object.keys(marked), marked);
  const known = new Set(Object.keys(marked).map(foldSpelling));
  return unique([
    ...Object.entries(present).flatMap(([path, found]) => (isUnchanged(marked[path] ?? found, found) ? [] : path)),
    ...[...paths, ...committedSince(mark, commit, store)].filter((path) => !known.has(foldSpelling(path))),
  ]);
}
