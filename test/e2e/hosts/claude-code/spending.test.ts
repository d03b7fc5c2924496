import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { budgetUsage, resetBudget } from '../../../../src/hooks/budget/tallies.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { bash, prompt, sendInProcess, stop } from '../../../support/events.ts';
import { fakeProgram } from '../../../support/listeners.ts';
import { sandbox } from '../../../support/sandbox.ts';

/** What Claude Code charges for one of the scripted API's responses. */
const RESPONSE = 0.000024;
const touch = (file) => call('Bash', { command: `touch ${file}` });
const placeIn = (box) => placeOf(box.project, box.env);

function budgeted(budget) {
  const box = sandbox();
  box.settings({ budget });
  const at = (event, cost, session = 'one') =>
    sendInProcess(box, { ...event, belay_cost: cost, session_id: session }, { only: ['budget'] });
  return { box, at };
}

test('dollars warn once at 80%, end the run at the limit, and go on after a reset', async () => {
  const { box, at } = budgeted({ sessionDollars: 5 });
  await at(prompt('Go.'), 0);
  expect((await at(bash('ls'), 3.99)).reply).toEqual({});
  expect((await at(bash('ls'), 4)).toUser).toBe('Belay: the session budget is at $4.00 of $5.00.');
  expect((await at(bash('ls'), 4.5)).reply).toEqual({});
  expect(await at(bash('ls'), 5)).toMatchObject({ decision: 'deny', reply: { continue: false } });
  expect((await at(prompt('Why?'), 5)).decision).toBe('pass');
  expect((await at({ ...prompt('Tick.'), source: 'loop_wakeup' }, 5)).decision).toBe('deny');
  resetBudget(placeIn(box));
  expect((await at(bash('ls'), 6)).reply).toEqual({});
  expect(budgetUsage(placeIn(box))).toMatchObject({ todayDollars: 1, sessions: [{ dollars: 1 }] });
});

test('a day adds up its sessions, and leaves out what they spent before midnight or before a fork', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 1, 23, 59) });
  onTestFinished(() => vi.useRealTimers());
  const { box, at } = budgeted({ dailyDollars: 10 });
  await at(prompt('Go.'), 0);
  await at(stop(), 9);
  vi.setSystemTime(new Date(2030, 0, 2, 0, 1));
  await at(prompt('Go.'), 9, 'fork');
  await at(bash('ls'), 13, 'fork');
  await at(bash('ls'), 12, 'fork');
  expect((await at(bash('ls'), 11)).decision).toBe('pass');
  expect(budgetUsage(placeIn(box)).todayDollars).toBe(6);
  // The session was killed, and resumes from an older total.
  await at(prompt('Go on.'), 9);
  expect((await at(bash('ls'), 13)).decision).toBe('deny');
});

test.each([
  ['the worker', CLAUDE],
  ['the script', CLAUDE_WITHOUT_MODULES],
])('by %s, a spent budget ends a subagent and the run, and the alert says so', async (_, program) => {
  const { box } = budgeted({ session: 2 });
  const desktop = fakeProgram(box, 'notify-send');
  const agent = call('Agent', { description: 'Help', prompt: 'Help.', run_in_background: false });
  const turns = [agent, ...['a', 'b', 'c', 'd', 'e'].map(touch)];
  const { requests, output } = await runClaude(box, turns, { program, env: desktop.env });
  expect(requests).toHaveLength(4);
  expect(['a', 'b', 'c'].map(box.exists)).toEqual([true, false, false]);
  expect(output).toContain('"terminal_reason":"hook_stopped"');
  expect(desktop.calls().map(([, message]) => message)).toEqual([
    expect.stringMatching(/^Claude has used up the session budget of 2 tool calls\..*3 uncommitted files/),
  ]);
});

test("in Claude Code, a day's dollars include subagents and last across /clear and a resume", async () => {
  const { box } = budgeted({ dailyDollars: 6.5 * RESPONSE });
  const agent = call('Agent', { description: 'Help', prompt: 'Help.', run_in_background: false });
  await runClaude(box, [agent, 'Helped.', 'Done.', 'Done.'], { prompts: ['Go.', '/clear', 'Go.'] });
  expect(budgetUsage(placeIn(box)).todayDollars / RESPONSE).toBeCloseTo(4);
  const turns = ['a', 'b', 'c'].map(touch);
  const prompts = ['Go.', '/belay:budget reset', 'Go.'];
  const { output, seen } = await runClaude(box, [...turns, touch('d')], { args: ['--continue'], prompts });
  expect(['a', 'b', 'c', 'd'].map(box.exists)).toEqual([true, true, false, true]);
  expect(output).toMatch(/the daily budget is at .*the daily budget of \S+ is used up/s);
  expect(output).not.toContain('no estimate');
  expect(seen).not.toContain('To continue now');
});

test('once the scripts have taken over from the worker, dollars still end the run', async () => {
  const { box } = budgeted({ sessionDollars: 7.5 * RESPONSE });
  const notePid = call('Bash', { command: 'echo "${BELAY_WORKER#*:}" > worker.txt' });
  const killing = async () => {
    process.kill(Number(box.read('worker.txt')), 'SIGKILL');
    await sleep(200);
    return notePid;
  };
  const { requests } = await runClaude(box, [notePid, ...Array(4).fill(killing), ...['a', 'b', 'c', 'd'].map(touch)]);
  expect(box.read('worker.txt')).toBe('none\n');
  expect(requests).toHaveLength(8);
  expect(['a', 'b', 'c'].map(box.exists)).toEqual([true, true, false]);
});

test('without the module, the user is told once that dollars do not apply', async () => {
  const { box } = budgeted({ sessionDollars: 0 });
  const options = { program: CLAUDE_WITHOUT_MODULES, prompts: ['Go.', 'Again.'] };
  const { output } = await runClaude(box, [touch('a')], options);
  expect(box.exists('a')).toBe(true);
  expect(output.split('\n').filter((line) => /hook_response.*no estimate of the cost/.test(line))).toHaveLength(1);
});
