import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { belay } from '../../support/cli.ts';
import { bash, send } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const SWITCH = '.claude/hooks/disabled';
const push = async (box) => (await send(box, bash('git push origin main'))).decision;

test('off and on take effect at once, and leave nothing for git', async () => {
  const box = sandbox();
  const status = box.sh('git status --porcelain');
  expect((await belay(box, 'off', { cwd: 'src' })).stdout).toContain('every hook');
  expect(box.read(SWITCH)).toBe('');
  expect(box.sh('git status --porcelain')).toBe(status);
  expect(await push(box)).toBe('pass');
  expect(await belay(box, 'on')).toMatchObject({ code: 0, stdout: 'Nothing is switched off.\n' });
  expect(box.exists(SWITCH)).toBe(false);
  expect(await push(box)).toBe('deny');
});

test.each(['push-gaurd', 'push-guard/nothing', '', '#', '../x'])('off refuses the name "%s"', async (name) => {
  const box = sandbox();
  expect(await belay(box, ['off', name])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not a hook or rule'),
  });
  expect(box.exists(SWITCH)).toBe(false);
});

test('a named off leaves everything off that was', async () => {
  const box = sandbox();
  box.write(SWITCH, '');
  expect((await belay(box, 'off audit')).stdout).toContain('every hook');
  expect(box.read(SWITCH)).toBe('');
});

test('comments and line endings stay, and the last name takes the file with it', async () => {
  const box = sandbox();
  box.write(SWITCH, Buffer.from('\ufeff# Mine\r\nAudit # too noisy\r\n', 'utf16le'));
  await belay(box, 'off Notify,audit');
  expect(box.read(SWITCH)).toBe('# Mine\r\nAudit # too noisy\r\nnotify\r\n');
  await belay(box, 'on notify');
  expect(box.read(SWITCH)).toBe('# Mine\r\nAudit # too noisy\r\n');
  await belay(box, 'on audit');
  expect(box.exists(SWITCH)).toBe(false);
});

test("on NAME while all is off turns on that hook alone, and not the user's own", async () => {
  const box = sandbox();
  await belay(box, 'new mine');
  await belay(box, 'off');
  expect((await belay(box, 'on push-guard')).code).toBe(0);
  const others = hooks.map(({ name }) => name).filter((name) => name !== 'push-guard');
  expect(box.read(SWITCH).trim().split('\n').sort()).toEqual([...others, 'mine'].sort());
  expect(await push(box)).toBe('deny');
});

test('on says what still holds a hook off, and exits with 1', async () => {
  const box = sandbox();
  box.settings({ notify: false });
  await belay(box, 'off audit --global');
  const { stdout, code } = await belay(box, 'on audit');
  expect(code).toBe(1);
  expect(stdout).toContain('Turned off by ~/.claude/hooks/disabled: audit. Run "belay on --global".');
  expect(stdout).toContain('Turned off by ~/.claude/belay.json: notify.');
  expect((await belay(box, 'on audit --global')).code).toBe(0);
});

test('on takes out a misspelt name', async () => {
  const box = sandbox();
  box.write(SWITCH, 'audti, notify\n');
  await belay(box, 'on audti');
  expect(box.read(SWITCH)).toBe('notify\n');
});

test('in a worktree, the switch is that of the project', async () => {
  const box = sandbox({ setup: 'git worktree add -q ../shop-fix -b fix' });
  await belay(box, 'off audit', { cwd: '../shop-fix' });
  expect(box.read(SWITCH)).toBe('audit\n');
});

test('in the home folder, off does not become global unasked', async () => {
  const box = sandbox();
  expect((await belay(box, 'off', { cwd: box.home })).code).toBe(2);
  await belay(box, 'off', { cwd: join(box.home, 'Documents') });
  expect(box.exists(join(box.home, SWITCH))).toBe(false);
});

test('off does not empty a file that the switch links to', async () => {
  const box = sandbox({ setup: 'mkdir .claude/hooks && ln -s ~/.bashrc .claude/hooks/disabled' });
  await belay(box, 'off');
  expect(box.read(join(box.home, '.bashrc'))).toBe('# placeholder\n');
  expect(box.read(SWITCH)).toBe('');
});
