import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { bash, prompt, save, send, sendInProcess, stop } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const alone = { script: 'stop-gate' };
const only = { only: ['stop-gate'] };
const again = () => stop({ stop_hook_active: true });
const COMMAND = 'test -e fixed || { echo "Error: the cart is $((1 + 1)) short"; exit 1; }';
const NO_GIT = 'rm -rf .git';
const SUBMODULE = 'git -c protocol.file.allow=always submodule -q add ../origin.git lib && echo a >> lib/README.md';

function gated(setup = '', settings = {}) {
  const box = sandbox({ setup });
  box.settings({ 'stop-gate': { command: COMMAND, ...settings } });
  return box;
}

/** Plays one of the session's shell calls. `work` stands for what it does. */
async function play(box, command, work = () => box.sh(command), { to = sendInProcess, options = only, ...more } = {}) {
  const event = { ...bash(command), ...more };
  await to(box, event, options);
  work();
  await to(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, options);
}

async function turn(box, script) {
  await sendInProcess(box, prompt('Go.'), only);
  await play(box, script);
  return (await sendInProcess(box, stop(), only)).decision;
}

test.each([
  ['a new file', 'touch src/new.ts'],
  ['a file that was already modified', 'echo more >> src/app.ts'],
  ['a deletion', 'rm README.md'],
  ['a change that was committed', 'echo more >> README.md && git commit -qm More README.md'],
  ['a change in a submodule', 'echo b >> lib/README.md', SUBMODULE],
  ['a change before the first commit', 'echo more >> README.md', `${NO_GIT} && git init -q`],
  ['a change on a detached HEAD', 'echo more >> README.md', 'git switch -q --detach'],
  ['a change outside a repository', 'echo more >> src/app.ts', NO_GIT],
])('%s, made by a shell command, is gated', async (_, script, setup) => {
  expect(await turn(gated(setup), script)).toBe('deny');
});

test.each([
  ['only reads, in a tree that was dirty before', 'cat src/app.ts'],
  ['only stages', 'git add -A'],
  ['only writes what git ignores', 'cp README.md debug.log'],
  ['only reads, outside a repository', 'ls', NO_GIT],
])('a turn that %s is not', async (_, script, setup) => {
  expect(await turn(gated(setup), script)).toBe('pass');
});

test("the user's own edits between turns are not, but an interrupted turn's are", async () => {
  const box = gated();
  await turn(box, 'true');
  box.write('mine.ts', '');
  expect(await turn(box, 'true')).toBe('pass');
  await sendInProcess(box, prompt('Go.'), only);
  await play(box, 'touch theirs.ts');
  expect(await turn(box, 'true')).toBe('deny');
});

test.each([
  ['makes no call', undefined],
  ['only reads', 'cat README.md'],
  ['runs a program that changes nothing', 'node -v'],
  ['writes only outside the project', 'touch ../other/note'],
])('a session that %s is not held for the edits of others', async (_, command) => {
  const box = gated();
  await send(box, prompt('Go.'), alone);
  box.sh('echo earlier >> README.md && git commit -qm Earlier README.md');
  await sleep(50);
  if (command) await play(box, command, undefined, { to: send, options: alone });
  await sleep(50);
  box.write('later.ts', '');
  expect((await send(box, stop(), alone)).decision).toBe('pass');
});

test.each([
  ["a subagent's program", 'make', 'echo more >> README.md', { agent_id: 'helper' }],
  ['a program that removes', 'make', 'rm README.md'],
  ['a program that commits', 'make', 'echo more >> README.md && git commit -qm More README.md'],
  ['a program that reverts', 'make', 'git checkout -q src/app.ts'],
])('what %s changes is gated, by the script alone', async (_, command, work, more) => {
  const box = gated();
  await send(box, prompt('Go.'), alone);
  await play(box, command, () => box.sh(work), { to: send, options: alone, ...more });
  expect((await send(box, stop(), alone)).decision).toBe('deny');
});

