import { shownFrom } from '../../../lib/files.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { firstFew } from '../../../lib/text.ts';
import { unique } from '../../../lib/values.ts';

export const UNKNOWN_REPOSITORY = 'in a repository that Belay cannot identify';

/** The example project with all its work committed. */
export const allCommitted = { setup: 'git add -A && git commit -qm Save', when: 'with everything committed' };

export function listed(paths: readonly string[], place: Place): string {
  return firstFew(unique(paths).map((path) => shownFrom(place.cwd, path)));
}
