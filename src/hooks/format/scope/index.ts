import { join } from 'node:path';
import { memoize } from '../../../lib/memoize.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { mentions } from '../configs.ts';
import type { Formatter, Target } from '../formatter.ts';
import type { TaskSite } from './commands.ts';
import { commitHookSelections } from './commit-hooks.ts';
import { scriptSelections } from './scripts.ts';
import type { Selection } from './selection.ts';

/** Tests compare such files byte for byte, or need them to be ill-formed. */
const FIXTURE_FOLDER = /(^|\/)_*(\.?|[^/]*[-_.]|test)(fixtures?|snapshots|goldens?|test[-_]?data|cassettes)_*\//i;

/** Whether a path from the top of the project lies in a folder of fixtures or snapshots. */
export const isFixture = (path: string): boolean => FIXTURE_FOLDER.test(path.replaceAll('\\', '/'));

/** A linter's plugin can run the formatter on the linter's files, which no script then needs to name. */
function linterSelections({ formatter, folder }: TaskSite): Selection[] {
  return (formatter.usage?.linterPlugins ?? [])
    .filter(([plugin]) => mentions(plugin)(join(folder, 'package.json')))
    .map(([, files]) => ({ includes: (file) => files.test(file), isIncidental: true }));
}

async function selectionsAt(site: TaskSite): Promise<Selection[]> {
  return [...scriptSelections(site), ...linterSelections(site), ...(await commitHookSelections(site))];
}

export type Scope = (formatter: Formatter, target: Target) => Promise<boolean>;

/**
 * Whether the project gives a file to its formatter. Where no script or commit hook says which files those are, all are.
 * Each folder is read once, so make one for each batch of files.
 */
export function projectScope(place: Place): Scope {
  const selectionsOf = memoize((formatter: Formatter) =>
    memoize((folder: string) => selectionsAt({ formatter, folder, place })),
  );
  return async (formatter, { file, folders }) => {
    if (!formatter.usage) return true;
    const selections = (await Promise.all(folders.map(selectionsOf(formatter)))).flat();
    return selections.every(({ isIncidental }) => isIncidental) || selections.some(({ includes }) => includes(file));
  };
}
