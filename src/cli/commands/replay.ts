import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Setup } from '../../core/runtime/setup.ts';
import { callsIn, type PastCall, type Transcript, transcriptsOf } from '../../hosts/claude-code/transcripts.ts';
import { plural } from '../../lib/text.ts';
import { hooksWith } from '../decision.ts';
import { setupHere } from '../here.ts';
import { type Stop, setupToTry, stopOf } from '../history/replayer.ts';
import { knownNames } from '../names.ts';
import { sinceOption } from '../options.ts';
import { dim, grouped, jsonLineOf, localTime, print, verdictSpan } from '../output/print.ts';
import { Progress } from '../output/progress.ts';
import { printTable, rowOf } from '../output/table.ts';
import { withApproved } from '../own-guards.ts';
import { mistakesIn } from '../what-is-off.ts';

interface Options {
  since?: Date;
  json?: true;
}

interface Totals {
  calls: number;
  byRule: Map<string, number>;
  restOnGit: number;
}

function rowFor({ time, verdict, restsOnGit, rule, tool, subject }: Stop): string {
  const call = `${rule ? `[${rule}] ` : ''}${tool === 'Bash' ? '' : `${tool} `}${subject}`;
  return rowOf([dim(localTime(time)), verdictSpan(verdict), restsOnGit ? '*' : '', call], [19, 4, 1], { cut: true });
}

/** Each call once, although a resumed or forked session repeats the calls of the one before it. */
function* pastCalls(transcripts: Transcript[], since?: Date): Generator<[PastCall, project: string, index: number]> {
  const seen = new Set<string>();
  for (const [index, transcript] of transcripts.entries()) {
    for (const call of callsIn(transcript)) {
      if (seen.has(call.id) || (since && new Date(call.time) < since)) continue;
      seen.add(call.id);
      yield [call, transcript.project, index];
    }
  }
}

async function listStops(transcripts: Transcript[], setup: Setup, { since, json }: Options): Promise<Totals> {
  const totals: Totals = { calls: 0, byRule: new Map(), restOnGit: 0 };
  const progress = new Progress();
  for (const [call, project, index] of pastCalls(transcripts, since)) {
    progress.show(`Transcript ${index + 1} of ${transcripts.length}, call ${++totals.calls}`);
    const stop = stopOf(call, project, setup);
    if (!stop) continue;
    const rule = stop.rule ?? 'could not be checked';
    totals.byRule.set(rule, (totals.byRule.get(rule) ?? 0) + 1);
    if (stop.restsOnGit) totals.restOnGit++;
    progress.clear();
    process.stdout.write(json ? jsonLineOf(stop) : rowFor(stop));
    // Lets the output drain, and a closed pipe end the run.
    await nextTurn();
  }
  progress.clear();
  return totals;
}

function printTotals({ calls, byRule, restOnGit }: Totals, transcripts: number): void {
  const rules = [...byRule].sort(([, a], [, b]) => b - a);
  const stops = rules.reduce((sum, [, count]) => sum + count, 0);
  if (stops > 0) print();
  print(`The guards would have acted on ${stops} of ${plural(calls, 'call')} in ${plural(transcripts, 'transcript')}.`);
  const rows = rules.map(([rule, count]) => [grouped(count), rule]);
  printTable(rows, { right: [0], indent: '  ' });
  if (restOnGit > 0) print(dim('* depends on the current git state, such as the branch or uncommitted work.'));
  print(dim('All calls were checked against the current files and git state.'));
}

async function replayCalls(typed: string[], options: Options): Promise<void> {
  const usual = setupHere();
  const names = knownNames(typed, usual);
  const named = await hooksWith(names, usual.place);
  const [available, leftOut] = names.length > 0 ? [named, []] : await withApproved(named, usual);
  const setup = setupToTry(names, available, setupHere(available));
  knownNames(typed, setup);
  if (!setup.hooks.some((hook) => hook.rules))
    throw new Error(
      names.length > 0 ? 'Only guards can be replayed.' : 'Every guard is off. Name the guards that you want to try.',
    );
  const transcripts = transcriptsOf(setup.place, options.since);
  const totals = await listStops(transcripts, setup, options);
  for (const note of [...mistakesIn(setup), ...leftOut]) console.error(note);
  if (options.json) return;
  if (transcripts.length > 0) printTotals(totals, transcripts.length);
  else print(`${setup.host.name} has kept no transcripts of this project.`);
}

export function replay(program: Command): void {
  program
    .command('replay')
    .description("List what the guards would have stopped in this project's past sessions")
    .argument('[names...]', 'only these guards and rules, including your own and those that are off')
    .addOption(sinceOption())
    .option('--json', 'print JSON, one call a line')
    .addHelpText('after', '\nNo call is run, and nothing is written.')
    .action(replayCalls);
}
