import { type WhyLeft, willMove } from '../../hooks/undo/restore/plan.ts';
import type { Result } from '../../hooks/undo/restore/restore.ts';
import type { Selection } from '../../hooks/undo/restore/select.ts';
import type { Place } from '../../lib/paths/place.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { plural } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { changesNothing, type MissingCommit } from '../../workspace/history/step.ts';
import { dim, EXIT, print, type Span, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { ownCommand } from '../own-command.ts';
import type { DroppedResult } from './dropped.ts';
import { callOf, nameOf } from './list.ts';

interface Report {
  selection: Selection;
  results: readonly Result[];
  dropped: readonly DroppedResult[];
  isDryRun: boolean;
}

const ROWS_SHOWN = 100;

/** Only decides whether a reminder is printed. */
const MOVES_GIT =
  /\bgit\s.*\b(?:add|am|checkout|cherry-pick|commit|merge|mv|pull|rebase|reset|revert|rm|stash|switch)\b/;

const REASONS: Record<WhyLeft, string> = {
  edited: 'it was edited since',
  doubtful: 'the change may be your own',
  git: 'it is inside .git, which undo never changes',
  'never-saved': 'it was too large or unreadable, so there is no copy',
  'copy-gone': 'its copy is gone',
  'cannot-save': 'what is there now is too large or unreadable, and cannot be saved first',
  obstacle: 'another file, link or folder blocks its path',
};

const VERBS: Record<Selection['action'], [string, string]> = {
  undo: ['Undid', 'This would undo'],
  redo: ['Reversed', 'This would reverse'],
  finish: ['Finished the interrupted', 'This would finish the interrupted'],
  reverse: ['Reversed the interrupted', 'This would reverse the interrupted'],
};

function headingOf({ selection: { action, steps, named }, results, isDryRun }: Report, isWhole: boolean): string {
  const [first] = steps;
  const shown = new Set(results.map(({ path }) => path));
  const what = `${first?.id}: ${first && callOf(first)}`;
  const calls = steps.length > 1 ? `${plural(steps.length, 'call')}, from ${what}` : what;
  const isPart = named.length > 0 && steps.some(({ changes }) => changes.some(({ path }) => !shown.has(path)));
  const part = isPart || !isWhole ? 'part of ' : '';
  const isFutile = !isWhole && results.every(({ left, failure }) => left || failure);
  if (isFutile) return `Nothing ${isDryRun ? 'can' : 'could'} be put back for ${calls}`;
  return `${VERBS[action][isDryRun ? 1 : 0]} ${part}${calls}`;
}

function rowOf({ path, after, left, failure }: Result, isDryRun: boolean, place: Place): Span[] {
  const name = nameOf(path, place);
  if (failure) return [styled('red', 'failed'), `${name}: ${failure}`];
  if (left) return [styled('yellow', isDryRun ? 'leave' : 'left'), `${name}: ${REASONS[left]}`];
  const [done, planned] = after.kind === 'absent' ? ['removed', 'remove'] : ['restored', 'restore'];
  return [styled('green', isDryRun ? planned : done), name];
}

export const commitNeeded = ({ repository, commit }: MissingCommit): string =>
  `The committed files of ${quotedIfOdd(repository)} are in commit ${commit}, which git can no longer read there. Get that commit from a remote or another clone.`;

/** Clean tracked files are not copied beforehand, so they can come only from their commit. */
function commitsNeeded({ selection, results }: Report): string[] {
  const gone = results.flatMap(({ left, after }) => (left === 'copy-gone' && after.kind === 'file' && after.git) || []);
  const missing = selection.steps.flatMap(({ missing = [], dropped }) =>
    missing.filter(({ commit }) => !dropped?.some((each) => each.commit === commit)),
  );
  return unique([...missing, ...gone].map(commitNeeded));
}

function adviceOf({ selection: { action, steps }, results, isDryRun }: Report): (string | false)[] {
  if (isDryRun) return ['This was a dry run, so nothing was changed.'];
  const isRedo = action === 'redo' || (action !== 'undo' && steps[0]?.tool === 'redo');
  if (results.some(({ failure }) => failure)) {
    const opposite = isRedo === (action === 'reverse') ? ownCommand('undo --redo') : ownCommand('undo');
    return [`Fix the cause and run the same command to finish, or go back with: ${opposite}`];
  }
  if (action === 'reverse') return [];
  const flag = isRedo ? '--redo ' : steps.length > 1 ? `--to ${steps[0]?.id} ` : '';
  const hasMoved = results.some(willMove);
  return [
    hasMoved &&
      steps.some((step) => !step.undoes && !step.dropped && MOVES_GIT.test(step.subject)) &&
      'Only files were put back. Commits, branches, the stash and what is staged are still as git left them.',
    results.some(({ left }) => left === 'edited' || left === 'doubtful') &&
      `To put such a file back anyway, name it: ${ownCommand('undo')} ${flag}PATH. For deleted files, you can name their folder.`,
    hasMoved && !isRedo && `To reverse this: ${ownCommand('undo --redo')}`,
  ];
}

/** Prints what happened to each file, and returns the exit code. */
export function printReport(report: Report, place: Place): number {
  const { results, dropped, isDryRun } = report;
  const troubled = results.filter(({ left, failure }) => left || failure);
  const done = results.filter((result) => !result.left && !result.failure && !changesNothing(result));
  const commits = commitsNeeded(report);
  const isWhole = troubled.length + commits.length === 0 && !dropped.some(({ hasFailed }) => hasFailed);
  print(headingOf(report, isWhole));
  const rows = [...done.slice(0, ROWS_SHOWN), ...troubled].map((result) => rowOf(result, isDryRun, place));
  printTable(rows, { indent: '  ' });
  if (done.length > ROWS_SHOWN) print(`  and ${done.length - ROWS_SHOWN} more`);
  if (rows.length + dropped.length === 0 && isWhole) {
    const hasFolders = report.selection.steps.some(({ folders, changes }) => folders && changes.length === 0);
    print(hasFolders ? '  It changed only folders.' : '  The files already have their earlier contents.');
  }
  for (const line of commits) print(line);
  for (const { sentence } of dropped) print(sentence);
  for (const advice of adviceOf(report)) if (advice) print(dim(advice));
  if (troubled.some(({ failure }) => failure)) return EXIT.refused;
  return isWhole ? EXIT.fine : EXIT.found;
}
