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
  /** The hook has put it on the screen itself. */
  isShown?: true;
}

type Stored = Unfinished & { time?: number };

const folderOf = ({ place, session }: Context): string => join(sessionFolder(place, session), 'unfinished');

/** Makes the alert at the end of the turn say this, and not that Claude is done. */
export function noteUnfinished(key: string, { message, ...rest }: Unfinished, context: Context): void {
  const record: Stored = { message: context.secrets().mask(message), ...rest, time: Date.now() };
  ignoringStateErrors(() => writeRecord(join(folderOf(context), digest(key)), record));
}

export function clearUnfinished(key: string, context: Context): void {
  ignoringStateErrors(() => rmSync(join(folderOf(context), digest(key)), { force: true }));
}

function standing(context: Context): Stored[] {
  const folder = folderOf(context);
  const records = namesIn(folder).flatMap((name) => readRecord<Stored>(join(folder, name)) ?? []);
  return records.filter(({ file }) => !file || statOf(file));
}

const messagesOf = (records: Stored[]): string[] => unique(records.map(({ message }) => message)).sort();

/** The failures since a time that have not been fixed, and that the user has not been shown. */
export function unshownFailures(since: number, context: Context): string[] {
  return messagesOf(standing(context).filter(({ isShown, time = 0 }) => !isShown && time >= since));
}

/** The failures since the last call that have not been fixed. */
export function takeUnfinished(context: Context): string[] {
  const messages = messagesOf(standing(context));
  ignoringStateErrors(() => rmSync(folderOf(context), { recursive: true, force: true }));
  return messages;
}
