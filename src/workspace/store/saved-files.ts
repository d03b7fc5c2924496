import { type Stats, statfsSync } from 'node:fs';
import { fileTimeSlack, now } from '../../lib/clock.ts';
import { stampOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Version } from '../history/version.ts';
import { bytesPerCall, type Store, unsaved } from './store.ts';

/** A path as it was found at one moment. */
export interface Found {
  version: Version;
  /** Absent where the file could change again and keep its times. */
  stamp?: string;
  /** When it last changed. Not known of a file that is gone. */
  since?: number;
}

/** By absolute path. */
export type FoundFiles = Record<string, Found>;

export const COPY_SECONDS = 3;
const KEPT_FREE_BYTES = 200 * MEGABYTE;

function foundAs(version: Version, stats: Stats | undefined): Found {
  if (!stats || version.kind === 'absent') return { version };
  const isSettled = Date.now() - stats.ctimeMs > fileTimeSlack(stats.ctimeMs);
  return { version, stamp: isSettled ? stampOf(stats) : undefined, since: stats.ctimeMs };
}

function unchanged(known: Found | undefined, stats: Stats | undefined): Found | undefined {
  return stats && known?.stamp === stampOf(stats) ? known : undefined;
}

/** A path as it is now, without a copy. */
export function lookAt(store: Store, path: string, known?: Found): Found {
  const stats = entryAt(path);
  return unchanged(known, stats) ?? foundAs(store.inspect(path, stats), stats);
}

/** Reads the files that are not `known` already. The smallest go first, in case room or time runs out. */
function findFiles(
  store: Store,
  paths: Iterable<string>,
  known: FoundFiles,
  read: (path: string, stats: Stats | undefined) => Version,
): FoundFiles {
  const entries = [...paths].map((path) => ({ path, stats: entryAt(path) }));
  entries.sort((one, other) => (one.stats?.size ?? 0) - (other.stats?.size ?? 0));
  const stopAt = now() + COPY_SECONDS * 1000;
  let room = bytesPerCall(store.settings);
  const files: FoundFiles = {};
  for (const { path, stats } of entries) {
    const toRead = stats?.isFile() && stats.size <= store.maxFileBytes ? stats : undefined;
    room -= toRead?.size ?? 0;
    const kept = known[path]?.version.kind === 'unsaved' ? undefined : unchanged(known[path], stats);
    const isPastLimit = toRead && (room < 0 || now() > stopAt);
    files[path] = kept ?? foundAs(isPastLimit ? unsaved('limit', toRead) : read(path, stats), stats);
  }
  return files;
}

/** Many paths as they are now, without copies. */
export function lookAtAll(store: Store, paths: Iterable<string>, known: FoundFiles): FoundFiles {
  return findFiles(store, paths, known, (path, stats) => store.inspect(path, stats));
}

/** Copies files, but leaves the user the last of the disk. */
export function saveFiles(store: Store, paths: Iterable<string>, known: FoundFiles = {}): FoundFiles {
  const fits = ({ size }: Stats): boolean => {
    if (size < MEGABYTE || size > store.maxFileBytes) return true;
    const disk = orUndefined(() => statfsSync(store.folder));
    return !disk || disk.bavail * disk.bsize - size > KEPT_FREE_BYTES;
  };
  return findFiles(store, paths, known, (path, stats) =>
    stats && !fits(stats) ? unsaved('limit', stats) : store.capture(path, stats),
  );
}
