import type { Effect } from '../../core/effect.ts';
import { optionalText, requiredText } from '../../hosts/fields.ts';
import { isFolder, toolPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { regExpOf } from '../../lib/patterns.ts';
import type { Fields } from '../../lib/values.ts';

/** Splits ripgrep's globs into those that choose files and those, led by `!`, that leave them out. */
export function searchFilters(globs: readonly string[]): { include: string[]; exclude: string[] } {
  return {
    include: globs.filter((glob) => !glob.startsWith('!')),
    exclude: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

export function effectsOfGrep(input: Fields, place: Place): Effect[] {
  const path = toolPath(optionalText(input, 'path') ?? '.', place);
  const pattern = regExpOf(requiredText(input, 'pattern'), input['-i'] === true ? 'im' : 'm');
  const globs = (optionalText(input, 'glob') ?? '').match(/(?:[^\s,{]|\{[^{}]*\})+/g) ?? [];
  const type = optionalText(input, 'type');
  // The other modes give names and counts alone.
  if (optionalText(input, 'output_mode') !== 'content') return [];
  if (!isFolder(path)) return [{ kind: 'read', path, to: 'shown' }];
  const filters = searchFilters(type ? [...globs, `*.${type}`] : globs);
  return [{ kind: 'search', path, pattern, ...filters, hidden: true, to: 'shown' }];
}
