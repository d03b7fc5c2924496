import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBytes } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { creatingFolderOf, replaceFile } from '../../lib/replace-file.ts';
import { fileNameFor } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';

/** A state folder that cannot be written changes no verdict. `belay doctor` tries the folder itself, and says so. */
export function ignoringStateErrors(write: () => void): void {
  orUndefined(write);
}

/** A missing or corrupt record reads as undefined. */
export function readRecord<T>(file: string): T | undefined {
  return orUndefined(() => JSON.parse(readBytes(file)?.toString() ?? 'null') ?? undefined);
}

export function writeRecord(file: string, value: unknown): void {
  replaceFile(file, JSON.stringify(value), { isPrivate: true });
}

/** One write in append mode, which the system keeps whole among concurrent writers. */
export function appendText(file: string, text: string): void {
  creatingFolderOf(file, 0o700, () => appendFileSync(file, text, { mode: 0o600 }));
}

/** Adds a record to a file that holds one on each line. */
export function appendRecord(file: string, value: object): void {
  appendText(file, `${JSON.stringify(value)}\n`);
}

export function sessionsFolder(place: Place): string {
  return join(place.stateDir, 'sessions');
}

export function sessionFolder(place: Place, session: string): string {
  return join(sessionsFolder(place), fileNameFor(session));
}
