import { lstatSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { orUndefined } from '../values.ts';

// Whether two spellings name one file depends on the disk, and even on the folder, so the disk is asked.

/** A text without what any disk might ignore in it. Names that differ here differ on every disk. */
export const foldFully = (text: string): string => text.normalize().toLowerCase();

function fileIdOf(path: string): string | undefined {
  const stats = orUndefined(() => lstatSync(path, { bigint: true, throwIfNoEntry: false }));
  return stats && `${stats.dev} ${stats.ino}`;
}

/** Whether two names in a folder lead to one file. Undefined when neither is there. */
function areOneFile(folder: string, name: string, other: string): boolean | undefined {
  const [one, two] = [fileIdOf(join(folder, name)), fileIdOf(join(folder, other))];
  return one || two ? one === two : undefined;
}

const inOtherCase = (name: string): string =>
  name.replace(/[a-z]/i, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));

const MOST_REMEMBERED = 20_000;
const ignoresCaseIn = new Map<string, boolean>();

/** Tries `name` in another case, or else one of the folder's entries. Undefined when the folder has none to try. */
function probeCase(folder: string, name: string): boolean | undefined {
  const tryName = (each = ''): boolean | undefined =>
    /[a-z]/i.test(each) ? areOneFile(folder, each, inOtherCase(each)) : undefined;
  return tryName(name) ?? tryName(orUndefined(() => readdirSync(folder))?.find((each) => /[a-z]/i.test(each)));
}

/** Whether a folder ignores letter case. An empty or missing one does as its parent. `name` may be an entry of it. */
export function ignoresCase(folder: string, name = ''): boolean {
  const answer = ignoresCaseIn.get(folder) ?? probeCase(folder, name);
  if (answer === undefined) return dirname(folder) !== folder && ignoresCase(dirname(folder), basename(folder));
  if (ignoresCaseIn.size >= MOST_REMEMBERED) ignoresCaseIn.clear();
  ignoresCaseIn.set(folder, answer);
  return answer;
}

/** Only a name that is there can be tried. Most disks that ignore case ignore the Unicode form too. */
function ignoresForm(folder: string, name: string): boolean {
  return areOneFile(folder, name, name.normalize()) ?? ignoresCase(folder);
}

/** A name without what its folder ignores. */
function foldName(folder: string, name: string): string {
  const composed = name === name.normalize() || !ignoresForm(folder, name) ? name : name.normalize();
  const lower = composed.toLowerCase();
  return lower === composed || ignoresCase(folder, name) ? lower : composed;
}

/** An absolute path without what the disk ignores in it. Links are not followed. */
export function foldSpelling(path: string): string {
  if (path === foldFully(path)) return path;
  const folder = dirname(path);
  // A drive's letter or a share's name.
  if (folder === path) return path.toLowerCase();
  return join(foldSpelling(folder), foldName(folder, basename(path)));
}