test('a background command is held for what it changes after its call', async () => {
  const box = gated();
  await sendInProcess(box, prompt('Go.'), only);
  await play(box, 'make &', () => {});
  await sleep(50);
  box.write('made.ts', '');
  expect((await sendInProcess(box, stop(), only)).decision).toBe('deny');
});

test('in Claude Code, a session is not sent back for what another program edits meanwhile', async () => {
  const box = gated();
  const edit = () => sleep(50).then(() => box.write('theirs.ts', '') && 'Done.');
  const { requests } = await runClaude(box, [call('Bash', { command: 'node -v' }), edit]);
  expect(requests).toHaveLength(2);
});

test('the agent is given the output, and may finish once the command passes', async () => {
  const box = gated();
  await save(box, 'a.ts', 'x', alone);
  expect((await send(box, stop(), alone)).toAgent).toContain('failed (exit code 1):\nError: the cart is 2 short');
  box.write('fixed', '');
  expect((await send(box, again(), alone)).stdout).toBe('');
});

test('after three tries it gives up and tells the user, until a later turn changes files', async () => {
  const box = gated();
  await save(box, 'a.ts', 'x', alone);
  for (const event of [stop(), again(), again()]) expect((await send(box, event, alone)).decision).toBe('deny');
  const { decision, toUser } = await send(box, again(), alone);
  expect(decision).toBe('pass');
  expect(toUser).toMatch(/gave up after 3 tries.*\nError: the cart is 2 short/);
  expect([await turn(box, 'true'), await turn(box, 'touch b.ts')]).toEqual(['pass', 'deny']);
});

test('a timeout is no pass', async () => {
  const box = gated('', { command: 'sleep 100', timeoutSeconds: 0.2 });
  await save(box, 'a.ts', 'x', alone);
  expect((await send(box, stop(), alone)).toAgent).toContain('`sleep 100` timed out after 0.2 s');
});

test('in a worktree, the command runs there', async () => {
  const box = gated('git worktree add -q ../fix && touch fixed');
  await send(box, { ...prompt('Go.'), cwd: '../fix' }, alone);
  await play(box, 'touch a.ts', () => box.write('../fix/a.ts', ''), { cwd: '../fix' });
  expect((await send(box, stop({ cwd: '../fix/src' }), alone)).decision).toBe('deny');
});

test('where git is missing, a turn that has written is gated', async () => {
  const box = gated();
  const options = { ...alone, env: { PATH: box.home } };
  await send(box, prompt('Go.'), options);
  await play(box, 'make', () => box.write('src/made.ts', 'x'), { to: send, options });
  expect((await send(box, stop(), options)).decision).toBe('deny');
});

test('where the tries cannot be counted, the agent is not sent back for ever', async () => {
  const box = gated();
  box.write(box.state, 'a file where the folder should be');
  await send(box, prompt('Go.'), alone);
  await save(box, 'a.ts', 'x', alone);
  expect((await send(box, again(), alone)).decision).toBe('pass');
});

test("a project's command does not run before it is trusted", async () => {
  const box = sandbox();
  box.write('.claude/belay.json', JSON.stringify({ 'stop-gate': { command: 'touch ran' } }));
  await turn(box, 'touch a.ts');
  expect(box.exists('ran')).toBe(false);
});

test('in Claude Code, the model is sent back until the command passes', async () => {
  const box = gated();
  const { requests } = await runClaude(box, [
    call('Bash', { command: 'cp README.md COPY.md && git add COPY.md && git commit -qm Copy' }),
    'Done.',
    call('Bash', { command: 'touch fixed' }),
  ]);
  expect(JSON.stringify(requests[2].messages)).toContain('the cart is 2 short');
  expect(requests).toHaveLength(4);
});

test('in Claude Code, a model that never fixes it is let go, and the user is told', async () => {
  const box = gated();
  const { requests, output } = await runClaude(box, [call('Write', { file_path: box.path('a.ts'), content: 'x' })]);
  expect(requests).toHaveLength(5);
  expect(output).toContain('the stop gate gave up after 3 tries');
});
