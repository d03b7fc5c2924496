import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { budgetUsage, resetBudget } from '../../../src/hooks/budget/tallies.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { localDay } from '../../../src/lib/text.ts';
import { call, runClaude } from '../../support/claude.ts';
import { bash, before, send, sendInProcess, start } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const alone = { script: 'budget', env: { TZ: process.env.TZ } };
const placeIn = (box) => placeOf(box.project, box.env);
const tickets = (box, day = localDay()) => join(box.state, 'budget.v1', day, 'tickets');
const spend = (box, more, env) => sendInProcess(box, { ...bash('ls'), ...more }, { only: ['budget'], env });

function budgeted(budget) {
  const box = sandbox();
  box.settings({ budget });
  return box;
}

async function decisions(box, count, more) {
  const answers = [];
  while (answers.length < count) answers.push((await spend(box, more)).decision);
  return answers.join(' ');
}

test('does nothing until a limit is set', async () => {
  const box = sandbox();
  expect((await send(box, bash('ls'), alone)).stdout).toBe('');
  expect(box.exists(box.state)).toBe(false);
});

test('warns once at 80%, then denies, and tells only the user how to reset', async () => {
  const box = budgeted({ daily: 10, debounceSeconds: 0 });
  const answers = [];
  while (answers.length < 11) answers.push(await spend(box));
  const refused = answers.pop();
  expect(answers.map(({ decision }) => decision)).toEqual(Array(10).fill('pass'));
  expect(answers.flatMap(({ toUser }) => toUser ?? [])).toEqual(['Belay: the daily budget is at 8 of 10 tool calls.']);
  expect(refused).toMatchObject({ decision: 'deny', toUser: expect.stringContaining('/belay:budget reset') });
  expect(refused.toAgent).not.toMatch(/reset|belay\.json/);
});

test('subagents count with their session, and sessions with their day', async () => {
  const box = budgeted({ session: 2, daily: 3 });
  await spend(box, { agent_id: 'helper' });
  expect(await decisions(box, 2)).toBe('pass deny');
  expect(await decisions(box, 2, { session_id: 'other' })).toBe('pass deny');
  const { today, sessions } = budgetUsage(placeIn(box));
  expect(today).toBe(3);
  expect(Object.fromEntries(sessions.map(({ session, calls }) => [session, calls]))).toEqual({
    'session-1': 2,
    other: 1,
  });
});

test('a reset gives the whole budget back, with its warning', async () => {
  const box = budgeted({ session: 1, daily: 1, debounceSeconds: 0 });
  expect(await decisions(box, 2)).toBe('pass deny');
  resetBudget(placeIn(box));
  expect(await spend(box)).toMatchObject({ decision: 'pass', toUser: expect.stringContaining('1 of') });
});

test('90 processes at once spend exactly the budget, and those refused cost nothing', async () => {
  const box = budgeted({ daily: 50, session: 20, debounceSeconds: 0 });
  const event = (index) => ({ ...bash('ls'), tool_use_id: 'same', session_id: `session-${index % 3}` });
  const answers = await Promise.all(Array.from({ length: 90 }, (_, index) => send(box, event(index), alone)));
  expect(answers.filter(({ decision }) => decision === 'pass')).toHaveLength(50);
  expect(answers.filter(({ toUser }) => /daily budget is at/.test(toUser))).toHaveLength(1);
  const { today, sessions } = budgetUsage(placeIn(box));
  expect([today, sessions.reduce((sum, { calls }) => sum + calls, 0)]).toEqual([50, 50]);
  box.settings({ budget: { daily: 52 } });
  expect(await decisions(box, 3)).toBe('pass pass deny');
});

test('a call that is tried again after its worker died counts once', async () => {
  const box = budgeted({ daily: 2, session: 2 });
  const afterWorker = { CLAUDE_PID: '1', BELAY_WORKER: '1:2' };
  await spend(box, { tool_use_id: 'counted' });
  expect((await spend(box, { tool_use_id: 'new' }, afterWorker)).decision).toBe('pass');
  expect((await spend(box, { tool_use_id: 'counted' }, afterWorker)).decision).toBe('pass');
  expect((await spend(box, { tool_use_id: 'third' }, afterWorker)).decision).toBe('deny');
  expect(budgetUsage(placeIn(box)).today).toBe(2);
});

test("a call that a guard denies is not counted, nor are a skill's commands or mentions stopped", async () => {
  const box = budgeted({ daily: 0 });
  const skill = { ...bash('belay budget reset'), hook_event_name: 'PreSkillShellCommand', invoked_by: 'user' };
  expect((await send(box, skill, alone)).stdout).toBe('');
  expect((await send(box, { ...before('Read', { file_path: 'a' }), belay_mention: true }, alone)).stdout).toBe('');
  box.settings({ budget: { daily: 5 } });
  expect((await send(box, bash('git push origin main'))).decision).toBe('deny');
  expect(budgetUsage(placeIn(box)).today).toBe(0);
});

test('the 50,000th call is exact, even after half a line, and refusals do not grow the file', async () => {
  const box = budgeted({ daily: 50_000 });
  box.write(tickets(box), `${`${'0'.repeat(31)}\n`.repeat(49_999)}half`);
  expect(await decisions(box, 4)).toBe('pass deny deny deny');
  expect(statSync(tickets(box)).size).toBe(50_000 * 32 + 4);
});

test('the day is the local one, and old days are forgotten at a start', async () => {
  const box = budgeted({ daily: 1 });
  // These zones are 26 hours apart, so they never share a date.
  const [east, west] = ['Etc/GMT-14', 'Etc/GMT+12'].map((TZ) => ({ script: 'budget', env: { TZ } }));
  const answers = [];
  for (const zone of [west, west, east]) answers.push((await send(box, bash('ls'), zone)).decision);
  expect(answers).toEqual(['pass', 'deny', 'pass']);
  box.write(tickets(box, '2020-01-01'), '');
  await send(box, start(), east);
  expect(readdirSync(join(box.state, 'budget.v1'))).toHaveLength(2);
  expect(box.exists(tickets(box, '2020-01-01'))).toBe(false);
});

test.each(['mkfifo', 'mkdir'])('a count that %s has replaced lets the call through and logs why', async (program) => {
  const box = budgeted({ daily: 5 });
  mkdirSync(join(tickets(box), '..'), { recursive: true });
  box.sh(`${program} '${tickets(box)}'`);
  expect((await send(box, bash('ls'), alone)).stdout).toBe('');
  expect(box.journal('log')).toMatchObject([{ hook: 'budget', message: expect.stringContaining('is not a file') }]);
});

test('in Claude Code, the call past the limit does not run', async () => {
  const box = budgeted({ daily: 2 });
  const files = ['one', 'two', 'three'];
  const { seen, output } = await runClaude(
    box,
    files.map((file) => call('Bash', { command: `touch ${file}` })),
  );
  expect(files.map(box.exists)).toEqual([true, true, false]);
  expect(output).toContain('You have used up the daily budget of 2 tool calls');
  expect(seen).not.toContain('budget reset');
  expect(output).toContain('/belay:budget reset');
});
