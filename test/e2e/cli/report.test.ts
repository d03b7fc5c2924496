import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../src/lib/clock.ts';
import { call, runClaude } from '../../support/claude.ts';
import { belay } from '../../support/cli.ts';
import { installInCodex, runCodex, shell } from '../../support/codex.ts';
import { bash, stop } from '../../support/events.ts';
import { endpoint, eventually } from '../../support/listeners.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';
import { reportingSession, WITH_TESTS } from '../../support/turns.ts';

afterEach(() => vi.useRealTimers());

const BREAK = "sed -i 's/sum + price/sum - price/' src/cart.mjs";
const OVERNIGHT = [
  'git rm -q test/checkout.test.mjs',
  "sed -i '/lint/d' .github/workflows/ci.yml",
  'git commit -qam "Fix the build" && git push -q origin HEAD:topic',
  'git push origin HEAD:main',
];

const reportIn = async (box, ...args) => (await belay(box, ['report', '--json', ...args])).json();
const attentionIn = async (box) => (await reportIn(box)).attention.map(({ text }) => text);

test('the morning after a night in Claude Code, it says what was done, and the webhook had no prompt', async () => {
  const box = sandbox({ setup: WITH_TESTS });
  const server = await endpoint();
  box.settings({ notify: { webhook: server.url } });
  const calls = OVERNIGHT.map((command) => call('Bash', { command }));
  await runClaude(box, [...calls, 'All tests pass.'], { prompt: 'Make the build green\nby tomorrow' });
  const { sessions, turns } = await reportIn(box);
  expect(sessions).toMatchObject([{ agent: 'Claude Code', state: 'ended', turns: 1 }]);
  expect(turns).toMatchObject([
    {
      prompt: 'Make the build green',
      state: 'done',
      undo: 'possible',
      cost: expect.any(Number),
      files: [
        { name: 'test/checkout.test.mjs', change: 'removed' },
        { name: '.github/workflows/ci.yml', change: 'changed' },
      ],
      commits: [{ subject: 'Fix the build', branch: 'feature', isPushed: true }],
      stops: [{ rule: 'push-guard/protected-branch' }],
    },
  ]);
  const { stdout } = await belay(box, 'report');
  expect(stdout).toMatch(
    /^shop since .*\n\nNeeds attention\n.*Removed 1 test.*\n.*ci\.yml\.\n.*Stopped `git push origin HEAD:main`/,
  );
  expect(stdout).toContain(`belay undo ${turns[0].id}`);
  await eventually(() => expect(server.requests).toHaveLength(1));
  expect(JSON.parse(server.requests[0].body).message).toMatch(
    /^All tests pass\. \| Removed 1 test from test\/checkout/,
  );
  expect(JSON.stringify([server.requests, box.journal('log')])).not.toContain('build green');

  const { output, requests } = await runClaude(box, [], { prompt: '/belay:report --since 1h' });
  expect([output.includes('Make the build green'), requests.length]).toEqual([true, 0]);
});

test('in Codex, a check that fails without a word is known by its exit code', async () => {
  const box = sandbox({ setup: `echo '{ "scripts": { "test": "exit 1" } }' > package.json` });
  await installInCodex(box);
  await runCodex(box, [shell('npm --silent test')]);
  expect(await reportIn(box)).toMatchObject({
    attention: [{ kind: 'failed', text: 'Failed when last run: `npm --silent test`.' }],
    sessions: [{ agent: 'Codex', state: 'ended' }],
  });
});

test('says which sessions work, wait or have died, with what they have done so far', async () => {
  const box = sandbox({ setup: WITH_TESTS });
  const session = (id, pid = process.pid) =>
    reportingSession(box, { id, only: ['bash-guard', 'undo', 'summary'], env: { CLAUDE_PID: String(pid) } });
  const gone = spawn('true');
  await once(gone, 'exit');
  const [working, waiting, asking, dead] = [
    session('working'),
    session('waiting'),
    session('asking'),
    session('dead', gone.pid),
  ];
  await session('idle').turn(['ls']);
  for (const each of [working, waiting, asking, dead]) await each.prompt();
  await working.run('touch a');
  await waiting.send(bash('npm publish'));
  await asking.send(stop({ last_assistant_message: 'Shall I go on?' }));
  await dead.run('rm test/checkout.test.mjs');
  const { sessions, turns, attention } = await reportIn(box);
  expect(Object.fromEntries(sessions.map(({ id, state }) => [id, state]))).toEqual({
    working: 'working',
    waiting: 'waiting',
    asking: 'waiting',
    idle: 'idle',
    dead: 'ended',
  });
  expect(turns.find((turn) => turn.session === 'working')).toMatchObject({ state: 'running', files: [{ name: 'a' }] });
  expect(attention.map(({ session, text }) => `${session}: ${text}`)).toEqual([
    'asking: The session waits for your answer.',
    'waiting: The session waits for your answer about `npm publish`.',
    'dead: The session ended in the middle of this turn.',
    'dead: Removed 1 test from test/checkout.test.mjs.',
  ]);
});

