import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeRecord } from '../../core/state/records.ts';
import { DeadlineError } from '../../lib/deadline.ts';
import { statOf } from '../../lib/files.ts';
import { register } from '../history/journal.ts';
import { type FoundFiles, saveFiles } from '../store/saved-files.ts';
import { isTooWide, type Store } from '../store/store.ts';
import { Listing } from './listing.ts';
import { grownAmong } from './logs.ts';
import { readSnapshot, writeSnapshot } from './stored.ts';
import type { UnsavedFolders } from './unsaved-folders.ts';
import { follow, markOf, updatedSnapshot } from './watched.ts';

/** A working tree at one moment: its commits, and every file that differs from them. */
export interface Snapshot extends Pick<Listing, 'repositories' | 'skipped'>, UnsavedFolders {
  files: FoundFiles;
  /** Those of the skipped folders that hold too many files. */
  crowded: string[];
  /** Why the tree could not be looked at. Only named files are saved then. */
  refusal?: { cause: string; at: number };
}

/** How long the survey of a large repository holds, and how long a tree that was too slow to list is left alone. */
const HOLDS_MS = 10 * 60_000;
/** A repository with no more tracked files is surveyed after every prompt. */
const FEW_FILES = 2000;

function refused(cause: string): Snapshot {
  return { files: {}, repositories: [], skipped: [], crowded: [], refusal: { cause, at: Date.now() } };
}

function scan(store: Store, last: Snapshot | undefined, isThorough: boolean): Snapshot {
  if (isTooWide(store.root, store.place)) return refused("it is a home folder or a disk's root");
  if (last?.refusal && Date.now() - last.refusal.at < HOLDS_MS) return last;
  const surveyed = last?.repositories.filter(
    ({ surveyedAt, trackedCount }) => !isThorough || (trackedCount > FEW_FILES && Date.now() - surveyedAt < HOLDS_MS),
  );
  const listing = new Listing(store, {
    repositories: surveyed,
    folderTimes: isThorough ? undefined : last?.folderTimes,
  });
  try {
    listing.addTree(store.root);
  } catch (error) {
    if (error instanceof DeadlineError) return refused(error.message);
    throw error;
  }
  const known = Object.entries(last?.files ?? {}).filter(
    ([, { version }]) => !isThorough || version.kind !== 'file' || store.objects.has(version.hash),
  );
  const logs = isThorough ? {} : grownAmong(listing.leftovers, last?.files ?? {});
  const paths = [...listing.files.keys()].filter((path) => !logs[path]);
  const files = saveFiles(store, paths, {
    known: Object.fromEntries(known),
    likelihoodOf: (path) => listing.files.get(path),
  });
  const { repositories, skipped, reproducible, folderTimes } = listing;
  return {
    files: Object.assign(files, logs),
    repositories,
    skipped,
    crowded: Object.keys(folderTimes),
    reproducible,
    folderTimes,
  };
}

const recheckFile = ({ folder }: Store): string => join(folder, 'recheck');

/** Makes the next snapshot a thorough one, which also checks what the last one took for granted. */
export const askForRecheck = (store: Store): void => writeRecord(recheckFile(store), { v: 1 });
const needsRecheck = (store: Store): boolean => statOf(recheckFile(store)) !== undefined;

/** Saves what git could not give back. */
export function takeSnapshot(store: Store): Snapshot {
  const isThorough = needsRecheck(store);
  const updated = isThorough ? undefined : updatedSnapshot(store);
  const mark = markOf(store);
  register(store);
  const snapshot = updated?.snapshot ?? scan(store, readSnapshot(store.folder), isThorough);
  writeSnapshot(snapshot, store.folder);
  if (isThorough) rmSync(recheckFile(store), { force: true });
  if (mark) follow(snapshot, mark, store, updated?.totals);
  return snapshot;
}

/** Makes the next snapshot look at every tracked file. Of a file's permissions, git sees only whether it is executable. */
export function dropSurveys(store: Store, snapshot: Snapshot): void {
  writeSnapshot({ ...snapshot, repositories: [] }, store.folder);
}
