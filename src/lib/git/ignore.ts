import { posix } from 'node:path';
import ignore from 'ignore';
import type { Pathspec } from './pathspec.ts';

/** Whether the lines of a `.gitignore` cover a path, which is relative to that file and has forward slashes. */
export function gitignoreMatcher(lines: string | readonly string[], ignorecase = false): Pathspec {
  const rules = ignore({ ignorecase, allowRelativePaths: true }).add(lines);
  return (path) => path !== '' && rules.ignores(path);
}

/** The files that lines added to a `.gitignore` would hide. Undefined for any other file, and for lines that unhide. */
export function ignoredBy(file: string, added: string | undefined): Pathspec | undefined {
  if (posix.basename(file) !== '.gitignore' || !added || /^!/m.test(added)) return undefined;
  const folder = file.slice(0, -'.gitignore'.length);
  const isIgnored = gitignoreMatcher(added);
  return (path) => path.startsWith(folder) && isIgnored(path.slice(folder.length));
}
