import { relative } from 'node:path';
import type { History } from '../../hooks/undo/restore/locate.ts';
import { isInside } from '../../lib/files.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { oneLine } from '../../lib/text.ts';
import { type Change, changesNothing, type Dropped, type Step, verbOf } from '../../workspace/history/step.ts';
import { isRestore, type Timeline } from '../../workspace/history/timeline.ts';
import { bold, dim, jsonLineOf, localTime, print } from '../output/print.ts';

const FILES_SHOWN = 8;

/** As the user would type it in the folder that they are in, which is how git shows paths too. */
export function nameOf(path: string, place: Place): string {
  const project = realPath(place.project, place);
  const isNear = isInside(path, project) && !isInside(place.home, project);
  return quotedIfOdd(isNear ? relative(realPath(place.cwd, place), path) || '.' : shownPath(path, place));
}

export const callOf = (step: Step): string =>
  oneLine(isRestore(step) ? step.subject : `${step.tool} ${step.subject}`, 100);

export const droppedName = ({ kind, commit, branch }: Dropped): string =>
  `${kind} ${commit.slice(0, 7)}${branch ? ` of ${quotedIfOdd(branch)}` : ''}`;

function stateOf(step: Step, timeline: Timeline): string {
  if (!isRestore(step)) {
    const isOnlyInDoubt = step.changes.length === 0 && timeline.openChanges(step).length > 0;
    if (!timeline.isInEffect(step) && !isOnlyInDoubt) return 'undone';
    return timeline.openChanges(step).filter(({ uncertain }) => !uncertain).length < step.changes.length
      ? 'partly undone'
      : '';
  }
  if (!timeline.restores.includes(step)) return 'reversed';
  return step.interrupted ? 'interrupted' : '';
}

/** Oldest first, so that the latest is next to the prompt. */
export function printSteps({ timeline, named }: History, place: Place, { json }: { json?: true }): void {
  const counts = (change: Change): boolean =>
    !changesNothing(change) && (named.length === 0 || named.some((path) => isInside(change.path, path)));
  const filesOf = ({ changes, uncertain = [] }: Step) =>
    [
      ...changes.filter(counts).map((change) => ({ path: change.path, change: verbOf(change) })),
      ...uncertain.filter(counts).map((change) => ({ path: change.path, change: `perhaps ${verbOf(change)}` })),
    ].sort((one, other) => (one.path < other.path ? -1 : 1));
  const steps = timeline.steps.filter(
    (step) => filesOf(step).length > 0 || ((step.missing || step.dropped || step.folders) && named.length === 0),
  );
  if (steps.length === 0 && !json)
    print(`No change to ${named.length > 0 ? 'that path' : 'this project'} is recorded.`);
  for (const step of steps) {
    const { id, time, session, turn, tool, subject } = step;
    const state = stateOf(step, timeline);
    const files = filesOf(step);
    const dropped = step.dropped?.map(({ kind, commit, branch }) => ({ kind, commit, branch }));
    if (json) {
      process.stdout.write(
        jsonLineOf({ id, time: new Date(time), session, turn, tool, subject, state, files, dropped }),
      );
      continue;
    }
    print(bold(id), '  ', dim(localTime(new Date(time))), '  ', callOf(step), state && dim(`  (${state})`));
    for (const each of step.dropped ?? []) print('  ', dim('dropped'), '  ', droppedName(each));
    for (const { path, change } of files.slice(0, FILES_SHOWN)) print('  ', dim(change), '  ', nameOf(path, place));
    if (files.length > FILES_SHOWN) print(dim(`  and ${files.length - FILES_SHOWN} more`));
  }
}
