import { join } from 'node:path';
import { type Finding, warning } from '../core/finding.ts';
import type { Setup } from '../core/runtime/setup.ts';
import { ignoringStateErrors, readRecord, writeRecord } from '../core/state/records.ts';
import { statOf } from '../lib/files.ts';
import type { JsonFile } from '../lib/json-file.ts';
import type { Place } from '../lib/paths/place.ts';
import { digest } from '../lib/text.ts';
import { eventsSince } from './doctor/activity.ts';

// Claude Code takes up a change to a project's settings at once, but only if the file was there when the session began.

export const RESTART = 'Restart Claude Code if it is running in this project.';
export const NOT_LIVE = 'A session that began before .claude/settings.json existed does not run the hooks in it.';

const recordFile = (place: Place): string => join(place.stateDir, 'new-settings', digest(place.project));

/** Saves the project's settings, and notes the time if they are new. A file's own times change with each save. */
export function saveProjectSettings(settings: JsonFile, place: Place): void {
  const isNew = !statOf(settings.path);
  settings.save();
  if (isNew) ignoringStateErrors(() => writeRecord(recordFile(place), { v: 1, time: new Date().toISOString() }));
}

/** Whether Belay made the project's settings, and has seen no session start since. */
export function awaitsRestart(setup: Setup): boolean {
  const time = readRecord<{ time?: string }>(recordFile(setup.place))?.time;
  return time !== undefined && !eventsSince(time, setup).some(({ event }) => event === 'SessionStart');
}

export const restartFindings = (setup: Setup): Finding[] => (awaitsRestart(setup) ? [warning(NOT_LIVE, RESTART)] : []);
