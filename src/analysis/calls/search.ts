import type { Operation } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import { isFolder, toolPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { regExpOf } from '../../lib/patterns.ts';

/** Splits ripgrep's globs into those that choose files and those, led by `!`, that leave them out. */
export function searchFilters(globs: readonly string[]): { include: string[]; exclude: string[] } {
  return {
    include: globs.filter((glob) => !glob.startsWith('!')),
    exclude: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

export function effectsOfSearch(search: Operation & { kind: 'search' }, place: Place): Effect[] {
  const path = toolPath(search.path, place);
  if (!isFolder(path)) return [{ kind: 'read', path, to: 'shown' }];
  const pattern = regExpOf(search.pattern, search.ignoreCase ? 'im' : 'm');
  return [{ kind: 'search', path, pattern, ...searchFilters(search.globs), hidden: true, to: 'shown' }];
}
