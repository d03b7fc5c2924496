import { lazy } from '../../lib/memoize.ts';
import { linksOf } from '../../lib/paths/links.ts';
import { isSamePath } from '../../lib/paths/paths.ts';
import { foldFully } from '../../lib/paths/spelling.ts';

/** Gives paths the letter case and Unicode form that they have on the disk now. Links are not followed. */
export function diskSpellings(): (path: string) => string {
  const links = linksOf(undefined);
  return (path) => {
    const entry = links.entry(path);
    return isSamePath(entry, path) ? entry : path;
  };
}

/** Finds the one of `paths` that names the same file as a given path, however the two are spelt. */
export function finderOf(paths: () => Iterable<string>): (path: string) => string | undefined {
  const byFolded = lazy(() => {
    const groups = new Map<string, string[]>();
    for (const path of paths()) groups.get(foldFully(path))?.push(path) ?? groups.set(foldFully(path), [path]);
    return groups;
  });
  return (path) =>
    byFolded()
      .get(foldFully(path))
      ?.find((each) => isSamePath(each, path));
}

/** Only such a name has more than one Unicode form. */
export const hasAccents = (path: string): boolean => /[^ -~]/.test(path);
