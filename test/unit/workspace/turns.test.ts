import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { lastWriterOf } from '../../../src/workspace/authors/last-writer.ts';
import { turnsOf } from '../../../src/workspace/turns/session-turns.ts';
import { bash, prompt, sendInProcess, stop } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

function recording(only = ['push-guard']) {
  const box = sandbox();
  const place = placeOf(box.project, box.env);
  const play = async (...events) => {
    for (const event of events) await sendInProcess(box, event, { only });
  };
  return { box, place, play, turns: turnsOf(place, 'session-1') };
}

const ended = (event, tool_response = {}) => ({ ...event, hook_event_name: 'PostToolUse', tool_response });
const failed = (event, more) => ({ ...event, hook_event_name: 'PostToolUseFailure', ...more });
const backgrounded = (event) => ended(event, { backgroundTaskId: 'b1' });
const SERVER = { background_tasks: [{ type: 'shell', command: 'npm start' }] };

test.each([
  ['make', () => [], { state: 'announced' }],
  ['make', (call) => [ended(call)], { state: 'ended', result: 'succeeded' }],
  ['make', (call) => [failed(call)], { state: 'ended', result: 'failed' }],
  ['make', (call) => [failed(call, { is_interrupt: true })], { state: 'ended', result: 'interrupted' }],
  ['make', (call) => [{ ...call, hook_event_name: 'PermissionDenied' }], { state: 'refused' }],
  ['make', () => [stop()], { state: 'unreported' }],
  ['make', () => [prompt('Stop that.')], { state: 'unreported' }],
  ['make', () => [{ ...prompt('A task has ended.'), source: 'system' }], { state: 'announced' }],
  ['git push origin main', () => [], { state: 'refused', stop: { action: 'deny' } }],
  ['npm start', (call) => [backgrounded(call), stop(SERVER), prompt('Go on.')], { state: 'background' }],
  ['npm start', (call) => [backgrounded(call), stop(SERVER), prompt('Go on.'), stop()], { state: 'ended' }],
  ['./server &', (call) => [ended(call), stop()], { state: 'background' }],
  ['./server &', (call) => [ended(call), stop(), prompt('Go on.')], { state: 'ended', ranInBackground: true }],
  ['echo "a & b" && make 2>&1', (call) => [ended(call)], { state: 'ended' }],
])('%$: the state of `%s`', async (command, later, record) => {
  const { play, turns } = recording();
  const call = bash(command);
  await play(prompt('Go.'), call, ...later(call));
  expect(turns.callsSince(0)).toMatchObject([record]);
});

test("a subagent's call outlasts a prompt, and keeps its turn", async () => {
  const { play, turns } = recording();
  const call = { ...bash('make'), agent_id: 'agent-1' };
  await play(prompt('Go.'), call);
  const first = turns.current().id;
  await play(prompt('Also this.'), prompt('And this.'), ended(call));
  expect(turns.current().id).not.toBe(first);
  expect(turns.callsSince(0)).toMatchObject([{ state: 'ended', turn: first }]);
});

test('scripts that run side by side keep one record, in which a denial decides', async () => {
  const { box, turns } = recording();
  const call = bash('git push origin main');
  for (const name of ['audit', 'push-guard', 'env-guard']) await sendInProcess(box, call, { only: [name] });
  expect(turns.callsSince(0)).toMatchObject([{ state: 'refused', stop: { action: 'deny' } }]);
});

test('a line that was cut short costs no other line', async () => {
  const { box, play, turns } = recording();
  await play(prompt('Go.'));
  const folder = join(box.state, 'sessions/session-1/turns.v1');
  const file = readdirSync(folder).find((name) => name.endsWith('.jsonl'));
  appendFileSync(join(folder, file), '{"kind":"call","ti');
  await play(bash('make'));
  expect(turns.callsSince(0)).toHaveLength(1);
});

test('a file was last written by the call that named it, perhaps by one that did not, and otherwise by the user', async () => {
  const { box, place, play } = recording();
  const writtenDuring = async (command, file) => {
    const call = bash(command);
    await play(call);
    box.write(file, 'text');
    await play(ended(call));
    await pause(50);
    return lastWriterOf(box.path(file), place).by;
  };
  expect(await writtenDuring('echo text > a.txt', 'a.txt')).toBe('agent');
  expect(await writtenDuring('make', 'b.txt')).toBe('in-doubt');
  expect(await writtenDuring('ls', 'c.txt')).toBe('user');
  expect(await writtenDuring('echo text > a.txt', 'd.txt')).toBe('user');
});
