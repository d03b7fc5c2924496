import { databaseOf } from '../../hooks/undo/restore/databases.ts';
import { canRebuild } from '../../hooks/undo/restore/git-restore.ts';
import { type FilePlan, type WhyLeft, willChange } from '../../hooks/undo/restore/plan.ts';
import type { Result } from '../../hooks/undo/restore/restore.ts';
import type { Selection } from '../../hooks/undo/restore/select.ts';
import type { Place } from '../../lib/paths/place.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { plural } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { MissingCommit } from '../../workspace/history/step.ts';
import type { Unsaved } from '../../workspace/history/version.ts';
import type { Store } from '../../workspace/store/store.ts';
import { dim, EXIT, print, type Span, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { ownCommand } from '../own-command.ts';
import type { DroppedResult } from './dropped.ts';
import { gitPhrases } from './git.ts';
import { callOf, nameOf } from './names.ts';

interface Report {
  selection: Selection;
  result: Result;
  dropped: readonly DroppedResult[];
  isDryRun: boolean;
}

const ROWS_SHOWN = 100;

const REASONS: Record<Exclude<WhyLeft, 'never-saved'>, string> = {
  edited: 'it was edited since',
  doubtful: 'the change may be your own',
  older: 'it is older than the call, so it was moved here and not made',
  'not-the-calls': 'you may have made it yourself',
  git: 'it is inside .git, which undo does not write file by file',
  'copy-gone': 'its copy is gone',
  'cannot-save': 'what is there now is too large or unreadable, and cannot be saved first',
  obstacle: 'another file, link or folder blocks its path',
};

const WHY_UNSAVED: Record<Unsaved, string> = {
  size: 'it was too large',
  limit: 'there was no room or time to save it',
  space: 'the disk was nearly full',
  cloud: 'its content was only in the cloud',
  unreadable: 'it was unreadable',
  special: 'it was a device or a socket',
  off: 'undo was off',
  crowded: 'it held too many files',
  reproducible: 'a build or an install makes it again',
};

export function reasonFor({ left = 'edited', after }: FilePlan): string {
  if (left !== 'never-saved') return REASONS[left];
  return after.kind === 'unsaved' ? `there is no copy, because ${WHY_UNSAVED[after.why]}` : 'a part of it has no copy';
}

const VERBS: Record<Selection['action'], [string, string]> = {
  undo: ['Undid', 'This would undo'],
  redo: ['Reversed', 'This would reverse'],
  finish: ['Finished the interrupted', 'This would finish the interrupted'],
  reverse: ['Reversed the interrupted', 'This would reverse the interrupted'],
};

export function titleOf({ steps }: Selection): string {
  const [first] = steps;
  const what = `${first?.id}: ${first && callOf(first)}`;
  return steps.length > 1 ? `${plural(steps.length, 'call')}, from ${what}` : what;
}

function headingOf({ selection, isDryRun }: Report, isWhole: boolean, hasDone: boolean): string {
  const { action, parts, named } = selection;
  if (!isWhole && !hasDone) return `Nothing ${isDryRun ? 'can' : 'could'} be put back for ${titleOf(selection)}`;
  const verb = VERBS[action][isDryRun ? 1 : 0];
  if (
    named.length > 0 &&
    parts.every(({ changes }) => changes.length > 0 && changes.every(({ uncertain }) => uncertain))
  )
    return `${verb} a change that may be your own. It was made during or after ${titleOf(selection)}`;
  const isPart =
    named.length > 0 &&
    parts.some(
      ({ step, changes, git }) => git.length < (step.git?.length ?? 0) || changes.length < step.changes.length,
    );
  return `${verb} ${isPart || !isWhole ? 'part of ' : ''}${titleOf(selection)}`;
}

function doneRows({ result, isDryRun }: Report, store: Store): Span[][] {
  const name = (path: string): string => nameOf(path, store.place);
  const row = (done: string, planned: string, text: string): Span[] => [
    styled('green', isDryRun ? planned : done),
    text,
  ];
  const fileRow = ({ path, after }: FilePlan): Span[] =>
    after.kind === 'absent' ? row('removed', 'remove', name(path)) : row('restored', 'restore', name(path));
  const { cleared, moves, files, git } = result;
  const where = (root: string): string => (root === store.root ? '' : `in ${name(root)}, `);
  return [
    ...git.removed
      .filter((each) => canRebuild(each, store))
      .map(({ root }) => row('restored', 'restore', `the repository of ${name(root)}`)),
    ...git.changes.flatMap((change) =>
      gitPhrases(change).map((phrase) => row('git', 'git', where(change.root) + phrase)),
    ),
    ...cleared.map(fileRow),
    ...moves.map(({ from, to }) => row('moved', 'move', `${name(from)} back to ${name(to)}`)),
    ...files.filter(willChange).map(fileRow),
  ];
}

function troubledRows({ result: { files, blocked, failures }, isDryRun }: Report, place: Place): Span[][] {
  const left = (path: string, reason: string): Span[] => [
    styled('yellow', isDryRun ? 'leave' : 'left'),
    `${nameOf(path, place)}: ${reason}`,
  ];
  // A database's log must not be restored alone, so only the database is named.
  const leftFiles = new Map(
    files
      .filter((file) => file.left)
      .reverse()
      .map((file) => [databaseOf(file.path) ?? file.path, file]),
  );
  return [
    ...[...leftFiles].reverse().map(([path, file]) => left(path, reasonFor(file))),
    ...blocked.map(({ from, to }) => left(from, `it cannot be moved back, because ${nameOf(to, place)} is in use`)),
    ...failures.map(({ path, message }) => [styled('red', 'failed'), `${nameOf(path, place)}: ${message}`]),
  ];
}

export const commitNeeded = ({ repository, commit }: MissingCommit): string =>
  `The committed files of ${quotedIfOdd(repository)} are in commit ${commit}, which git can no longer read there. Get that commit from a remote or another clone.`;

/** Clean tracked files are not copied beforehand, so they can come only from their commit. */
function commitsNeeded({ selection, result }: Report, store: Store): string[] {
  const gone = result.files.flatMap(
    ({ left, after }) => (left === 'copy-gone' && after.kind === 'file' && after.git) || [],
  );
  const missing = selection.steps.flatMap(({ missing = [], dropped }) =>
    missing.filter(({ commit }) => !dropped?.some((each) => each.commit === commit)),
  );
  const lost = result.git.removed.flatMap((each) =>
    each.before.commit && !canRebuild(each, store) ? { repository: each.root, commit: each.before.commit } : [],
  );
  return unique([...missing, ...gone, ...lost].map(commitNeeded));
}

function adviceOf(
  { selection: { action, steps, named }, result, isDryRun }: Report,
  hasDone: boolean,
): (string | false)[] {
  if (isDryRun) return ['This was a dry run, so nothing was changed.'];
  const isRedo = action === 'redo' || (action !== 'undo' && steps[0]?.tool === 'redo');
  if (result.failures.length > 0) {
    const opposite = isRedo === (action === 'reverse') ? ownCommand('undo --redo') : ownCommand('undo');
    return [`Fix the cause and run the same command to finish, or go back with: ${opposite}`];
  }
  if (action === 'reverse') return [];
  const flag = isRedo ? '--redo ' : steps.length > 1 ? `--to ${steps[0]?.id} ` : '';
  return [
    hasDone &&
      named.length > 0 &&
      steps.some(({ git }) => git?.some(({ kind }) => kind !== 'removed')) &&
      'Only files were put back. Commits, branches, the stash and what is staged are still as git left them.',
    result.files.some(({ left }) => left === 'edited' || left === 'doubtful') &&
      `To put such a file back anyway, name it: ${ownCommand('undo')} ${flag}PATH. For deleted files, you can name their folder.`,
    hasDone && !isRedo && `To reverse this: ${ownCommand('undo --redo')}`,
  ];
}

const isReproducible = ({ left, after }: FilePlan): boolean =>
  !!left && after.kind === 'unsaved' && after.why === 'reproducible';

function printRows(done: Span[][], troubled: Span[][]): void {
  printTable([...done.slice(0, ROWS_SHOWN), ...troubled.slice(-ROWS_SHOWN)], { indent: '  ' });
  if (done.length > ROWS_SHOWN) print(`  and ${done.length - ROWS_SHOWN} more`);
  if (troubled.length > ROWS_SHOWN) print(`  and ${troubled.length - ROWS_SHOWN} more that were left`);
}

/** Prints what happened to each file and to git's state, and returns the exit code. */
export function printReport(report: Report, store: Store): number {
  const { result, dropped, selection } = report;
  const [done, troubled, commits] = [
    doneRows(report, store),
    troubledRows(report, store.place),
    commitsNeeded(report, store),
  ];
  // What a build or an install makes again is not lost.
  const harmless = done.length > 0 ? result.files.filter(isReproducible).length : 0;
  const isWhole = troubled.length + commits.length === harmless && !dropped.some(({ hasFailed }) => hasFailed);
  print(headingOf(report, isWhole, done.length > 0));
  printRows(done, troubled);
  if (done.length + dropped.length === 0 && isWhole) {
    const hasFolders = selection.steps.some(({ folders, changes }) => folders && changes.length === 0);
    print(hasFolders ? '  It changed only folders.' : '  The files already have their earlier contents.');
  }
  for (const line of commits) print(line);
  for (const { sentence } of dropped) print(sentence);
  for (const advice of adviceOf(report, done.length > 0)) if (advice) print(dim(advice));
  if (result.failures.length > 0) return EXIT.refused;
  return isWhole ? EXIT.fine : EXIT.found;
}
