import { changesNothing, type WhyLeft } from '../../hooks/undo/restore/plan.ts';
import type { Result } from '../../hooks/undo/restore/restore.ts';
import type { Selection } from '../../hooks/undo/restore/select.ts';
import type { Place } from '../../lib/paths/place.ts';
import { plural } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { dim, EXIT, print, type Span, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { callOf, nameOf } from './list.ts';

interface Report {
  selection: Selection;
  results: readonly Result[];
  isDryRun: boolean;
}

const ROWS_SHOWN = 100;

const REASONS: Record<WhyLeft, string> = {
  edited: 'it was edited since',
  git: "it is git's own",
  'never-saved': 'it was too large or unreadable, so there is no copy',
  'copy-gone': 'its copy is gone',
  'cannot-save': 'what is there now is too large or unreadable, and cannot be saved first',
  obstacle: 'another file, link or folder is in its way',
};

const VERBS: Record<Selection['action'], [string, string]> = {
  undo: ['Undid', 'This would undo'],
  redo: ['Reversed', 'This would reverse'],
  finish: ['Finished the interrupted', 'This would finish the interrupted'],
  reverse: ['Reversed the interrupted', 'This would reverse the interrupted'],
};

function headingOf({ selection: { action, steps, named }, isDryRun }: Report, isWhole: boolean): string {
  const [first] = steps;
  const what = `${first?.id}: ${first && callOf(first)}`;
  const calls = steps.length > 1 ? `${plural(steps.length, 'call')}, from ${what}` : what;
  const part = action === 'undo' && (named.length > 0 || !isWhole) ? 'changes of ' : '';
  return `${VERBS[action][isDryRun ? 1 : 0]} ${part}${calls}`;
}

function rowOf({ path, after, left, failure }: Result, isDryRun: boolean, place: Place): Span[] {
  const name = nameOf(path, place);
  if (failure) return [styled('red', 'failed'), `${name}: ${failure}`];
  if (left) return [styled('yellow', isDryRun ? 'leave' : 'left'), `${name}: ${REASONS[left]}`];
  const [done, planned] = after.kind === 'absent' ? ['removed', 'remove'] : ['restored', 'restore'];
  return [styled('green', isDryRun ? planned : done), name];
}

/** Clean tracked files are never copied, so they can come only from their commit. */
function commitsNeeded({ selection, results }: Report, place: Place): string[] {
  const gone = results.flatMap(({ left, after }) => (left === 'copy-gone' && after.kind === 'file' && after.git) || []);
  return unique(
    [...selection.steps.flatMap(({ missing = [] }) => missing), ...gone].map(
      ({ repository, commit }) =>
        `The committed files of ${nameOf(repository, place)} need commit ${commit}, which git can no longer read there. Get it from a remote or another clone.`,
    ),
  );
}

function adviceOf({ selection: { action, steps }, results, isDryRun }: Report): string | undefined {
  if (isDryRun) return 'Nothing was changed.';
  if (results.some(({ failure }) => failure))
    return 'Put right what failed, and run the same command to finish. Or reverse it: "belay undo --redo" reverses an undo, and "belay undo" a redo.';
  const isRedo = action === 'redo' || (action !== 'undo' && steps[0]?.tool === 'redo');
  if (isRedo || action === 'reverse') return undefined;
  const isEdited = action === 'undo' && results.some(({ left }) => left === 'edited');
  const naming = `belay undo ${steps.length > 1 ? `--to ${steps[0]?.id} ` : ''}PATH`;
  return `${isEdited ? `To put back an edited file all the same: ${naming}\n` : ''}To reverse this: belay undo --redo`;
}

/** Prints what happened to each file, and returns the exit code. */
export function printReport(report: Report, place: Place): number {
  const { results, isDryRun } = report;
  const troubled = results.filter(({ left, failure }) => left || failure);
  const done = results.filter((result) => !result.left && !result.failure && !changesNothing(result));
  const commits = commitsNeeded(report, place);
  const isWhole = troubled.length + commits.length === 0;
  print(headingOf(report, isWhole));
  const rows = [...done.slice(0, ROWS_SHOWN), ...troubled].map((result) => rowOf(result, isDryRun, place));
  printTable(rows, { indent: '  ' });
  if (done.length > ROWS_SHOWN) print(`  and ${done.length - ROWS_SHOWN} more that are put back`);
  if (rows.length === 0 && isWhole) print('  The files are as they were already.');
  for (const line of commits) print(line);
  const advice = adviceOf(report);
  if (advice) print(dim(advice));
  if (troubled.some(({ failure }) => failure)) return EXIT.refused;
  return isWhole ? EXIT.fine : EXIT.found;
}
