import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Setup } from '../../core/runtime/setup.ts';
import type { UndoRequest } from '../../core/undo-request.ts';
import { type History, historyFor } from '../../hooks/undo/restore/locate.ts';
import { plan } from '../../hooks/undo/restore/plan.ts';
import { restore } from '../../hooks/undo/restore/restore.ts';
import { type Selection, select } from '../../hooks/undo/restore/select.ts';
import { SESSION_ID } from '../../hosts/claude-code/frames.ts';
import { isFromSkill } from '../../hosts/claude-code/skill.ts';
import { isInside } from '../../lib/files.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { withLock } from '../../lib/process/lock.ts';
import { oneLine } from '../../lib/text.ts';
import { setupHere } from '../here.ts';
import { EXIT, print } from '../output/print.ts';
import { ownCommand } from '../own-command.ts';
import { printDiffs } from '../undo/diff.ts';
import { restoreDropped } from '../undo/dropped.ts';
import { printSteps } from '../undo/list.ts';
import { commitNeeded, printReport } from '../undo/report.ts';
import { undoSettings } from '../undo/settings.ts';

interface Options extends Omit<UndoRequest, 'paths'> {
  list?: true;
  dryRun?: true;
  json?: true;
}

/** Longer than it takes for the lock of a killed restore to lapse. */
const WAIT_MS = 20_000;

function nonEmpty(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

function nothingFor({ redo, paths }: UndoRequest, { isOn }: Setup): string {
  const names = paths.map(quotedIfOdd).join(' or ');
  if (redo) return `There is no undo ${names && `of ${names} `}to reverse.`;
  const reason = isOn('undo') ? '' : ' The undo hook is off, so nothing is being saved.';
  return `There is nothing to undo ${names ? `for ${names}. See "${ownCommand('undo --list')}".` : 'in this project.'}${reason}`;
}

/** What the command was asked for and has not done, if anything. */
function remainderOf(request: UndoRequest, subject: string, selection: Selection, setup: Setup): string | undefined {
  const { turn, to, redo, paths } = request;
  const { action, steps, changes, named } = selection;
  if (action === 'finish' || action === 'reverse') {
    const isOther = (turn || to || paths.length > 0) && subject !== steps[0]?.subject;
    return isOther ? 'The interrupted restore has to be dealt with first. Then run your command again.' : undefined;
  }
  const untouched = paths.filter((_, at) => !changes.some(({ path }) => isInside(path, named[at] ?? '')));
  return untouched.length > 0 ? nothingFor({ redo, paths: untouched }, setup) : undefined;
}

/** Returns the exit code. */
function takeBack(request: UndoRequest & Options, history: History, setup: Setup): number {
  const { turn, to, redo, paths, dryRun } = request;
  const { store } = history;
  const selection = select(request, history);
  if (!selection) {
    print(nothingFor(request, setup));
    const lost = history.timeline.calls.flatMap(({ missing = [] }) => missing);
    const holder = lost.findLast(({ repository }) => history.named.some((path) => isInside(path, repository)));
    if (holder && !redo) print(commitNeeded(holder));
    return EXIT.found;
  }
  const moves = plan(selection, store);
  if (dryRun) printDiffs(moves, store, setup);
  const words = [ownCommand('undo'), turn && '--turn', to && `--to ${to}`, redo && '--redo', ...paths].filter(Boolean);
  const subject = oneLine(setup.secrets().mask(words.join(' ')), 200);
  const dropped = restoreDropped(selection, store, !!dryRun);
  const results = dryRun ? moves : restore(selection, moves, subject, store);
  const code = printReport({ selection, results, dropped, isDryRun: !!dryRun }, setup.place);
  const remainder = remainderOf(request, subject, selection, setup);
  if (remainder) print(remainder);
  return code || (remainder ? EXIT.found : EXIT.fine);
}

async function runUndo(paths: string[], options: Options): Promise<void> {
  if (paths.includes('')) throw new Error('A path is empty.');
  if (options.json && !options.list) throw new Error('--json requires --list.');
  const setup = setupHere();
  const { place } = setup;
  const history = (): History => historyFor(paths, place, undoSettings(setup));
  if (options.list) return printSteps(history(), place, options);
  // The agent's shell has the variable too, but the guards have judged its undo by the project's last call.
  const session = isFromSkill(process.argv.slice(2)) ? place.env[SESSION_ID] : undefined;
  const work = async (): Promise<void> => {
    process.exitCode = takeBack({ ...options, paths, session }, history(), setup);
  };
  if (options.dryRun) return work();
  if ((await withLock({ place, key: 'restore', waitMs: WAIT_MS }, work)) === 'busy')
    throw new Error('Another undo is running. Try again when it has finished.');
}

export function undo(program: Command): void {
  program
    .command('undo')
    .description("Undo the agent's last change to your files")
    .argument('[paths...]', 'only these files or folders, even a file that was edited since')
    .addOption(new Option('--turn', 'undo the whole last turn').conflicts('to'))
    .option('--to <id>', 'undo that call and all later ones', nonEmpty)
    .addOption(new Option('--redo', 'reverse the last undo').conflicts(['turn', 'to']))
    .option('--dry-run', 'show the diff, and change nothing')
    .addOption(
      new Option('--list', "show each step's id, time, call and files").conflicts(['turn', 'to', 'redo', 'dryRun']),
    )
    .option('--json', 'print the list as JSON, one step a line')
    .action(runUndo);
}
