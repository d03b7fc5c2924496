import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../lib/clock.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { codeCacheFolder } from '../../lib/paths/user-folders.ts';
import type { Fields } from '../../lib/values.ts';
import { pruneJournal } from './journal.ts';
import { sessionFolder, sessionsFolder } from './records.ts';
import { TELEMETRY_DAYS, telemetryFolder } from './telemetry.ts';

/** As long as Claude Code keeps a session that could be resumed. */
const SESSION_DAYS = 30;

function removeOlder(folder: string, days: number, spared?: string): void {
  for (const path of namesIn(folder).map((name) => join(folder, name))) {
    const age = Date.now() - (statOf(path)?.mtimeMs ?? Date.now());
    if (path !== spared && age > days * DAY_MS) rmSync(path, { recursive: true, force: true });
  }
}

export function debounceFolder(place: Place): string {
  return join(place.stateDir, 'windows');
}

/** The tracker expires undo's store file by file. Where no hook has run it for so long, all of the store is too old. */
function removeUnusedStore(place: Place, keepDays: number): void {
  const folder = join(place.stateDir, 'undo');
  const times = namesIn(join(folder, 'v1')).map((name) => statOf(join(folder, 'v1', name))?.mtimeMs ?? 0);
  if (times.length > 0 && Date.now() - Math.max(...times) > (keepDays + 1) * DAY_MS)
    rmSync(folder, { recursive: true, force: true });
}

/** Keeps working state from growing without bound. The log, trust and budget records are not working state. */
export function pruneState(place: Place, session: string, undo: Fields): void {
  if (typeof undo.keepDays === 'number') removeUnusedStore(place, undo.keepDays);
  removeOlder(sessionsFolder(place), SESSION_DAYS, sessionFolder(place, session));
  removeOlder(debounceFolder(place), 1);
  removeOlder(codeCacheFolder(place), 7);
  pruneJournal(telemetryFolder(place), TELEMETRY_DAYS);
}
