import { dirname, join } from 'node:path';
import { isInside } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import { memoize } from '../../lib/memoize.ts';
import { matchesGlobs } from '../../lib/paths/globs.ts';
import { isInProject, realEntry, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { foldSpelling } from '../../lib/paths/spelling.ts';
import { isToolName } from '../../lib/paths/tool-names.ts';
import type { Prohibition } from './settings.ts';

const MOST_FILES = 20_000;
const IS_ROOTED = /^(~|[a-z]:)?[\\/]/i;

const realPlace = memoize((place: Place): Place => ({ ...place, ...realFolders(place) }));

export const globsOf = (entry: Prohibition): string[] => [entry.change ?? entry.in ?? '**'].flat();

const globListsOf = memoize((entry: Prohibition) => {
  const globs = globsOf(entry);
  const included = globs.filter((glob) => !glob.startsWith('!'));
  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  return { included, excluded, rooted: included.filter((glob) => IS_ROOTED.test(glob)) };
});

/** Whether a rule's globs select a path. Outside the project, only those that start at `~/` or `/` do. */
export function selects(entry: Prohibition, file: string, place: Place): boolean {
  const { included, excluded, rooted } = globListsOf(entry);
  const path = realEntry(file, place);
  const matches = (globs: readonly string[]): boolean => matchesGlobs(path, globs, realPlace(place));
  return matches(isInProject(path, place) ? included : rooted) && !matches(excluded);
}

const committedIn = memoize(({ env }: Place) =>
  memoize((folder: string) => {
    const root = checkoutOf(folder)?.root;
    if (!root) return new Set<string>();
    const listing = askGit({ cwd: root, env }, ['ls-tree', '-z', '--name-only', 'HEAD', '--', `${folder}/`]);
    return new Set(itemsOf(listing).map((name) => foldSpelling(join(root, name))));
  }),
);

/** Whether the last commit holds a file. Its folder is listed, since git may spell the name otherwise than the disk. */
export function isCommitted(file: string, place: Place): boolean {
  const path = realEntry(file, place);
  return committedIn(place)(dirname(path)).has(foldSpelling(path));
}

/** The files in a folder of the project, without dependencies and others that git ignores. */
export function filesIn(folder: string, place: Place): string[] {
  const path = realPath(folder, place);
  if (!isInProject(path, place)) return [];
  if (!checkoutOf(path)) return filesUnder(path, ({ name }) => name === '.git' || isToolName(name), MOST_FILES);
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  return itemsOf(askGit({ cwd: path, env: place.env }, args)).map((name) => join(path, name));
}

/** Whether a path counts among the project's files: it is in a repository there, and git does not ignore it. */
export function isSource(file: string, root: string, place: Place): boolean {
  const path = realEntry(file, place);
  if (!isInside(path, root) || isInside(path, join(root, '.git'))) return false;
  return !askGit({ cwd: root, env: place.env }, ['check-ignore', '--stdin', '-z'], { input: path });
}
