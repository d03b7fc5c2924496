import { expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { bash, send, sendInProcess, start } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

const remoteTip = (box, branch) => box.sh(`git -C ../origin.git rev-parse ${branch}`);
const decisionOn = async (box, command) => (await sendInProcess(box, bash(command), { only: ['push-guard'] })).decision;

test('alone, it tells the agent what to do instead, and the user the way out', async () => {
  const { decision, toAgent, toUser } = await send(sandbox(), bash('git push origin main'), { script: 'push-guard' });
  expect(decision).toBe('deny');
  expect(toAgent).toMatch(/^This would push to main, a protected branch, on origin\. Push a branch of your own/);
  expect(toUser).toMatch(/\/belay:allow \w{8}/);
});

test.each([
  [{ branches: ['release/*'] }, 'release/2/hotfix', 'deny'],
  [{ branches: ['release/*'] }, 'release/$VERSION', 'ask'],
  [{ branches: ['release/*'] }, 'fix/$TICKET', 'pass'],
  [{ branches: ['release/*'] }, 'master', 'pass'],
  [{ branches: ['release/*'] }, 'main', 'deny'],
  [{ branches: ['refs/heads/stable '] }, 'stable', 'deny'],
  [{ branches: [], defaultBranch: false }, 'main', 'pass'],
])('with %j, a push to %s gets %s', async (settings, branch, expected) => {
  const box = sandbox();
  box.settings({ 'push-guard': settings });
  expect(await decisionOn(box, `git push origin "HEAD:${branch}"`)).toBe(expected);
});

test('a tag is no branch, even where its name fits a protected glob', async () => {
  const box = sandbox({ setup: 'git tag release/1.0' });
  box.settings({ 'push-guard': { branches: ['release/*'] } });
  expect(await decisionOn(box, 'git push origin release/1.0')).toBe('pass');
});

test('a project that protects fewer branches is announced', async () => {
  const box = sandbox();
  box.write('.claude/belay.json', JSON.stringify({ 'push-guard': { branches: ['main'] } }));
  expect((await sendInProcess(box, start())).toUser).toContain('push-guard.branches');
});

test('in Claude Code, main stays where it is and the topic branch is pushed', async () => {
  const box = sandbox();
  const before = remoteTip(box, 'main');
  const { results } = await runClaude(box, [
    call('Bash', { command: 'git push origin HEAD:main' }),
    call('Bash', { command: 'git push -u origin HEAD' }),
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([true, false]);
  expect(results[0].text).toContain('push-guard/protected-branch');
  expect(remoteTip(box, 'main')).toBe(before);
  expect(remoteTip(box, 'feature')).toBe(box.sh('git rev-parse HEAD'));
});

test('the way out that the user is shown lets that push through, and no worse one', async () => {
  const box = sandbox();
  const allowAsTold = async (command) => {
    const { toUser } = await sendInProcess(box, bash(command), { only: ['push-guard'] });
    await belay(box, /\/belay:(allow \w+)/.exec(toUser)[1]);
  };
  await allowAsTold('git push origin main');
  expect(await decisionOn(box, 'git push origin main')).toBe('pass');
  expect(await decisionOn(box, 'git push --force-with-lease origin main')).toBe('deny');
  await allowAsTold('git push --force-with-lease origin main:main');
  expect(await decisionOn(box, 'git push --force-with-lease origin main:main')).toBe('pass');
  expect(await decisionOn(box, 'gh pr merge 7')).toBe('ask');
});
