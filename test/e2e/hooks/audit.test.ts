import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { localDay } from '../../../src/lib/text.ts';
import { call, runClaude } from '../../support/claude.ts';
import { bash, before, send, sendInProcess, start, stop } from '../../support/events.ts';
import { endpoint, eventually } from '../../support/listeners.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

const alone = { script: 'audit' };
const log = (box, event, env) => sendInProcess(box, event, { only: ['audit'], env });
const commandsIn = (entries) => entries.map(({ command }) => command);

test('writes one private line for a call, and says nothing', async () => {
  const box = sandbox();
  const event = { ...bash('npm test'), tool_use_id: 'toolu_a', agent_id: 'helper' };
  expect((await send(box, event, alone)).stdout).toBe('');
  expect(box.journal('log')).toEqual([
    {
      v: 1,
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      project: box.project,
      session: 'session-1',
      host: 'claude-code',
      agent: 'helper',
      id: 'toolu_a',
      tool: 'Bash',
      command: 'npm test',
      outcome: 'pass',
    },
  ]);
  const folder = join(box.state, 'log');
  const modes = [folder, join(folder, readdirSync(folder)[0])].map((path) => statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
});

test('keeps no password, however weak', async () => {
  const box = sandbox();
  await log(box, bash('PGPASSWORD=lamp psql shop && mysql -plamp shop'));
  const [command] = commandsIn(box.journal('log'));
  expect(command).toMatch(/^PGPASSWORD=\S+ psql shop && mysql -p\S+ shop$/);
  expect(command).not.toContain('lamp');
});

test('names the outcome and the rule that decided it', async () => {
  const box = sandbox();
  box.settings({ budget: { daily: 0 } });
  await send(box, bash('ls'));
  expect(box.journal('log')).toMatchObject([{ outcome: 'deny', rule: 'budget/daily' }]);
});

test.each([
  ['Write', { file_path: 'a.txt', content: 'PRIVATE' }, 'a.txt'],
  ['Edit', { file_path: 'a.txt', old_string: 'PRIVATE', new_string: 'PRIVATE' }, 'a.txt'],
  ['NotebookEdit', { notebook_path: 'a.ipynb', new_source: 'PRIVATE' }, 'a.ipynb'],
  ['mcp__files__write_file', { path: 'a.txt', content: 'PRIVATE' }, 'a.txt'],
  ['mcp__notes__add', { body: 'PRIVATE', path: { nested: 'PRIVATE' } }, undefined],
  ['Bash', { command: 'cat >a.txt <<EOF\nPRIVATE\nEOF' }, undefined],
])('keeps what %s writes out of the log', async (tool, input, file) => {
  const box = sandbox();
  await log(box, before(tool, input));
  const [entry] = box.journal('log');
  expect([entry.tool, entry.file]).toEqual([tool, file]);
  expect(JSON.stringify(entry)).not.toContain('PRIVATE');
});

test('masks a key before the command is cut through it', async () => {
  const box = sandbox();
  const token = githubToken();
  await log(box, bash(`${'x'.repeat(1980)} ${token} ${'y'.repeat(5000)}`));
  const [{ command }] = box.journal('log');
  expect(command).toHaveLength(2000);
  expect(command).not.toContain(token.slice(4, 14));
});

test('a call that is tried again after its worker died is logged once', async () => {
  const box = sandbox();
  const [logged, missed] = [bash('one'), bash('two')];
  await log(box, logged);
  for (const event of [logged, missed]) await log(box, event, { CLAUDE_PID: '1', BELAY_WORKER: '1:2' });
  expect(commandsIn(box.journal('log'))).toEqual(['one', 'two']);
});

test('deletes nothing unless the user sets a retention', async () => {
  const box = sandbox();
  const [old, recent] = ['2020-01-01', localDay()].map((day) => box.write(join(box.state, `log/${day}.jsonl`), ''));
  box.write('.claude/belay.json', '{ "audit": { "retentionDays": 1 } }');
  await send(box, start(), alone);
  expect(box.exists(old)).toBe(true);
  box.settings({ audit: { retentionDays: 30 } });
  await send(box, start(), alone);
  expect([old, recent].map(box.exists)).toEqual([false, true]);
});

test('a state folder that cannot be written does not disturb the call', async () => {
  const box = sandbox();
  box.write(box.state, 'a file in the way');
  expect((await send(box, bash('ls'), alone)).stdout).toBe('');
});

describe('with a collector', () => {
  async function collected(answer) {
    const server = await endpoint(answer);
    const box = sandbox();
    box.settings({ audit: { collector: `${server.url}/in`, debounceSeconds: 3600 } });
    const lines = () => server.requests.flatMap(({ body }) => body.trimEnd().split('\n'));
    return { server, box, received: () => lines().map((line) => JSON.parse(line)) };
  }

  test('posts in batches, and nothing from before it was set', async () => {
    const { server, box, received } = await collected();
    box.write(join(box.state, `log/${localDay()}.jsonl`), '{"command":"earlier"}\n');
    for (const command of ['a', 'b', 'c', 'd']) await log(box, bash(command));
    await log(box, stop());
    await eventually(() => expect(commandsIn(received()).sort()).toEqual(['a', 'b', 'c', 'd']));
    expect(server.requests.map(({ headers }) => headers['content-type'])).toEqual(
      Array(2).fill('application/x-ndjson'),
    );
  });

  test('90 processes at once leave 90 whole lines, and each is posted once', async () => {
    const { box, received } = await collected();
    const commands = Array.from({ length: 90 }, (_, index) => `${index} ${'x'.repeat(1900)}`).sort();
    await Promise.all(commands.map((command) => send(box, bash(command), alone)));
    await send(box, stop(), alone);
    expect(commandsIn(box.journal('log')).sort()).toEqual(commands);
    await eventually(() => expect(commandsIn(received()).sort()).toEqual(commands));
  });

  test('a refusal shows in the log', async () => {
    const { box } = await collected((response) => response.writeHead(403).end());
    await send(box, bash('ls'), alone);
    const message = 'entries did not reach audit.collector: the server answered 403';
    await eventually(() => expect(box.journal('log')[1]).toMatchObject({ outcome: 'failure', hook: 'audit', message }));
  });

  test('in Claude Code, each call is logged once and reaches the collector', async () => {
    const { box, received } = await collected();
    const file = box.path('notes.txt');
    await runClaude(box, [call('Bash', { command: 'ls' }), call('Write', { file_path: file, content: 'PRIVATE' })]);
    const entries = box.journal('log');
    expect(entries).toMatchObject([
      { tool: 'Bash', command: 'ls', outcome: 'pass', id: 'toolu_0_0' },
      { tool: 'Write', file, outcome: 'pass' },
    ]);
    await eventually(() => expect(received().sort((a, b) => a.id.localeCompare(b.id))).toEqual(entries));
  });
});
