import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { after, bash, sendInProcess } from '../../support/events.ts';
import { randomRun } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

const PADDING = '# a comment\n'.repeat(200_000);

test('the values of an env file of over 2 MB are hidden', async () => {
  const box = sandbox();
  const value = randomRun('alnum', 24);
  box.write('.env', `${PADDING}SIGNING_SECRET=${value}\n`);
  const event = after('Bash', { command: 'npm start' }, { stdout: `Started with ${value}`, stderr: '' });
  const reply = JSON.stringify((await sendInProcess(box, event, { only: ['redact'] })).reply);
  expect(reply).toContain('Started with');
  expect(reply).not.toContain(value);
});

test.each([
  ['Update File: data.csv\n@@\n-a\n+b', 'pass'],
  ['Add File: data.csv\n+b', 'ask'],
])('a patch to a file that is too large for undo (%#)', async (change, expected) => {
  const box = sandbox();
  truncateSync(box.write('data.csv', 'a\n'), 201 * 2 ** 20);
  const command = `apply_patch <<'E'\n*** Begin Patch\n*** ${change}\n*** End Patch\nE`;
  expect((await sendInProcess(box, bash(command), { only: ['undo'] })).decision).toBe(expected);
});
