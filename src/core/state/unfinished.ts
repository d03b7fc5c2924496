import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, statOf } from '../../lib/files.ts';
import { digest } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { Context } from '../context.ts';
import { ignoringStateErrors, readRecord, sessionFolder, writeRecord } from './records.ts';

// Failures that leave a turn unfinished are stored on disk, because they may happen at an earlier event, or in another hook's process.

interface Unfinished {
  message: string;
  /** It no longer counts once this file is gone. */
  file?: string;
}

const folderOf = ({ place, session }: Context): string => join(sessionFolder(place, session), 'unfinished');

/** Makes the alert at the end of the turn say this, and not that Claude is done. */
export function noteUnfinished(key: string, { message, file }: Unfinished, context: Context): void {
  const record: Unfinished = { message: context.secrets().mask(message), file };
  ignoringStateErrors(() => writeRecord(join(folderOf(context), digest(key)), record));
}

export function clearUnfinished(key: string, context: Context): void {
  ignoringStateErrors(() => rmSync(join(folderOf(context), digest(key)), { force: true }));
}

/** The failures since the last call that have not been fixed. */
export function takeUnfinished(context: Context): string[] {
  const folder = folderOf(context);
  const records = namesIn(folder).flatMap((name) => readRecord<Unfinished>(join(folder, name)) ?? []);
  ignoringStateErrors(() => rmSync(folder, { recursive: true, force: true }));
  return unique(records.filter(({ file }) => !file || statOf(file)).map(({ message }) => message)).sort();
}
