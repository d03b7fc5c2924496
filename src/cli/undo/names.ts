import { relative } from 'node:path';
import { isInside } from '../../lib/files.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { oneLine } from '../../lib/text.ts';
import type { Dropped, Step } from '../../workspace/history/step.ts';
import { isRestore } from '../../workspace/history/timeline.ts';

/** As the user would type it in the folder that they are in, which is how git shows paths too. */
export function nameOf(path: string, place: Place): string {
  const project = realPath(place.project, place);
  const isNear = isInside(path, project) && !isInside(place.home, project);
  return quotedIfOdd(isNear ? relative(realPath(place.cwd, place), path) || '.' : shownPath(path, place));
}

export const callOf = (step: Step, length = 100): string =>
  oneLine(isRestore(step) ? step.subject : `${step.tool} ${step.subject}`, length);

export const droppedName = ({ kind, commit, branch }: Dropped): string =>
  `${kind} ${commit.slice(0, 7)}${branch ? ` of ${quotedIfOdd(branch)}` : ''}`;

/** One word of a command that the user may copy into a shell. */
export function shellWord(text: string): string {
  const quote = process.platform === 'win32' ? "''" : "'\\''";
  return /^[\w/.@:+-]+$/.test(text) ? text : `'${text.replaceAll("'", quote)}'`;
}
