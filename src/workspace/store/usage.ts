import { join } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import type { Place } from '../../lib/paths/place.ts';
import { storeFolder } from './layout.ts';

/** What the last cleanup found, so that a call need not read every history. */
export interface LastCleanup {
  v: 1;
  /** Of the only copies of removed files. */
  onlyCopyBytes: number;
  /** Of those among them that may go, because the user has been warned. */
  releasedBytes: number;
  /** By hash, the only copies that are next to go, and when the user was told so. */
  endangered: Record<string, { path: string; toldAt?: number }>;
}

const fileOf = (place: Place): string => join(storeFolder(place), 'cleanup.json');

export const lastCleanup = (place: Place): LastCleanup | undefined => readRecord(fileOf(place));
export const noteCleanup = (cleanup: LastCleanup, place: Place): void => writeRecord(fileOf(place), cleanup);
