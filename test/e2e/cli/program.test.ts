import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { belay } from '../../support/cli.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();
const COMMANDS = 'doctor explain log stats replay off on allow budget init config trust new'.split(' ');

test('every command is listed, and has help of its own', async () => {
  const { stdout } = await belay(box, '--help');
  for (const command of COMMANDS) {
    expect(stdout).toContain(`\n  ${command} `);
    expect(await belay(box, [command, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Usage: belay ${command}`),
    });
  }
  expect((await belay(box, '--version')).stdout).toBe(`${version}\n`);
});

test.each([
  ['docter', 'Did you mean doctor?'],
  ['log --since 2027-02-30', 'Write it as'],
  ['log --since yesterdayish', 'Write it as'],
  ['log -n 0', 'whole number'],
  ['log --verdict denied', 'The verdicts are'],
  ['new x python', 'guard, after-edit, stop'],
  ['explain git push', 'Put a command in quotes'],
  ['budget rest', 'too many arguments'],
])('refuses "%s" with exit code 2', async (args, message) => {
  expect(await belay(box, args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('an error in the state folder points to doctor', async () => {
  const broken = sandbox();
  broken.write(broken.state, '');
  expect((await belay(broken, 'undo')).stderr).toMatch(/^error: .*\n.*doctor" checks/);
});
