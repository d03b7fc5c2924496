import { resolve } from 'node:path';
import { textIfReadable } from '../files.ts';
import { MEGABYTE } from '../limits.ts';
import { unique } from '../values.ts';
import { findPrivateKeys } from './detectors/private-keys.ts';
import { type Hit, occurrencesOf } from './hit.ts';
import { longWordsIn } from './long-words.ts';

// Output often shows only part of a file. Reading the whole file can tell whether that part is secret.

const MOST_FILES = 200;
export const SOURCE_MEGABYTES = 2;

/** Empty for a file that cannot be read, or is too large to be a key or an env file. */
export const sourceText = (path: string): string => textIfReadable(path, SOURCE_MEGABYTES * MEGABYTE) ?? '';

/** The files that a search's or a diff's output names in front of its lines. */
export function filesNamedIn(output: string, cwd: string, most = MOST_FILES): string[] {
  const names = output.matchAll(/^\+\+\+ b\/(.+)|^((?:[A-Za-z]:)?[^\s:]{1,240}?)(?::|-\d+-)/gm);
  return unique([...names].map(([, inDiff, inSearch = '']) => inDiff ?? inSearch))
    .filter((name) => /[./\\]/.test(name))
    .slice(0, most)
    .map((name) => resolve(cwd, name));
}

/** Lines from the middle of a private key, which are like any other base64 until the file is read. */
export function findKeyLines(output: string, files: () => string[]): Hit[] {
  if (!/(?<![A-Za-z\d+/])[A-Za-z\d+/]{64}/.test(output)) return [];
  return files().flatMap((file) => {
    const text = sourceText(file);
    const lines = findPrivateKeys(text, longWordsIn(text)).filter(({ start, end }) => end - start >= 16);
    return lines.flatMap(({ start, end, kind, value }) => occurrencesOf(text.slice(start, end), output, kind, value));
  });
}
