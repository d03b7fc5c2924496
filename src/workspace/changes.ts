import type { Context } from '../core/context.ts';
import { readRecord } from '../core/state/records.ts';
import { unique } from '../lib/values.ts';
import { listAllSteps } from './history/history.ts';
import type { Change, Step } from './history/step.ts';
import { isSameVersion } from './history/version.ts';
import { type StoredSnapshot, snapshotFile } from './snapshots/stored.ts';
import { Store } from './store/store.ts';

// What a session's calls have changed. A hook that asks must declare `tracker`.

/** The steps of the session's calls since a time, oldest first. Those of calls that still run show what they have done. */
export function stepsSince(time: number, context: Context): Step[] {
  return listAllSteps(Store.of(context), time).filter((step) => step.session === context.session && step.time >= time);
}

/** Each file's first version and its last, but for the files that are as they were. */
export function netChanges<Each extends Change>(changes: readonly Each[]): Each[] {
  const net = new Map<string, Each>();
  for (const change of changes) net.set(change.path, { ...(net.get(change.path) ?? change), after: change.after });
  return [...net.values()].filter(({ before, after }) => !isSameVersion(before, after));
}

/** The files that the session's calls may have changed since a time. Undefined where that could be any file. */
export function filesChangedSince(time: number, context: Context): string[] | undefined {
  const calls = context.turns.callsSince(time).filter(({ state, scope }) => state !== 'refused' && scope !== 'none');
  if (calls.length === 0) return [];
  const steps = stepsSince(time, context);
  const isBlind = !!readRecord<StoredSnapshot>(snapshotFile(Store.of(context).folder))?.refusal;
  if (steps.some(({ missing }) => missing) || (isBlind && calls.some(({ scope }) => scope === 'anywhere')))
    return undefined;
  // What changed after a call had returned is somebody else's doing, unless its command may have gone on.
  const mayGoOn = new Set(calls.flatMap(({ key, ranInBackground, result }) => (ranInBackground || !result ? key : [])));
  const changes = steps.flatMap(({ id, changes, uncertain = [] }) =>
    mayGoOn.has(id) ? [...changes, ...uncertain] : changes,
  );
  return unique(netChanges(changes).map(({ path }) => path));
}
