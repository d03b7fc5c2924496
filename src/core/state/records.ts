import { appendFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readBytes } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { fileNameFor } from '../../lib/text.ts';
import { codeOf } from '../../lib/values.ts';

const PRIVATE_FILE = { mode: 0o600 };

/** Makes the file's folder, private to the user, only if the write finds it missing. */
function inFolderOf(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    write();
  }
}

/** A state folder that cannot be written changes no verdict. `belay doctor` tries the folder itself, and says so. */
export function ignoringStateErrors(write: () => void): void {
  try {
    write();
  } catch {}
}

/** A missing or corrupt record reads as undefined. */
export function readRecord<T>(file: string): T | undefined {
  try {
    return JSON.parse(readBytes(file)?.toString() ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Readers see the old record or the new one, never a part. */
export function writeRecord(file: string, value: unknown): void {
  const draft = `${file}.${process.pid}.draft`;
  inFolderOf(draft, () => writeFileSync(draft, JSON.stringify(value), PRIVATE_FILE));
  renameSync(draft, file);
}

/** One write in append mode, which the system keeps whole among concurrent writers. */
export function appendText(file: string, text: string): void {
  inFolderOf(file, () => appendFileSync(file, text, PRIVATE_FILE));
}

export function sessionsFolder(place: Place): string {
  return join(place.stateDir, 'sessions');
}

export function sessionFolder(place: Place, session: string): string {
  return join(sessionsFolder(place), fileNameFor(session));
}
