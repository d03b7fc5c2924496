import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Setup } from '../../core/runtime/setup.ts';
import type { UndoRequest } from '../../core/undo-request.ts';
import { listSteps } from '../../hooks/undo/history.ts';
import { plan } from '../../hooks/undo/restore/plan.ts';
import { restore } from '../../hooks/undo/restore/restore.ts';
import { recordedPath, select } from '../../hooks/undo/restore/select.ts';
import { Timeline } from '../../hooks/undo/restore/timeline.ts';
import type { UndoSettings } from '../../hooks/undo/settings.ts';
import { Store } from '../../hooks/undo/store.ts';
import { withLock } from '../../lib/process/lock.ts';
import { oneLine } from '../../lib/text.ts';
import { setupHere } from '../here.ts';
import { EXIT, print } from '../output/print.ts';
import { printDiffs } from '../undo/diff.ts';
import { printSteps } from '../undo/list.ts';
import { printReport } from '../undo/report.ts';

interface Options extends Omit<UndoRequest, 'paths'> {
  list?: true;
  dryRun?: true;
  json?: true;
}

/** Longer than it takes for the lock of a killed restore to lapse. */
const WAIT_MS = 20_000;

export const storeOf = ({ place, settingsOf }: Setup): Store =>
  Store.around(place, settingsOf('undo') as unknown as UndoSettings);

function nonEmpty(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

function nothingFor({ redo, paths }: UndoRequest, { isOn }: Setup): string {
  if (redo) return 'There is no undo to reverse.';
  const reason = isOn('undo') ? '' : ' The undo hook is off, so nothing is being saved.';
  if (paths.length === 0) return `There is nothing to undo in this project.${reason}`;
  return `No recorded call has a change to ${paths.join(' or ')} that could still be undone.${reason}`;
}

function takeBack(request: UndoRequest & Options, store: Store, setup: Setup): void {
  const selection = select(request, setup.place.cwd, new Timeline(listSteps(store)));
  if (!selection) {
    process.exitCode = EXIT.found;
    print(nothingFor(request, setup));
    return;
  }
  const moves = plan(selection, store);
  if (request.dryRun) printDiffs(moves, store, setup);
  const { turn, to, redo, paths } = request;
  const words = ['belay undo', turn && '--turn', to && `--to ${to}`, redo && '--redo', ...paths].filter(Boolean);
  const subject = oneLine(setup.secrets().mask(words.join(' ')), 200);
  const results = request.dryRun ? moves : restore(selection, moves, subject, store);
  process.exitCode = printReport({ selection, results, isDryRun: !!request.dryRun }, setup.place);
}

async function runUndo(paths: string[], options: Options): Promise<void> {
  if (paths.includes('')) throw new Error('A path is empty.');
  if (options.redo && paths.length > 0)
    throw new Error('--redo reverses the whole of the last undo, and takes no path.');
  if (options.json && !options.list) throw new Error('--json goes with --list.');
  const setup = setupHere();
  const { place } = setup;
  const store = storeOf(setup);
  if (options.list) {
    const timeline = new Timeline(listSteps(store));
    const named = paths.map((typed) => recordedPath(typed, place.cwd, timeline));
    return printSteps(timeline, named, place, options);
  }
  const work = async (): Promise<void> => takeBack({ ...options, paths }, store, setup);
  if (options.dryRun) return work();
  if ((await withLock({ place, key: `restore ${store.root}`, waitMs: WAIT_MS }, work)) === 'busy')
    throw new Error('Another undo is at work in this project. Try again when it has ended.');
}

export function undo(program: Command): void {
  program
    .command('undo')
    .description("Take back the agent's changes to your files")
    .argument('[paths...]', 'only these files or folders, even a file that was edited since')
    .addOption(new Option('--turn', 'the whole last turn').conflicts('to'))
    .option('--to <id>', 'everything from that call on', nonEmpty)
    .addOption(new Option('--redo', 'reverse the last undo').conflicts(['turn', 'to']))
    .option('--dry-run', 'show the diff, and change nothing')
    .addOption(new Option('--list', 'show the steps').conflicts(['turn', 'to', 'redo', 'dryRun']))
    .option('--json', 'print the list as JSON, one step a line')
    .action(runUndo);
}
