import { type Stats, statfsSync } from 'node:fs';
import { statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { lazy } from '../../lib/memoize.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Unsaved } from '../history/version.ts';
import { bytesPerCall, type Store } from './store.ts';
import { lastCleanup } from './usage.ts';

/** `removal` is for what a call is known to remove or replace, and `look` reads files without copying them. */
export type Purpose = 'snapshot' | 'removal' | 'look';

/** One call takes only a part of the store's room, so that a small file always fits after it. */
const SHARE = 3 / 4;
/** A twentieth of the disk stays free, within these bounds. */
const [LEAST_RESERVE, MOST_RESERVE] = [200 * MEGABYTE, 1024 * MEGABYTE];
/** Within the reserve, source files are still saved, with a hundredth of what is left. Below this, nothing is. */
const LAST_BYTES = 10 * MEGABYTE;
const BLOCK_BYTES = 4096;

export interface Disk {
  device?: number;
  /** Less than the reserve is free. */
  isShort: boolean;
  /** How much the store may write. */
  spare: number;
}

export function diskOf({ objects }: Store): Disk {
  const folder = [...upwardFrom(objects.folder)].find(statOf) ?? objects.folder;
  const disk = orUndefined(() => statfsSync(folder));
  const device = statOf(folder)?.dev;
  // Some network file systems give no figures.
  if (!disk?.blocks) return { device, isShort: false, spare: Number.POSITIVE_INFINITY };
  const free = disk.bavail * disk.bsize;
  const reserve = Math.min(Math.max((disk.blocks * disk.bsize) / 20, LEAST_RESERVE), MOST_RESERVE);
  return { device, isShort: free < reserve, spare: Math.max(free - reserve, free > LAST_BYTES ? free / 100 : 0) };
}

/** Counts what one call saves against the store's cap and the disk. */
export class Room {
  private taken = 0;
  private written = 0;
  private readonly disk = lazy(() => diskOf(this.store));

  constructor(
    private readonly store: Store,
    private readonly purpose: Purpose,
  ) {}

  /** A snapshot yields to every only copy, and a removal to those of which the user has not been warned. */
  private readonly most = lazy((): number => {
    const { settings, place } = this.store;
    if (this.purpose === 'look') return bytesPerCall(settings);
    const { onlyCopyBytes = 0, releasedBytes = 0 } = lastCleanup(place) ?? {};
    const free = settings.maxStoreMegabytes * MEGABYTE - onlyCopyBytes;
    return this.purpose === 'removal' ? (free + releasedBytes) * SHARE : Math.min(free * SHARE, bytesPerCall(settings));
  });

  /** Whether a link can stand in for a copy. It frees no space, and another link could still change the file. */
  canLink({ dev, nlink }: Stats): boolean {
    return nlink === 1 && dev === this.disk().device && !this.disk().isShort;
  }

  /** Counts a file that the store has already. */
  count(size: number): void {
    this.taken += size;
  }

  /** Takes the room for a file, or says why there is none. */
  take(size: number, isLink = false): Unsaved | undefined {
    if (this.taken + size > this.most()) return 'limit';
    const blocks = isLink || this.purpose === 'look' ? 0 : Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;
    if (blocks > 0 && this.written + blocks > this.disk().spare) return 'space';
    this.taken += size;
    this.written += blocks;
    return undefined;
  }
}
