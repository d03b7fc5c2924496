import { spawnSync } from 'node:child_process';
import { readdirSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defineHook } from '../../../../src/core/hook.ts';
import { after, bash, batch, respondWith, send, start, stop } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

/** A sandbox with a hook that notes each `edits` event, as `moment: names`. */
function watched(answer = () => undefined) {
  const box = sandbox();
  const heard = [];
  const edits = (event) => {
    heard.push(`${event.moment}: ${event.files.map((file) => file.slice(box.project.length + 1))}`);
    return answer(event);
  };
  const hooks = [defineHook({ name: 'watcher', summary: '', on: { edits } })];
  const tell = async (event) => {
    const { reply, finish } = await respondWith(hooks, box, event);
    finish();
    return reply;
  };
  const edit = (file, more) => tell({ ...after('Write', { file_path: box.write(file, 'x'), content: 'x' }), ...more });
  const save = (file) => edit(file).then(() => tell(batch()));
  return { box, heard, tell, edit, save };
}

function age(folder, days) {
  const then = new Date(Date.now() - days * 86_400_000);
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), then, then);
}

test('a file is handed over once per window, and its last edit at Stop', async () => {
  const { heard, tell, save } = watched();
  for (const file of ['a.ts', 'a.ts', 'b.ts', 'a.ts']) await save(file);
  await tell(stop());
  await tell(stop());
  expect(heard).toEqual(['batch: a.ts', 'batch: b.ts', 'stop: a.ts']);
});

test('an edit inside the window is caught up after a later batch', async () => {
  const { box, heard, tell, save } = watched();
  await save('a.ts');
  await save('a.ts');
  age(join(box.state, 'windows'), 0.001);
  await tell(batch());
  expect(heard).toEqual(['batch: a.ts', 'batch: a.ts']);
});

test.each(['git commit -am Fix', 'git add a.ts'])('and before "%s"', async (command) => {
  const { heard, tell, save } = watched();
  await save('a.ts');
  await save('a.ts');
  await tell(bash('git status'));
  await tell(bash(command));
  expect(heard).toEqual(['batch: a.ts', 'commit: a.ts']);
});

test('the window is a setting of the hook', async () => {
  const { box, heard, save } = watched();
  box.write('.claude/hooks/watcher.mjs', '');
  box.settings({ watcher: { debounceSeconds: 0 } });
  await save('a.ts');
  await save('a.ts');
  expect(heard).toHaveLength(2);
});

test("one agent's batch leaves the files of another, which may be in the middle of its own", async () => {
  const { heard, tell, edit } = watched();
  await edit('a.ts', { agent_id: 'other' });
  await tell(batch());
  await tell(stop());
  expect(heard).toEqual(['stop: a.ts']);
});

test('a file that a hook hands back comes again', async () => {
  const { heard, tell, save } = watched(({ files, moment }) => (moment === 'batch' ? { later: files } : undefined));
  await save('a.ts');
  await tell(stop());
  expect(heard).toEqual(['batch: a.ts', 'stop: a.ts']);
});

test('the edit that a killed process had claimed is not lost', async () => {
  const { box, heard, tell, edit } = watched();
  await edit('a.ts');
  const queue = join(box.state, 'sessions/session-1/watcher.edits');
  const marker = join(queue, readdirSync(queue)[0]);
  renameSync(marker, `${marker}.${spawnSync('true').pid}-0`);
  await tell(stop());
  expect(heard).toEqual(['stop: a.ts']);
});

test.each(['PostToolUse', 'PostToolUseFailure'])(
  'a command that writes after a cd counts at %s, but not for what it skipped',
  async (ending) => {
    const { box, heard, tell } = watched();
    age(box.path('src'), 1);
    const command = bash('cd src && echo x > new.ts; [ -e app.ts ] || echo y > app.ts');
    await tell(command);
    box.write('src/new.ts', 'x\n');
    await tell({ ...command, hook_event_name: ending, tool_response: {}, cwd: 'src' });
    await tell(batch());
    expect(heard).toEqual(['batch: src/new.ts']);
  },
);

test('a failed Edit is no edit', async () => {
  const { heard, tell, edit } = watched();
  await edit('a.ts', { hook_event_name: 'PostToolUseFailure' });
  await tell(stop());
  expect(heard).toEqual([]);
});

test('a hook that throws leaves the agent alone, and shows in the log and the telemetry', async () => {
  const { box, save } = watched(() => Promise.reject(new Error('out of ink')));
  expect(await save('a.ts')).toBeUndefined();
  expect(box.journal('log')).toMatchObject([{ outcome: 'failure', hook: 'watcher', message: 'out of ink' }]);
  expect(box.journal('telemetry')).toMatchObject([{ runs: [{ hook: 'watcher', result: 'failed' }] }]);
});

test('a slow run leaves a trace before it ends, so that one that never does can be found', async () => {
  const { box, save } = watched(async () => {
    await expect.poll(() => box.journal('telemetry')).toHaveLength(1);
  });
  await save('a.ts');
  expect(box.journal('telemetry').flatMap(({ runs }) => runs)).toMatchObject([
    { result: 'started' },
    { result: 'ran', slow: true },
  ]);
});

test("a guard's verdict is never skipped; only its notice to the user is", async () => {
  const box = sandbox();
  const [first, second] = [await send(box, bash('cat .env')), await send(box, bash('cat .env'))];
  expect(first).toMatchObject({ decision: 'deny', toUser: expect.stringContaining('/belay:allow') });
  expect(second).toMatchObject({ decision: 'deny', toAgent: first.toAgent, toUser: undefined });
});

test('a start clears away old working state, and keeps the log', async () => {
  const { box, save } = watched();
  await save('a.ts');
  box.write(join(box.state, 'telemetry/2020-01-01.jsonl'), '');
  box.write(join(box.state, 'log/2020-01-01.jsonl'), '');
  for (const folder of ['windows', 'sessions']) age(join(box.state, folder), 40);
  await send(box, { ...start(), session_id: 'later' });
  expect(readdirSync(join(box.state, 'windows'))).toEqual([]);
  const kept = ['sessions/session-1', 'telemetry/2020-01-01.jsonl', 'log/2020-01-01.jsonl'];
  expect(kept.map((path) => box.exists(join(box.state, path)))).toEqual([false, false, true]);
});
