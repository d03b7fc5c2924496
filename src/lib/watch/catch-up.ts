import { setImmediate as nextTurn } from 'node:timers/promises';

/** This process's open watchers, which all share one queue of events. */
export const openWatchers = new Set<{ close(): void }>();

/** Waits until the watchers have been told of every change that was made before this call. */
export async function catchUpWithChanges(): Promise<void> {
  if (openWatchers.size === 0) return;
  // Only between two turns of the event loop is the queue sure to be read.
  await nextTurn();
  await nextTurn();
}
