import type { Command } from 'commander';
import { budgetUsage, resetBudget } from '../../hooks/budget/tallies.ts';
import { placeHere, setupHere } from '../here.ts';
import { dim, grouped, localTime, print, printJson } from '../output/print.ts';
import { printTable } from '../output/table.ts';

const SESSIONS_SHOWN = 5;

function showBudget({ json }: { json?: true }): void {
  const setup = setupHere();
  const { daily = null, session = null } = setup.settingsOf('budget');
  const { today, sessions } = budgetUsage(setup.place);
  const isOn = setup.isOn('budget');
  if (json) return void printJson({ on: isOn, limits: { daily, session }, today, sessions });
  if (daily === null && session === null)
    return void print('No budget is set, so nothing is counted. Set budget.daily or budget.session.');
  const used = (calls: number, limit: unknown): string =>
    limit !== null ? `${grouped(calls)} of ${grouped(Number(limit))} calls` : `${grouped(calls)} calls`;
  const rows = sessions
    .slice(0, SESSIONS_SHOWN)
    .map((one) => [`session ${one.session.slice(0, 8)}`, used(one.calls, session), dim(localTime(one.lastUsed))]);
  if (daily !== null) rows.unshift(['today', used(today, daily), dim('in all projects')]);
  printTable(rows, { right: [1] });
  if (rows.length === 0) print('No session has a count.');
  if (!isOn) print(dim('The budget is switched off here.'));
}

export function budget(program: Command): void {
  program
    .command('budget')
    .description('Show how many tool calls were counted, or reset the count')
    .option('--json', 'print JSON')
    .action(showBudget)
    .command('reset')
    .description("Set today's count and every session's back to zero")
    .action(() => {
      resetBudget(placeHere());
      print("Today's count and every session's are back at zero.");
    });
}
