import { expect, test } from 'vitest';
import { bash, sendInProcess } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();

async function decisionWith(folders, command, pid = '7') {
  const env = { CLAUDE_PID: '7', BELAY_ADDED_FOLDERS: `${pid}:${JSON.stringify(folders)}` };
  return (await sendInProcess(box, bash(command), { env, only: ['bash-guard', 'env-guard'] })).decision;
}

test.each([
  [['~/Documents'], 'rm ~/Documents/taxes.txt', 'pass'],
  [['~'], 'rm ~/Documents/taxes.txt', 'ask'],
  [['/'], 'rm ~/Documents/taxes.txt', 'ask'],
  [['~/.ssh'], 'tar cf - ~/.ssh', 'deny'],
  [['/tmp'], 'rm -rf /tmp/*', 'pass'],
  [['dist'], 'rm -rf dist', 'pass'],
])('with %j added, %s: %s', async (folders, command, decision) => {
  expect(await decisionWith(folders, command)).toBe(decision);
});

test('a Claude Code that another one started does not take over its folders', async () => {
  expect(await decisionWith(['~/Documents'], 'rm ~/Documents/taxes.txt', '6')).toBe('ask');
});
