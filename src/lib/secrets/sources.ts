import { resolve } from 'node:path';
import { textIfReadable } from '../files.ts';
import { MEGABYTE } from '../limits.ts';
import { isPlaceholder } from '../paths/placeholders.ts';
import { unique } from '../values.ts';
import { findPrivateKeys } from './detectors/private-keys.ts';
import { type Hit, occurrencesOf } from './hit.ts';
import { longWordsIn } from './long-words.ts';

// Output often shows only part of a file. Reading the whole file can tell whether that part is secret.

const MOST_FILES = 200;
export const SOURCE_MEGABYTES = 2;

/** Empty for a file that cannot be read, is in the cloud only, or is too large to be a key or an env file. */
export const sourceText = (path: string): string =>
  isPlaceholder(path) ? '' : (textIfReadable(path, SOURCE_MEGABYTES * MEGABYTE) ?? '');

const LIKE_A_PATH = /[./\\]/;

/** The files that a search's or a diff's output names in front of its lines. */
export function filesNamedIn(output: string, cwd: string, most = MOST_FILES): string[] {
  if (!LIKE_A_PATH.test(output)) return [];
  const names = output.matchAll(/^\+\+\+ b\/(.+)|^((?:[A-Za-z]:)?[^\s:]{1,240}?)(?::|-\d+-)/gm);
  return unique([...names].map(([, inDiff, inSearch = '']) => inDiff ?? inSearch))
    .filter((name) => LIKE_A_PATH.test(name))
    .slice(0, most)
    .map((name) => resolve(cwd, name));
}

const KEY_LINE_LENGTH = 64;

/** Tries a run's last character first, and so skips most of a text, which a pattern would not. */
function hasBase64Line(text: string): boolean {
  for (let from = 0, at = 0; from + KEY_LINE_LENGTH <= text.length; from = at) {
    for (at = from + KEY_LINE_LENGTH; /[A-Za-z\d+/]/.test(text.charAt(at - 1)); at--) if (at - 1 === from) return true;
  }
  return false;
}

/** Lines from the middle of a private key, which are like any other base64 until the file is read. */
export function findKeyLines(output: string, files: () => string[]): Hit[] {
  if (!hasBase64Line(output)) return [];
  return files().flatMap((file) => {
    const text = sourceText(file);
    const lines = findPrivateKeys(text, longWordsIn(text)).filter(({ start, end }) => end - start >= 16);
    return lines.flatMap(({ start, end, kind, value }) => occurrencesOf(text.slice(start, end), output, kind, value));
  });
}
