import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { after, bash, batch, eventText, prompt, send } from '../../../support/events.ts';
import { githubToken, randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { startWorker } from '../../../support/worker.ts';

function workerIn(box) {
  const { ask, close } = startWorker(box);
  onTestFinished(close);
  return (event) => ask(eventText(box, event));
}

const decisionOf = (reply) => reply?.hookSpecificOutput?.permissionDecision ?? 'pass';

test('the worker answers as the script does', async () => {
  const box = sandbox();
  const everyTime = { debounceSeconds: 0 };
  box.settings({ 'env-guard': everyTime, 'push-guard': everyTime, 'bash-guard': everyTime });
  const ask = workerIn(box);
  for (const command of ['cat .env', 'git push origin main', 'git checkout .']) {
    expect(await ask(bash(command))).toEqual((await send(box, bash(command))).reply);
  }
});

test('it sees a changed switch, settings or branch at once', async () => {
  const box = sandbox();
  const ask = workerIn(box);
  const decisions = [];
  for (const change of [
    'true',
    'git switch -q main',
    'mkdir .claude/hooks && touch .claude/hooks/disabled',
    'rm .claude/hooks/disabled',
    `echo '{"push-guard": false}' > .claude/belay.json`,
  ]) {
    box.sh(change);
    decisions.push(decisionOf(await ask(bash('git push'))));
  }
  expect(decisions).toEqual(['pass', 'deny', 'pass', 'deny', 'pass']);
});

test('it sees a changed or new env file at once, also in a folder that had long been still', async () => {
  const box = sandbox();
  const ask = workerIn(box);
  const values = ['a', 'b'].map((seed) => randomRun('alnum', 24, seed));
  const shown = async () =>
    (await ask(after('Bash', { command: 'ls' }, { stdout: values.join(' ') })))?.hookSpecificOutput.updatedToolOutput
      .stdout;
  await sleep(2100);
  expect(await shown()).toBeUndefined();
  box.write('.env', `FIRST=${values[0]}\n`);
  box.write('docs/.env', `SECOND=${values[1]}\n`);
  expect(await shown()).toBe('[belay-redacted:FIRST] [belay-redacted:SECOND]');
});

test('slow work holds up no verdict', async () => {
  const box = sandbox();
  box.settings({
    check: { commands: [{ command: 'touch began; until [ -e go ]; do sleep 0.05; done; echo wrong; false' }] },
  });
  const ask = workerIn(box);
  await ask(after('Write', { file_path: box.write('a.ts', ''), content: '' }));
  const slow = ask(batch());
  await expect.poll(() => box.exists('began'), { timeout: 30_000 }).toBe(true);
  expect(decisionOf(await ask(bash('cat .env')))).toBe('deny');
  box.write('go', '');
  expect((await slow).hookSpecificOutput.additionalContext).toContain('wrong');
});

test('text survives being sent in pieces, wherever a piece ends', async () => {
  const ask = workerIn(sandbox());
  for (const lead of ['', 'x']) {
    const text = lead + '😀'.repeat(700_000);
    const reply = await ask(after('Bash', { command: 'cat notes' }, { stdout: `${text} ${githubToken()}` }));
    expect(reply.hookSpecificOutput.updatedToolOutput.stdout.startsWith(`${text} [`)).toBe(true);
  }
});

test('a call that the script takes over is neither logged nor counted twice', async () => {
  const box = sandbox();
  box.settings({ budget: { session: 2 } });
  const [first, second, third] = [bash('ls'), bash('pwd'), bash('date')];
  const takingOver = { env: { CLAUDE_PID: '7', BELAY_WORKER: '7:none' } };
  await workerIn(box)(first);
  const decisions = [];
  for (const event of [first, second, third]) decisions.push((await send(box, event, takingOver)).decision);
  expect(decisions).toEqual(['pass', 'pass', 'deny']);
  expect(box.journal('log').map(({ command }) => command)).toEqual(['ls', 'pwd', 'date']);
});

test('once it is idle, the worker takes the snapshot that a prompt has not waited for', async () => {
  const box = sandbox();
  await workerIn(box)(prompt('Go.'));
  const files = () => box.sh(`find '${box.state}/undo' -name snapshot.json -o -name recheck`);
  await expect.poll(files, { timeout: 20_000 }).toMatch(/^\S+snapshot\.json\n$/);
});
