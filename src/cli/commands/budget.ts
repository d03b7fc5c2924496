import type { Command } from 'commander';
import { dollars } from '../../hooks/budget/dollars.ts';
import { budgetUsage, resetBudget } from '../../hooks/budget/tallies.ts';
import { placeHere, setupHere } from '../here.ts';
import { dim, grouped, localTime, print, printJson } from '../output/print.ts';
import { printTable } from '../output/table.ts';

const SESSIONS_SHOWN = 5;

function showBudget({ json }: { json?: true }): void {
  const setup = setupHere();
  const { daily = null, session = null, dailyDollars = null, sessionDollars = null } = setup.settingsOf('budget');
  const limits = { daily, session, dailyDollars, sessionDollars };
  const usage = budgetUsage(setup.place);
  const isOn = setup.isOn('budget');
  if (json) return void printJson({ on: isOn, limits, ...usage });
  if (Object.values(limits).every((limit) => limit === null))
    return void print(
      'No budget is set, so nothing is counted. Set budget.daily, budget.session, budget.dailyDollars or budget.sessionDollars.',
    );
  const [inCalls, inDollars] = [(daily ?? session) !== null, (dailyDollars ?? sessionDollars) !== null];
  const of = (used: number, limit: unknown, shown: (amount: number) => string): string =>
    limit === null ? shown(used) : `${shown(used)} of ${shown(Number(limit))}`;
  const calls = (used: number, limit: unknown): string => `${of(used, limit, grouped)} calls`;
  const cost = (used: number | undefined, limit: unknown): string =>
    used === undefined ? 'no estimate' : of(used, limit, dollars);
  const rows = usage.sessions
    .slice(0, SESSIONS_SHOWN)
    .map((one) => [
      `session ${one.session.slice(0, 8)}`,
      inCalls ? calls(one.calls, session) : '',
      inDollars ? cost(one.dollars, sessionDollars) : '',
      dim(localTime(one.lastUsed)),
    ]);
  if (daily !== null || inDollars)
    rows.unshift([
      'today',
      daily === null ? '' : calls(usage.today, daily),
      inDollars ? cost(usage.todayDollars, dailyDollars) : '',
      dim('in all projects'),
    ]);
  printTable(rows, { right: [1, 2] });
  if (rows.length === 0) print('No session has a count.');
  if (inDollars) print(dim("Dollars are Claude Code's estimate, and not your bill. Other agents report no cost."));
  if (!isOn) print(dim('The budget is switched off here.'));
}

export function budget(program: Command): void {
  program
    .command('budget')
    .description('Show the tool calls and dollars that were counted, or reset the count')
    .option('--json', 'print JSON')
    .action(showBudget)
    .command('reset')
    .description('Reset the daily count and all session counts to zero')
    .action(() => {
      resetBudget(placeHere());
      print('The daily count and all session counts were reset to zero.');
    });
}
