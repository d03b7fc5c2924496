import { quickStatuses } from '../../lib/git/status.ts';
import { keepStatus } from '../../lib/git/watched-status.ts';
import { placeOf } from '../../lib/paths/place.ts';
import { NEUTRAL_FOLDER } from '../../lib/process/neutral-folder.ts';
import { run } from '../../lib/process/run.ts';
import { catchUpWithChanges } from '../../lib/watch/catch-up.ts';
import { cleanUpIfDue } from '../store/cleanup.ts';
import { keepHistory } from '../store/repositories.ts';
import type { UndoSettings } from '../store/settings.ts';
import { isTooWide, Store } from '../store/store.ts';
import { takeSnapshot } from './snapshot.ts';
import { readSnapshot } from './stored.ts';
import { follow, markOf, watchTree } from './watched.ts';

// After a prompt, the worker has the whole tree scanned by another process. It answers other events meanwhile.

export const SCAN_FLAG = '--scan';
const SCAN_MS = 30_000;
/** The scan would slow the agent while it prepares its request, and has the model's whole answer to run in. */
const HEAD_START_MS = 100;

interface Request {
  cwd: string;
  project: string;
  root: string;
  settings: UndoSettings;
  withoutUndo?: string;
}

const preparations = new Map<string, Promise<void>>();
let hasStarted = false;

/** The whole work of the other process. */
export function scanAsAsked(input: Buffer): void {
  const { cwd, project, root, settings, withoutUndo }: Request = JSON.parse(input.toString());
  const store = new Store(placeOf(cwd, process.env, project), settings, root, withoutUndo);
  takeSnapshot(store);
  keepHistory(root, store);
  cleanUpIfDue(store, true);
}

async function scanElsewhere({ place, root, settings, withoutUndo }: Store): Promise<boolean> {
  const request: Request = { cwd: place.cwd, project: place.project, root, settings, withoutUndo };
  const command = { program: process.execPath, args: [process.argv[1] ?? '', SCAN_FLAG] };
  // Reading the certificates would double Node's start.
  const env = { ...place.env, NODE_EXTRA_CA_CERTS: undefined };
  const { status } = await run(command, {
    cwd: NEUTRAL_FOLDER,
    env,
    input: JSON.stringify(request),
    timeoutMs: SCAN_MS,
  });
  return status === 'passed';
}

async function prepare(store: Store): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const watcher = watchTree(store);
  await watcher?.ready();
  const mark = watcher?.mark();
  const isScanned = await scanElsewhere(store);
  const snapshot = mark && isScanned && readSnapshot(store.folder);
  if (mark && snapshot) follow(snapshot, mark, store);
  // No call waits for this.
  if (mark) keepStatus(mark, store.place.env).catch(() => {});
}

/** A failure is left to the next snapshot, which scans by itself and reports it. */
export function startPreparing(store: Store): void {
  const { folder, root, place } = store;
  hasStarted = true;
  if (preparations.has(folder) || isTooWide(root, place)) return;
  const preparation = prepare(store).catch(() => {});
  preparations.set(
    folder,
    preparation.finally(() => preparations.delete(folder)),
  );
}

/** A worker may begin after the prompt. Codex and Copilot send their first prompt before it is ready. */
export function prepareIfLate(store: Store): void {
  if (!hasStarted) startPreparing(store);
}

/** Brings a watched tree's snapshot and status up to date, so that the next event finds little to do. */
export function refresh(store: Store): void {
  if (!markOf(store) || preparations.has(store.folder)) return;
  takeSnapshot(store);
  cleanUpIfDue(store, false);
  quickStatuses.get(store.root)?.({ cwd: store.root, env: store.place.env });
}

/** What a snapshot should wait for, since it would only do the same work again. */
export const preparationOf = ({ folder }: Store): Promise<void> | undefined =>
  preparations.get(folder)?.then(catchUpWithChanges);
