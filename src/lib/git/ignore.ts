import { posix } from 'node:path';
import { type Pathspec, pathspecOf } from './pathspec.ts';

/** The files that lines added to a `.gitignore` would hide. Undefined for any other file, and for lines that unhide. */
export function ignoredBy(path: string, added: string | undefined): Pathspec | undefined {
  const lines =
    added
      ?.split('\n')
      .map((line) => line.trim())
      .filter((line) => line && !line.startsWith('#')) ?? [];
  if (posix.basename(path) !== '.gitignore' || lines.length === 0 || lines.some((line) => line.startsWith('!')))
    return undefined;
  const globs = lines.flatMap((line) => {
    const name = line.replace(/\/$/, '');
    const glob = posix.join(posix.dirname(path), name.includes('/') ? name : `**/${name}`);
    return [`:(glob)${glob}`, `:(glob)${glob}/**`];
  });
  return pathspecOf(globs, '/', '/');
}
