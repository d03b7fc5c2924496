import { join } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import { shownFrom } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { firstFew, oneLine } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { type Snapshot, snapshotFile } from '../snapshots/snapshot.ts';
import type { FoundFiles } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';

/** Why each path has no copy, in words that follow "because". */
export type LeftOut = Record<string, string>;

export const TOO_MANY = 'there are too many files';

const reportedFile = ({ folder }: Store): string => join(folder, 'left-out.json');

export function megabytesOf(bytes: number): string {
  return `${Number((bytes / MEGABYTE).toPrecision(3))} MB`;
}

export function unsavedAmong(files: FoundFiles, store: Store): LeftOut {
  const causes = {
    size: `the limit for one file is ${megabytesOf(store.maxFileBytes)}`,
    limit: 'there is too much to copy at once, or too little free space',
    unreadable: 'reading failed',
    special: undefined,
    off: undefined,
  };
  const leftOut: LeftOut = {};
  for (const [path, { version }] of Object.entries(files)) {
    const cause = version.kind === 'unsaved' && causes[version.why];
    if (cause) leftOut[path] = cause;
    else if (version.kind === 'absent' && path.includes('\ufffd')) leftOut[path] = 'the name is not UTF-8';
  }
  return leftOut;
}

function leftOutOf({ files, crowded, refusal }: Snapshot, store: Store): LeftOut {
  if (refusal) return { [store.root]: refusal.cause };
  return { ...unsavedAmong(files, store), ...Object.fromEntries(crowded.map((folder) => [folder, TOO_MANY])) };
}

/** One sentence for each cause. */
export function sentencesOn(leftOut: LeftOut, { root }: Store): string[] {
  return unique(Object.values(leftOut)).map((cause) => {
    const paths = Object.keys(leftOut).filter((path) => leftOut[path] === cause);
    if (paths.includes(root)) return `In ${root}, undo saves only the files that a call names, because ${cause}.`;
    return `Undo has no copy of ${firstFew(paths.map((path) => oneLine(shownFrom(root, path), 200)))}, because ${cause}.`;
  });
}

/** What the last snapshot left out, for `belay doctor`. */
export function lastLeftOut(store: Store): LeftOut {
  const snapshot = readRecord<Snapshot>(snapshotFile(store.folder));
  return snapshot ? leftOutOf(snapshot, store) : {};
}

/** Those of a snapshot's gaps that the user has not been told of. Asking counts as telling. */
export function newlyLeftOut(snapshot: Snapshot, store: Store): LeftOut {
  const [told, leftOut] = [readRecord<LeftOut>(reportedFile(store)) ?? {}, leftOutOf(snapshot, store)];
  if (JSON.stringify(told) !== JSON.stringify(leftOut)) writeRecord(reportedFile(store), leftOut);
  return Object.fromEntries(Object.entries(leftOut).filter(([path]) => !told[path]));
}
