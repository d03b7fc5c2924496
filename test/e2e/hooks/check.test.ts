import { expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { after, bash, batch, prompt, save, send, sendInProcess, stop } from '../../support/events.ts';
import { formattingSandbox, install } from '../../support/formatters.ts';
import { githubToken } from '../../support/placeholders.ts';
import { isRunning, PATIENTLY } from '../../support/processes.ts';

const alone = { script: 'check' };
const only = { only: ['check'] };
const RECORD = "printf '%s\\n' {files} >> seen";

function withChecks(commands, options) {
  const box = formattingSandbox({}, options);
  box.settings({ check: { commands } });
  return box;
}

const write = (box, file, more) =>
  sendInProcess(box, { ...after('Write', { file_path: box.write(file, 'x'), content: 'x' }), ...more }, only);

test("the agent gets a real linter's failure, and hears nothing of a pass", async () => {
  const box = withChecks([{ glob: '*.ts', command: 'biome lint {files}' }]);
  const { toAgent, toUser } = await save(box, 'src/a.ts', 'debugger;\n', alone);
  expect(toAgent).toMatch(
    /`biome lint \{files\}` failed \(exit code 1\):\nsrc\/a\.ts:1:1 lint\/suspicious\/noDebugger/,
  );
  expect(toUser).toBeUndefined();
  expect((await save(box, 'src/b.ts', 'export {};\n', alone)).stdout).toBe('');
});

test("the batch's matching files of the project are the arguments, and are only names", async () => {
  const box = withChecks([{ glob: ['*.ts', '*.tsx'], command: RECORD }]);
  for (const file of ['$(touch made); -rf.ts', '--fix.ts', 'src/a b.tsx', 'a.md', '../other/a.ts'])
    await write(box, file);
  await send(box, batch(), alone);
  expect(box.read('seen')).toBe('./$(touch made); -rf.ts\n./--fix.ts\nsrc/a b.tsx\n');
  expect(box.exists('made')).toBe(false);
});

test("it runs in the file's worktree and the entry's folder, with the project's own programs", async () => {
  const box = withChecks([{ command: 'record {files}', cwd: 'src' }], { setup: 'git worktree add -q ../fix' });
  install(box, 'node_modules/.bin/record', 'echo "$@" > seen');
  await save(box, '../fix/src/a.ts', 'x', alone);
  expect(box.read('../fix/src/seen')).toBe('a.ts\n');
});

test.each([
  ['kill -s SEGV $$', 'crashed (SIGSEGV)'],
  ['no-such-linter', 'could not be started'],
])('`%s` is reported as what it is, to both and to the log', async (command, words) => {
  const box = withChecks([{ command }]);
  const { toAgent, toUser } = await save(box, 'a.ts', 'x', alone);
  for (const text of [toAgent, toUser, box.journal('log')[0].message]) expect(text).toContain(words);
});

test('a timeout is reported as that, and ends the whole tree', async () => {
  const box = withChecks([{ command: 'sleep 100 & echo $! > pid; wait', timeoutSeconds: 1 }]);
  expect((await save(box, 'a.ts', 'x', alone)).toAgent).toContain('timed out after 1 s');
  await expect.poll(() => isRunning(box.read('pid')), PATIENTLY).toBe(false);
  expect(box.journal('telemetry').flatMap(({ runs }) => runs.map(({ result }) => result))).toContain('timed-out');
});

test('a key in the output is masked before the line is shortened', async () => {
  const box = withChecks([{ command: 'cat output; false' }]);
  box.write('output', `${'. '.repeat(110)}${githubToken()}\n`);
  const { toAgent } = await save(box, 'a.ts', 'x', alone);
  expect(toAgent).toContain('. . .');
  expect(toAgent).not.toContain(githubToken().slice(0, 16));
});

test('90 saves run a whole-project command twice, and a per-file command once for each file', async () => {
  const box = formattingSandbox();
  box.settings({ check: { commands: [{ command: 'echo >> runs' }, { command: RECORD }], debounceSeconds: 600 } });
  for (let count = 0; count < 90; count++) {
    await write(box, count < 3 ? `${count}.ts` : '0.ts');
    await sendInProcess(box, batch(), only);
  }
  expect([box.read('runs'), box.read('seen')]).toEqual(['\n', '0.ts\n1.ts\n2.ts\n']);
  await send(box, stop(), alone);
  expect([box.read('runs'), box.read('seen')]).toEqual(['\n\n', '0.ts\n1.ts\n2.ts\n0.ts\n']);
});

test('a command runs once at a time across processes, and misses no file', async () => {
  const box = withChecks([{ command: `mkdir running || echo >> overlaps; ${RECORD}; sleep 0.3; rmdir running` }]);
  const sessions = ['a', 'b', 'c', 'd', 'e', 'f'];
  for (const session_id of sessions) await write(box, `${session_id}.ts`, { session_id });
  for (const event of [batch(), stop()])
    await Promise.all(sessions.map((session_id) => send(box, { ...event, session_id }, alone)));
  expect(box.read('seen').trim().split('\n').sort()).toEqual(sessions.map((name) => `${name}.ts`));
  expect(box.exists('overlaps')).toBe(false);
});

test('a commit does not wait for it', async () => {
  const box = withChecks([{ command: RECORD }]);
  await write(box, 'a.ts');
  await send(box, bash('git commit -am Work'), alone);
  expect(box.exists('seen')).toBe(false);
  await send(box, batch(), alone);
  expect(box.read('seen')).toBe('a.ts\n');
});

test('at Stop it sends the agent back only after new edits, and three times in a turn at most', async () => {
  const box = withChecks([{ command: 'false' }]);
  const editAndStop = async () => {
    await write(box, 'a.ts');
    return sendInProcess(box, stop(), only);
  };
  expect((await editAndStop()).decision).toBe('deny');
  expect((await sendInProcess(box, stop(), only)).decision).toBe('pass');
  expect([(await editAndStop()).decision, (await editAndStop()).decision]).toEqual(['deny', 'deny']);
  expect(await editAndStop()).toMatchObject({ decision: 'pass', toUser: expect.stringContaining('`false` failed') });
  await sendInProcess(box, prompt('Again.'), only);
  expect((await editAndStop()).decision).toBe('deny');
});

test("a project's commands do not run before they are trusted", async () => {
  const box = formattingSandbox({
    '.claude/belay.json': JSON.stringify({ check: { commands: [{ command: RECORD }] } }),
  });
  await save(box, 'a.ts', 'x', alone);
  expect(box.exists('seen')).toBe(false);
});

test('in Claude Code, the model is shown a failure after the batch, and that of its last edit at Stop', async () => {
  const box = withChecks([{ glob: '*.js', command: 'node --check {files}' }]);
  const saving = (content) => call('Write', { file_path: box.path('a.js'), content });
  const { requests } = await runClaude(box, [saving('let = 1 first'), saving('const second;'), 'Done.', saving('1;')]);
  const seen = requests.map(({ messages }) => JSON.stringify(messages));
  expect(seen[1]).toContain("SyntaxError: Unexpected identifier 'first'");
  expect(seen[2]).not.toContain('Missing initializer');
  expect(seen[3]).toContain('Missing initializer');
  expect(seen).toHaveLength(5);
});

test('a file in an added folder is checked', async () => {
  const box = withChecks([{ glob: '*.ts', command: RECORD }]);
  await save(box, '../lib/a.ts', 'x', { ...alone, env: { CLAUDE_PID: '7', BELAY_ADDED_FOLDERS: '7:["../lib"]' } });
  expect(box.read('seen')).toBe('../lib/a.ts\n');
});
