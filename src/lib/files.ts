import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { LimitError, MEGABYTE } from './limits.ts';
import { foldFully, foldSpelling } from './paths/spelling.ts';
import { orUndefined } from './values.ts';

/** What is at a path, links followed. Undefined when nothing can be reached there. */
export function statOf(path: string): Stats | undefined {
  return orUndefined(() => statSync(path, { throwIfNoEntry: false }));
}

export function isExecutable(path: string): boolean {
  const stats = statOf(path);
  return stats?.isFile() === true && (process.platform === 'win32' || (stats.mode & 0o111) !== 0);
}

/** The bytes of a regular file. Anything else is undefined: reading a FIFO or a device could last for ever. */
export function readBytes(path: string, megabytes = 64): Buffer | undefined {
  const stats = statOf(path);
  if (!stats?.isFile()) return undefined;
  if (stats.size > megabytes * MEGABYTE) throw new LimitError(path, `${megabytes} MB`);
  return readFileSync(path);
}

const UTF_16_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Text as people save it: UTF-8, or UTF-16 with a byte order mark. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(UTF_16_BY_MARK[bytes.toString('hex', 0, 2)]).decode(bytes);
}

/** The text of a regular file. */
export function readText(path: string, megabytes?: number): string | undefined {
  const bytes = readBytes(path, megabytes);
  return bytes && decodeText(bytes);
}

/** The same, but undefined too where the file is closed to this user or larger than `bytes`. */
export function textIfReadable(path: string, bytes = MEGABYTE): string | undefined {
  return orUndefined(() => readText(path, bytes / MEGABYTE));
}

/** Differs after any change to a file. */
export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

export function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
}

/** `resolve`, which is slow enough to count in a call over thousands of files, and changes few of their paths. */
export function resolved(path: string): string {
  return sep === '/' && path[0] === '/' && !/\/\.{0,2}(?:\/|$)/.test(path) ? path : resolve(path);
}

export const withSeparator = (path: string): string => (path.endsWith(sep) ? path : path + sep);

const startsWithFolder = (path: string, folder: string): boolean =>
  path.startsWith(folder) && (path.length === folder.length || folder.endsWith(sep) || path[folder.length] === sep);

/** Whether `path` is `folder` or lies below it. Links are not followed, and only unlike spellings cost a look at the disk. */
export function isInside(path: string, folder: string): boolean {
  const [inner, outer] = [resolved(path), resolved(folder)];
  if (startsWithFolder(inner, outer)) return true;
  return (
    startsWithFolder(foldFully(inner), foldFully(outer)) && startsWithFolder(foldSpelling(inner), foldSpelling(outer))
  );
}

/** `path` relative to `folder`, or undefined where it lies outside. Unlike `relative`, it allows for other spellings. */
export function relativeInside(folder: string, path: string): string | undefined {
  if (!isInside(path, folder)) return undefined;
  const depth = withSeparator(resolved(folder)).split(sep).length - 1;
  return resolved(path).split(sep).slice(depth).join(sep);
}

/** A path as a message shows it: relative where it lies in `folder`. */
export function shownFrom(folder: string, path: string): string {
  return (relativeInside(folder, path) ?? path) || '.';
}

const MAX_CACHED = 20_000;
/**
 * File times are coarse, so a path that has only just changed could change again and show the same time. They move in
 * steps of up to two seconds where they have no fraction, and otherwise with the system clock's tick.
 */
const stepOf = (timeMs: number): number => (timeMs % 1000 === 0 ? 2000 : 20);

/** Caches what `read` returns for a file or folder until that changes, so that the worker needs only a `stat`. */
export function cacheUntilChanged<T>(read: (path: string) => T): (path: string) => T {
  const kept = new Map<string, { ino: number; ctimeMs: number; value: T }>();
  return (path) => {
    const { ino = 0, ctimeMs = Date.now() } = statOf(path) ?? {};
    const known = kept.get(path);
    if (known?.ino === ino && known.ctimeMs === ctimeMs) return known.value;
    const isSettled = Date.now() - ctimeMs > stepOf(ctimeMs);
    const value = read(path);
    kept.delete(path);
    if (kept.size < MAX_CACHED && isSettled) kept.set(path, { ino, ctimeMs, value });
    return value;
  };
}
