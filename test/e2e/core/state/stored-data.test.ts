import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localDay } from '../../../../src/lib/text.ts';
import { belay } from '../../../support/cli.ts';
import { bash, before, prompt, sendInProcess, stop } from '../../../support/events.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

// The files in 0.1.0/ are what that release read and wrote, with the project's path replaced. Never make them anew.

const sha256 = (text, encoding) => createHash('sha256').update(text).digest(encoding);
const stored = (name, box) =>
  readFileSync(join(ROOT, 'test/releases/0.1.0', name), 'utf8').replaceAll('/home/user/shop', box.project);
const linesOf = (name, box) => stored(name, box).trim().split('\n').map(JSON.parse);

/** Puts each file where 0.1.0 kept it. The day's count goes under today, since no other day counts. */
function upgraded() {
  const box = sandbox();
  const places = {
    'log.jsonl': join(box.state, 'log/2027-01-02.jsonl'),
    'telemetry.jsonl': join(box.state, 'telemetry/2027-01-02.jsonl'),
    'trust-record': join(box.state, `trust/${sha256(box.project, 'hex').slice(0, 32)}.json`),
    'day-tickets': join(box.state, 'budget.v1', localDay(), 'tickets'),
    'session-tickets': join(box.state, 'sessions/first/budget.v1/tickets'),
    'user-settings': join(box.home, '.claude/belay.json'),
    'project-settings': '.claude/belay.json',
    'local-settings': '.claude/belay.local.json',
    disabled: '.claude/hooks/disabled',
  };
  for (const [name, place] of Object.entries(places)) box.write(place, stored(name, box));
  return box;
}

test('every entry of the log is read', async () => {
  const box = upgraded();
  expect((await belay(box, 'log --json --since 2027-01-01')).entries()).toEqual(linesOf('log.jsonl', box));
});

test('every run in the telemetry is counted', async () => {
  const box = upgraded();
  const expected = {};
  for (const { hook } of linesOf('telemetry.jsonl', box).flatMap(({ runs }) => runs))
    expected[hook] = (expected[hook] ?? 0) + 1;
  const { hooks } = (await belay(box, 'stats --json --since 2027-01-01')).json();
  expect(Object.fromEntries(hooks.filter(({ runs }) => runs).map(({ hook, runs }) => [hook, runs]))).toEqual(expected);
});

test('the budget goes on from its count', async () => {
  const box = upgraded();
  expect((await belay(box, 'budget --json')).json()).toMatchObject({
    limits: { daily: 5, session: 4 },
    today: 3,
    sessions: [{ session: 'first', calls: 3 }],
  });
  const next = async () => (await sendInProcess(box, { ...bash('ls'), session_id: 'first' })).decision;
  expect([await next(), await next()]).toEqual(['pass', 'deny']);
});

test('every setting keeps its value', async () => {
  const { code, json } = await belay(upgraded(), 'config --json');
  expect(code).toBe(0);
  expect(Object.fromEntries(json().settings.map(({ key, value }) => [key, value]))).toMatchObject({
    'notify.via': 'none',
    'notify.events': ['done', 'error'],
    'notify.minSeconds': 20,
    'push-guard.branches': ['main', 'release/*'],
    'bash-guard.rules': { 'discard-changes': 'warn' },
    'check.commands': [{ glob: '*.ts', command: 'true {files}' }],
    'stop-gate.command': 'test -e ready',
  });
});

test('a value that was allowed still passes, and no other', async () => {
  const box = upgraded();
  const decisionOn = async (seed) => {
    const content = `gh${'p'}_${sha256(seed, 'base64').replace(/\W/g, '').slice(0, 36)}`;
    return (await sendInProcess(box, before('Write', { file_path: box.path('a.js'), content }))).decision;
  };
  expect([await decisionOn('allowed'), await decisionOn('other')]).toEqual(['pass', 'deny']);
});

test('an approved command still runs, and what was switched off stays off', async () => {
  const box = upgraded();
  await sendInProcess(box, prompt('Go.'));
  await sendInProcess(box, bash('touch src/new.ts'));
  box.write('src/new.ts', '');
  expect((await sendInProcess(box, stop())).toAgent).toContain('`test -e ready` failed');
  box.write('ready', '');
  expect((await sendInProcess(box, stop())).reply).toEqual({});
});
