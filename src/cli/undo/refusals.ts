import type { GitObstacle } from '../../hooks/undo/restore/git-plan.ts';
import type { History } from '../../hooks/undo/restore/locate.ts';
import type { Refusal } from '../../hooks/undo/restore/refusals.ts';
import type { Selection } from '../../hooks/undo/restore/select.ts';
import type { Place } from '../../lib/paths/place.ts';
import { firstFew } from '../../lib/text.ts';
import { dim, print } from '../output/print.ts';
import { ownCommand } from '../own-command.ts';
import { gitCommandsFor } from './git.ts';
import { nameOf } from './names.ts';
import { reasonFor, titleOf } from './report.ts';

const FILES_SHOWN = 20;

const GIT_REASONS: Record<GitObstacle['why'], string> = {
  unexplained: "HEAD moved while the call ran, and the call's own git commands do not explain that.",
  moved: "Git's state has changed since.",
  pushed: 'Its commits have been pushed.',
  'checked-out': 'A branch that would change is checked out in another worktree.',
  locked: "Another git command is running, or has left index.lock in the repository's git folder.",
  session: 'Another session is working in this checkout.',
  files: "Git's state can go back only together with these files:",
};

function printFiles(lines: readonly string[]): void {
  for (const line of lines.slice(0, FILES_SHOWN)) print(`  ${line}`);
  if (lines.length > FILES_SHOWN) print(`  and ${lines.length - FILES_SHOWN} more`);
}

function printRefusal(refusal: Refusal, id: string, place: Place): void {
  if (refusal.kind === 'open-database') {
    const programs = firstFew(refusal.holders.map(({ name, pid }) => `${name ?? 'a program'} (process ${pid})`));
    print(`The database ${nameOf(refusal.path, place)} is open in ${programs}, so restoring it would corrupt it.`);
    print('Stop that program and run this command again, or name the other files to restore only those.');
  } else if (refusal.kind === 'later-work') {
    print('Later work has changed these files:');
    printFiles(refusal.paths.map((path) => nameOf(path, place)));
    print(`To undo all later calls too: ${ownCommand(`undo --to ${id}`)}`);
    if (!refusal.isByCalls)
      print(`A file that no call has changed since must be named: ${ownCommand(`undo ${id} PATH`)}`);
  } else {
    print(GIT_REASONS[refusal.why]);
    printFiles((refusal.files ?? []).map((file) => `${nameOf(file.path, place)}: ${reasonFor(file)}`));
    const commands = gitCommandsFor(refusal, place);
    if (commands.length > 0) print('To take it back in git yourself:');
    for (const command of commands) print(`  ${command}`);
  }
}

export function printRefusals(
  refusals: readonly Refusal[],
  selection: Selection,
  history: History,
  place: Place,
): void {
  const { action, steps } = selection;
  const id = history.id ?? steps[0]?.id ?? '';
  print(
    `Nothing was changed, because ${titleOf(selection)} cannot be ${action === 'undo' ? 'undone' : 'reversed'} now.`,
  );
  for (const refusal of refusals) printRefusal(refusal, id, place);
  if (!refusals.some(({ kind }) => kind === 'git')) return;
  const range = history.id ? `${id} ` : steps.length > 1 ? `--to ${id} ` : '';
  const which = action === 'redo' ? '--redo ' : steps.some(({ changes }) => changes.length > 0) ? range : '';
  print(dim(`To restore single files, and leave git as it is: ${ownCommand(`undo ${which}PATH`)}`));
}
