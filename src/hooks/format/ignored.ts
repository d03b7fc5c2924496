import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import { memoize } from '../../lib/memoize.ts';
import type { Place } from '../../lib/paths/place.ts';
import { orUndefined } from '../../lib/values.ts';

const nameOf = (file: string): string => `./${basename(file)}`;

/**
 * Whether git ignores the real path of one of `files`. It is asked folder by folder. Without git, or outside a
 * repository, nothing is ignored.
 */
export function ignoredAmong(files: readonly string[], { env }: Place): (realFile: string) => boolean {
  const names = memoize((_folder: string): string[] => []);
  for (const real of files.flatMap((file) => orUndefined(() => realpathSync(file)) ?? []))
    names(dirname(real)).push(nameOf(real));
  const ignoredIn = memoize((cwd: string) => {
    const check = (among: string[], ...options: string[]): string[] => {
      const input = `${among.join('\0')}\0`;
      return itemsOf(orUndefined(() => askGit({ cwd, env }, ['check-ignore', ...options, '--stdin', '-z'], { input })));
    };
    // A tracked file is not ignored. Reading a large index takes most of git's time, and matters only after a match.
    const matched = check(names(cwd), '--no-index');
    return new Set(matched.length > 0 ? check(matched) : []);
  });
  return (realFile) => ignoredIn(dirname(realFile)).has(nameOf(realFile));
}
