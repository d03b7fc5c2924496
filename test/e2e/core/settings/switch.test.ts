import { expect, test } from 'vitest';
import { bash, send, sendInProcess, start } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

const SWITCH = '.claude/hooks/disabled';
const push = 'git push origin HEAD:main';

async function decisions(box, options) {
  const answers = await Promise.all([push, 'cat .env'].map((command) => send(box, bash(command), options)));
  return answers.map(({ decision }) => decision);
}

test.each([
  ['empty', ''],
  ['a blank line', '\r\n'],
  ["PowerShell's empty file", Buffer.from('\ufeff\r\n', 'utf16le')],
])('a switch file that is %s turns everything off', async (_, content) => {
  const box = sandbox();
  box.write(SWITCH, content);
  expect(await decisions(box)).toEqual(['pass', 'pass']);
  expect((await send(box, start())).toUser).toBe(`Belay: every hook switched off by ${SWITCH}.`);
  expect([...box.journal('log'), ...box.journal('telemetry')]).toEqual([]);
});

test.each([
  ['plainly', 'push-guard\n'],
  ['in other letter case, among spaces and blank lines', '\n  Push-Guard  \r\n\r\n'],
  ['after a BOM', '\ufeffpush-guard'],
  ['by PowerShell', Buffer.from('\ufeffpush-guard\r\n', 'utf16le')],
  ["by cmd's echo", '"push-guard" \r\n'],
  ['with a comment and a neighbour', 'format, push-guard # I work alone\n'],
])('a hook named %s is the only guard turned off', async (_, content) => {
  const box = sandbox();
  box.write(SWITCH, content);
  expect(await decisions(box)).toEqual(['pass', 'deny']);
});

test('a line can name one rule', async () => {
  const box = sandbox();
  box.write(SWITCH, 'bash-guard/discard-changes\n');
  expect((await send(box, bash('git checkout .'))).decision).toBe('pass');
  expect((await send(box, bash('git clean -fd'))).decision).toBe('ask');
});

test.each(['push-gaurd', 'push-guard/nothing', 'constructor'])(
  'the unknown name %s turns nothing off, and is reported',
  async (name) => {
    const box = sandbox();
    box.write(SWITCH, name);
    expect(await send(box, bash(push))).toMatchObject({
      decision: 'deny',
      toUser: expect.stringContaining(`"${name}" is not a hook`),
    });
    expect((await send(box, start())).toUser).toContain(`"${name}" is not a hook`);
  },
);

test('a file whose names are all commented out turns nothing off', async () => {
  const box = sandbox();
  box.write(SWITCH, '# push-guard\n');
  expect(await decisions(box)).toEqual(['deny', 'deny']);
});

test("the home folder's switch counts, wherever CLAUDE_CONFIG_DIR puts it", async () => {
  const box = sandbox();
  box.write(`${box.home}/${SWITCH}`, 'push-guard');
  box.write(`${box.home}/elsewhere/hooks/disabled`, 'env-guard');
  expect(await decisions(box)).toEqual(['pass', 'deny']);
  expect(await decisions(box, { env: { CLAUDE_CONFIG_DIR: `${box.home}/elsewhere` } })).toEqual(['deny', 'pass']);
});

test.each([
  ['a worktree', '../side'],
  ['a subfolder', 'src'],
])("the project's switch holds for a session that starts in %s", async (_, folder) => {
  const box = sandbox({ setup: 'git worktree add -q ../side' });
  box.write(SWITCH, 'push-guard');
  const env = { CLAUDE_PROJECT_DIR: box.path(folder) };
  expect((await sendInProcess(box, { ...bash(push), cwd: folder }, { env })).decision).toBe('pass');
});

test.each(['mkfifo', 'mkdir', 'ln -s disabled', 'ln -s /dev/zero'])('"%s" in its place is no switch', async (make) => {
  const box = sandbox({ setup: `mkdir -p .claude/hooks && ${make} ${SWITCH}` });
  expect(await decisions(box)).toEqual(['deny', 'deny']);
});
