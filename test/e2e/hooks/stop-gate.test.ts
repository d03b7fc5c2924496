import { expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { prompt, save, send, sendInProcess, stop } from '../../support/events.ts';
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

async function turn(box, script) {
  await sendInProcess(box, prompt('Go.'), only);
  box.sh(script);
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
  ['only writes what git ignores', 'echo more >> debug.log'],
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
  box.write('theirs.ts', '');
  expect(await turn(box, 'true')).toBe('deny');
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
  box.write('../fix/a.ts', '');
  expect((await send(box, stop({ cwd: '../fix/src' }), alone)).decision).toBe('deny');
});

test('where git is missing, every turn is gated', async () => {
  const box = gated();
  const options = { ...alone, env: { PATH: box.home } };
  await send(box, prompt('Go.'), options);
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
