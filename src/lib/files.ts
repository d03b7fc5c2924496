import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LimitError, MEGABYTE } from './limits.ts';

/** What is at a path, links followed. Undefined when nothing can be reached there. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The bytes of a regular file. Anything else is undefined: reading a FIFO or a device could last for ever. */
export function readBytes(path: string, megabytes = 64): Buffer | undefined {
  const stats = statOf(path);
  if (!stats?.isFile()) return undefined;
  if (stats.size > megabytes * MEGABYTE) throw new LimitError(path, `${megabytes} MB`);
  return readFileSync(path);
}

/** The text of a regular file as people save it: UTF-8, or UTF-16 with a byte order mark. */
export function readText(path: string, megabytes?: number): string | undefined {
  const bytes = readBytes(path, megabytes);
  return bytes && legacyHookDecode(bytes);
}

export function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
}

/** Whether `path` is `folder` or lies below it, going by the names alone. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A path as a message shows it: relative where it lies in `folder`. */
export function shownFrom(folder: string, path: string): string {
  return isInside(path, folder) ? relative(folder, path) || '.' : path;
}
