import { resolve } from 'node:path';
import { readText } from '../files.ts';
import { unique } from '../values.ts';
import { findPrivateKeys } from './detectors/private-keys.ts';
import { type Hit, occurrencesOf } from './hit.ts';
import { longWordsIn } from './long-words.ts';

// Output shows files in part. What the part cannot tell, the whole file can.

const MOST_FILES = 200;
const MEGABYTES = 2;

/** Undefined for a file that is missing, closed to the user or too large to be what is looked for. */
export function ifReadable<T>(read: (path: string, megabytes: number) => T, path: string): T | undefined {
  try {
    return read(path, MEGABYTES);
  } catch {
    return undefined;
  }
}

export function textIfReadable(path: string): string {
  return ifReadable(readText, path) ?? '';
}

/** The files that a search's or a diff's output names in front of its lines. */
export function filesNamedIn(output: string, cwd: string): string[] {
  const names = output.matchAll(/^\+\+\+ b\/(.+)|^((?:[A-Za-z]:)?[^\s:]{1,240}?)(?::|-\d+-)/gm);
  return unique([...names].map(([, inDiff, inSearch = '']) => inDiff ?? inSearch))
    .filter((name) => /[./\\]/.test(name))
    .slice(0, MOST_FILES)
    .map((name) => resolve(cwd, name));
}

/** Lines from the middle of a private key, which are like any other base64 until the file is read. */
export function findKeyLines(output: string, files: () => string[]): Hit[] {
  if (!/(?<![A-Za-z\d+/])[A-Za-z\d+/]{64}/.test(output)) return [];
  return files().flatMap((file) => {
    const text = textIfReadable(file);
    const lines = findPrivateKeys(text, longWordsIn(text)).filter(({ start, end }) => end - start >= 16);
    return lines.flatMap(({ start, end, kind, value }) => occurrencesOf(text.slice(start, end), output, kind, value));
  });
}