test('what has been put right needs no attention', async () => {
  const box = sandbox({ setup: WITH_TESTS });
  const agent = reportingSession(box);
  await agent.turn([`${BREAK} && git commit -qam Break`, 'npm test', 'git bisect start']);
  await agent.turn(['rm test/checkout.test.mjs']);
  expect(await attentionIn(box)).toEqual([
    'Removed 1 test from test/checkout.test.mjs.',
    'Failed when last run: `npm test`.',
    'A bisect was left unfinished.',
  ]);
  await belay(box, 'undo --turn');
  await reportingSession(box, { id: 'next' }).turn(['git bisect reset', 'git checkout HEAD~ -- src', 'npm test']);
  expect(await attentionIn(box)).toEqual([]);
  expect((await reportIn(box)).turns[1].undo).toBe('done');
});

test("covers the project's worktrees, also one that is gone, and no other project", async () => {
  const box = sandbox({ setup: 'git worktree add -q ../tree && git worktree add -q ../gone && git init -q ../new' });
  for (const name of ['shop', 'tree', 'gone', 'new']) {
    const cwd = `../${name}`;
    await reportingSession(box, { id: name, cwd, env: { CLAUDE_PROJECT_DIR: box.path(cwd) } }).turn(['touch a'], name);
  }
  box.sh('git worktree remove --force ../gone');
  const shown = (report) => report.turns.map(({ prompt, worktree }) => [prompt, worktree]);
  expect(shown(await reportIn(box))).toEqual([
    ['gone', '../gone'],
    ['tree', '../tree'],
    ['shop', undefined],
  ]);
  expect((await belay(box, 'report --json', { cwd: '../tree/src' })).json().turns).toHaveLength(3);
});

test('--since and --session choose the turns', async () => {
  const box = sandbox();
  expect((await belay(box, 'report')).stdout).toMatch(/^No turns in this project since/);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3 * DAY_MS });
  await reportingSession(box, { id: 'old-session' }).turn([], 'Old');
  vi.useRealTimers();
  await reportingSession(box).turn([], 'New');
  const prompts = async (...args) => (await reportIn(box, ...args)).turns.map(({ prompt }) => prompt);
  expect(await prompts()).toEqual(['New']);
  expect(await prompts('--since', '4d')).toEqual(['New', 'Old']);
  expect(await prompts('--session', 'old')).toEqual(['Old']);
  expect(await belay(box, 'report --session nobody')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"nobody"'),
  });
  expect(await belay(box, 'report --since soon')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Write it as'),
  });
});

test.each([[['undo']], [['summary']]])('with %s alone, it has the prompt, the files and the findings', async (only) => {
  const box = sandbox({ setup: WITH_TESTS });
  const agent = reportingSession(box, { only });
  await agent.turn(['rm test/checkout.test.mjs'], 'Tidy up');
  await agent.turn([]);
  expect((await reportIn(box)).turns[1]).toMatchObject({
    prompt: 'Tidy up',
    state: 'done',
    fileCount: 1,
    findings: [{ kind: 'tests' }],
  });
});

test('no key is shown or stored in a record, no text steers the terminal, and a damaged line is passed over', async () => {
  const [box, token] = [sandbox(), githubToken()];
  const calls = [[`${token}.txt`, ''], `git commit -qam $'Use ${token} \\e[2J'`, `npm test -- ${token}`];
  await reportingSession(box).turn(calls, `Try ${token} \x1b]0;title\x07now`);
  const projects = `${box.state}/undo/v1/projects`;
  const folder = `${projects}/${readdirSync(projects)[0]}`;
  const records = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  expect(records).toHaveLength(2);
  for (const name of records) box.write(`${folder}/${name}`, '{"time":', { flag: 'a' });
  const { stdout } = await belay(box, 'report');
  const all = stdout + JSON.stringify(await reportIn(box)) + records.map((name) => box.read(`${folder}/${name}`));
  expect(stdout).toMatch(/Try \[belay-redacted.* now\n.*created +\[belay-redacted.*commit .* Use \[belay-redacted/s);
  expect(all).not.toContain(token.slice(4, 14));
  expect(stdout).not.toContain('\x1b');
});

test('--html replaces an earlier report, and no other file', async () => {
  const box = sandbox();
  const env = box.read('.env');
  for (const _ of [1, 2]) expect((await belay(box, 'report --html out/report.html')).code).toBe(0);
  for (const file of ['.env', 'src']) expect((await belay(box, ['report', '--html', file])).code).toBe(2);
  expect(box.read('.env')).toBe(env);
});
