import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Setup } from '../../core/runtime/setup.ts';
import type { UndoRequest } from '../../core/undo-request.ts';
import { planGit } from '../../hooks/undo/restore/git-plan.ts';
import { type History, historyFor } from '../../hooks/undo/restore/locate.ts';
import { plan } from '../../hooks/undo/restore/plan.ts';
import { refusalsOf } from '../../hooks/undo/restore/refusals.ts';
import { restore } from '../../hooks/undo/restore/restore.ts';
import { Scope } from '../../hooks/undo/restore/scope.ts';
import { type Selection, select } from '../../hooks/undo/restore/select.ts';
import { SESSION_ID } from '../../hosts/claude-code/frames.ts';
import { isFromSkill } from '../../hosts/claude-code/skill.ts';
import { isInside } from '../../lib/files.ts';
import { withLock } from '../../lib/process/lock.ts';
import { oneLine } from '../../lib/text.ts';
import { partsOf } from '../../workspace/store/databases.ts';
import { setupHere } from '../here.ts';
import { sinceOption } from '../options.ts';
import { EXIT, print } from '../output/print.ts';
import { ownCommand } from '../own-command.ts';
import { printDiffs } from '../undo/diff.ts';
import { restoreDropped } from '../undo/dropped.ts';
import { printSteps } from '../undo/list.ts';
import { nothingFor } from '../undo/nothing.ts';
import { purge } from '../undo/purge.ts';
import { printRefusals } from '../undo/refusals.ts';
import { commitNeeded, printReport } from '../undo/report.ts';
import { undoSettings } from '../undo/settings.ts';

interface Options extends Omit<UndoRequest, 'operands'> {
  list?: true;
  dryRun?: true;
  json?: true;
  since?: Date;
  yes?: true;
}

/** Longer than it takes for the lock of a killed restore to lapse. */
const WAIT_MS = 20_000;

function nonEmpty(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

/** What the command was asked for and has not done, if anything. */
function remainderOf(request: UndoRequest, subject: string, selection: Selection, history: History, setup: Setup) {
  const { turn, to, redo, operands } = request;
  const { action, steps, parts } = selection;
  if (action === 'finish' || action === 'reverse') {
    const isOther = (turn || to || operands.length > 0) && subject !== steps[0]?.subject;
    return isOther ? 'The interrupted restore has to be dealt with first. Then run your command again.' : undefined;
  }
  const paths = parts.flatMap(({ changes, moves, git }) => [
    ...changes.map(({ path }) => path),
    ...moves.flatMap(({ from, to }) => [from, to]),
    ...git.map(({ root }) => root),
  ]);
  const untouched = history.named.flatMap((named, at) => {
    const scope = new Scope(partsOf(named));
    return paths.some((path) => scope.has(path)) ? [] : at;
  });
  return untouched.length > 0 ? nothingFor(untouched, !!redo, history, setup) : undefined;
}

function printNothing({ redo }: UndoRequest, history: History, setup: Setup): void {
  const { named, timeline } = history;
  print(nothingFor([...named.keys()], !!redo, history, setup));
  const lost = timeline.calls.flatMap(({ missing = [] }) => missing);
  const holder = lost.findLast(({ repository }) => named.some((path) => isInside(path, repository)));
  if (holder && !redo) print(commitNeeded(holder));
}

/** Returns the exit code. */
function takeBack(request: UndoRequest & Options, history: History, setup: Setup): number {
  const { turn, to, redo, operands } = request;
  const [{ store }, isDryRun] = [history, !!request.dryRun];
  const selection = select(request, history);
  if (!selection) {
    printNothing(request, history, setup);
    return EXIT.found;
  }
  const [planned, git] = [plan(selection, store), planGit(selection, store)];
  const refusals = refusalsOf(selection, planned, git, history, setup.place.env[SESSION_ID]);
  if (refusals.length > 0) {
    printRefusals(refusals, selection, history, setup.place);
    // The git commands that it has printed may need them.
    if (!isDryRun) restoreDropped(selection, git, store, false);
    return EXIT.found;
  }
  if (isDryRun) printDiffs([...planned.cleared, ...planned.files], store, setup);
  const words = [ownCommand('undo'), turn && '--turn', to && `--to ${to}`, redo && '--redo', ...operands];
  const subject = oneLine(setup.secrets().mask(words.filter(Boolean).join(' ')), 200);
  const dropped = restoreDropped(selection, git, store, isDryRun);
  const result = isDryRun ? { ...planned, git, failures: [] } : restore(selection, planned, git, subject, store);
  const code = printReport({ selection, result, dropped, isDryRun }, store);
  const remainder = remainderOf(request, subject, selection, history, setup);
  if (remainder) print(remainder);
  return code || (remainder ? EXIT.found : EXIT.fine);
}

function checkUsage(operands: string[], { json, since, list, yes, purge }: Options): void {
  if (operands.includes('')) throw new Error('A path is empty.');
  if ((json || since) && !list) throw new Error(`${json ? '--json' : '--since'} requires --list.`);
  if (yes && !purge) throw new Error('--yes requires --purge.');
  if (purge && operands.length > 0)
    throw new Error('--purge deletes all that undo has saved, and takes no id or path.');
}

async function runUndo(operands: string[], options: Options): Promise<void> {
  checkUsage(operands, options);
  const setup = setupHere();
  const { place } = setup;
  const history = (): History => historyFor(operands, place, undoSettings(setup));
  if (options.list) return printSteps(history(), place, options);
  // The agent's shell has the variable too, but the guards have judged its undo by the project's last call.
  const session = isFromSkill(process.argv.slice(2)) ? place.env[SESSION_ID] : undefined;
  const work = async (): Promise<void> => {
    process.exitCode = options.purge
      ? await purge(place, !!options.yes)
      : takeBack({ ...options, operands, session }, history(), setup);
  };
  if (options.dryRun) return work();
  if ((await withLock({ place, key: 'restore', waitMs: WAIT_MS }, work)) === 'busy')
    throw new Error('Another undo is running. Try again when it has finished.');
}

export function undo(program: Command): void {
  const restoring = ['turn', 'to', 'redo', 'dryRun'];
  program
    .command('undo')
    .description("Undo the agent's last change to your files")
    .usage('[options] [id] [paths...]')
    .argument('[paths...]', "only these files or folders; a turn's or a call's id before them undoes just that one")
    .addOption(new Option('--turn', 'undo the whole last turn').conflicts('to'))
    .option('--to <id>', 'undo that turn or call and all later ones', nonEmpty)
    .addOption(new Option('--redo', 'reverse the last undo').conflicts(['turn', 'to']))
    .option('--dry-run', 'show the diff, and change nothing')
    .addOption(new Option('--list', 'show the prompts and their calls, with ids').conflicts(restoring))
    .addOption(sinceOption())
    .option('--json', 'print the list as JSON, one step a line')
    .addOption(
      new Option('--purge', 'delete all that undo has saved, for all projects').conflicts([...restoring, 'list']),
    )
    .option('-y, --yes', 'purge without asking')
    .action(runUndo);
}
