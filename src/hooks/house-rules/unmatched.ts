import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isSound } from './faults.ts';
import { filesIn, globsOf, selects } from './files.ts';
import type { Prohibition } from './settings.ts';

/** The project's files. A folder that git ignores stands for all that is in it. */
function projectFiles(place: Place): string[] {
  const root = checkoutOf(place.project)?.root;
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const ignored = root ? itemsOf(askGit({ cwd: root, env: place.env }, args)).map((name) => join(root, name)) : [];
  const standIns = ignored.map((path) => (statOf(path)?.isDirectory() ? join(path, 'any') : path));
  return [...filesIn(root ?? place.project, place), ...standIns];
}

/** The globs that match none of the project's files, each with its rule and key. Those for the home folder are left out. */
export function unmatchedGlobs(
  entries: readonly Prohibition[],
  place: Place,
): { id: string; key: string; glob: string }[] {
  const withGlobs = entries.filter((entry) => isSound(entry) && (entry.change ?? entry.in) !== undefined);
  const files = withGlobs.length > 0 ? projectFiles(place) : [];
  return withGlobs.flatMap((entry) =>
    globsOf(entry).flatMap((glob) => {
      const alone = { id: entry.id, change: glob.replace(/^!/, '') };
      const isMatched = alone.change.startsWith('~') || files.some((file) => selects(alone, file, place));
      return isMatched ? [] : { id: entry.id, key: entry.change === undefined ? 'in' : 'change', glob };
    }),
  );
}
