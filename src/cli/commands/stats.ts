import type { Command } from 'commander';
import type { Setup } from '../../core/runtime/setup.ts';
import { telemetryFolder } from '../../core/state/telemetry.ts';
import { localDay, plural } from '../../lib/text.ts';
import { setupHere } from '../here.ts';
import { filesInScope, oldestFirst, telemetryFilter } from '../history/entries.ts';
import { type HookStats, type RuleStats, tally } from '../history/tally.ts';
import { addScopeOptions, type ScopeOptions, scopeOf } from '../options.ts';
import { barsSince, chartOf } from '../output/chart.ts';
import { bold, dim, grouped, print, printJson, type Span, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { ownCommand } from '../own-command.ts';

const DAYS = 14;

interface Stats {
  since: Date;
  hooks: HookStats[];
  rules: RuleStats[];
  /** Of those that are on. */
  neverFired: { hooks: string[]; rules: string[] };
}

function statsOf(options: ScopeOptions, setup: Setup): Stats {
  const today = new Date();
  const since = options.since ?? new Date(today.getFullYear(), today.getMonth(), today.getDate() - DAYS + 1);
  const scope = scopeOf({ ...options, since });
  const files = filesInScope(telemetryFolder(setup.place), scope);
  const { hooks, rules } = tally(oldestFirst(files, telemetryFilter(scope)));
  const fired = new Set([...hooks.map(({ hook }) => hook), ...rules.map(({ rule }) => rule)]);
  const isSilent = (name: string): boolean => setup.isOn(name) && !fired.has(name);
  const ruleIds = setup.hooks.flatMap(({ name, rules = [] }) => rules.map(({ id }) => `${name}/${id}`));
  const neverFired = { hooks: setup.hooks.map(({ name }) => name).filter(isSilent), rules: ruleIds.filter(isSilent) };
  return { since, hooks, rules, neverFired };
}

const count = (value: number): Span => (value > 0 ? grouped(value) : dim('0'));
const time = (ms: number): string => (ms < 1000 ? `${ms} ms` : `${ms / 1000} s`);

function printStats({ since, hooks, rules, neverFired }: Stats): void {
  const bars = barsSince(since);
  const chartTitle = `by ${bars.at(-1)?.length === 1 ? 'day' : plural(bars.at(-1)?.length ?? 0, 'day')}`;
  const chart = ({ byDay }: HookStats | RuleStats): Span => styled('cyan', chartOf(byDay, bars));
  const hookRows = hooks.map((stats) => [
    stats.hook,
    ...[stats.runs, stats.acted, stats.stops].map(count),
    stats.failed > 0 ? styled('red', grouped(stats.failed)) : count(0),
    ...[stats.medianMs, stats.p95Ms].map(time),
    chart(stats),
  ]);
  const titles = ['hook', 'runs', 'acted', 'stops', 'failed', 'median', 'p95', chartTitle];
  printTable([titles.map(bold), ...hookRows], { right: [1, 2, 3, 4, 5, 6] });
  if (rules.length > 0) {
    print();
    const ruleRows = rules.map((stats) => [stats.rule, count(stats.stops), chart(stats)]);
    printTable([['rule', 'stops', chartTitle].map(bold), ...ruleRows], { right: [1] });
  }
  const unfinished = hooks.flatMap(({ hook, unfinished }) => (unfinished > 0 ? `${hook} (${unfinished})` : []));
  const silentRules = neverFired.rules.length > 0 ? [`${plural(neverFired.rules.length, 'rule')} (see --json)`] : [];
  const notes = [
    ['Never finished', unfinished.join(', ')],
    ['Never fired', [...neverFired.hooks, ...silentRules].join(', ')],
    ['Since', localDay(since)],
  ];
  print();
  printTable(notes.flatMap(([title = '', text]) => (text ? [[dim(title), text]] : [])));
}

function showStats(options: ScopeOptions & { json?: true }): void {
  const stats = statsOf(options, setupHere());
  if (options.json) printJson(stats);
  else if (stats.hooks.length > 0) printStats(stats);
  else
    print(
      `No hook has run${options.allProjects ? '' : ' here'} since ${localDay(stats.since)}. See "${ownCommand('doctor')}".`,
    );
}

export function stats(program: Command): void {
  addScopeOptions(program.command('stats'))
    .description(`Count each hook's runs, stops, failures and time over ${DAYS} days`)
    .option('--json', 'print JSON')
    .action(showStats);
}
