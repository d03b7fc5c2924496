import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import type { Place } from '../paths/place.ts';
import { digest } from '../text.ts';
import { codeOf } from '../values.ts';

/** A holder renews its lock every second. One that was killed loses it after this long. */
const STALE_MS = 10_000;
const RETRY_MS = 100;

async function acquire(path: string, giveUpAt: number): Promise<(() => Promise<void>) | undefined> {
  for (;;) {
    try {
      // By default a lock that was lost, as after the machine slept, would throw from a timer and end the process.
      return await lock(path, { realpath: false, stale: STALE_MS, update: 1000, onCompromised: () => {} });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      if (Date.now() >= giveUpAt) return undefined;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Does `work` while no other process does any under the same key. `busy`: its turn did not come within `waitMs`. */
export async function withLock<T>(
  { place, key, waitMs }: { place: Place; key: string; waitMs: number },
  work: () => Promise<T>,
): Promise<T | 'busy'> {
  const folder = join(place.stateDir, 'locks');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const release = await acquire(join(folder, digest(key)), Date.now() + waitMs);
  if (!release) return 'busy';
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
