import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { eventually } from '../../../support/listeners.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';
import { hasTmux, openTerminal } from '../../../support/terminal.ts';

describe.skipIf(!hasTmux)('on a terminal', () => {
  test('/belay:allow offers the latest stops, and asks for how long', async () => {
    const box = sandbox();
    const calls = ['cat .env', 'git push origin HEAD:main'].map((command) => call('Bash', { command }));
    const { shows, submit, type } = await openTerminal(box, [...calls, 'Both were stopped.']);
    // A dialog ignores the keys that come just after it has opened.
    const choose = async (index) => {
      for (const key of [...Array(index).fill('Down'), 'Enter']) await pause(1000).then(() => type(key));
    };
    await shows('❯');
    await submit('Go');
    await shows('Both were stopped.');
    await submit('/belay:allow');
    await shows('1. ordinary pushes to main on origin');
    await shows('2. this use of .env');
    await choose(0);
    await shows('3. Always');
    await choose(2);
    await shows('Allowed always: push-guard/protected-branch');
    expect((await belay(box, 'allow --list')).lines.filter((line) => /^\w{8} +always /.test(line))).toHaveLength(1);
  });

  test('the status line shows what is off and unattended mode, until they end', async () => {
    const box = sandbox();
    box.write('.claude/hooks/disabled', 'push-guard\n');
    const { screen, shows, submit } = await openTerminal(box, []);
    await shows('off: push-guard');
    await submit('/belay:unattended');
    await shows('off: push-guard; unattended');
    await submit('/belay:on');
    await eventually(() => expect(screen()).toMatch(/belay: unattended/i));
    expect(screen()).not.toContain('off: push-guard; unattended');
  });

  test.each([
    ['iterm2', false],
    ['auto', true],
  ])("on macOS, with Claude Code's alerts set to %s, osascript is used too: %s", async (channel, usesOsascript) => {
    const box = sandbox();
    const log = (name) => join(box.home, name);
    box.write(log('bin/osascript'), `#!/bin/sh\necho "$@" >>${log('osascript.log')}\n`, { mode: 0o755 });
    box.env.PATH = `${log('bin')}:${box.env.PATH}`;
    box.env.NODE_OPTIONS = `--require "${join(ROOT, 'test/support/mac/darwin.cjs')}"`;
    const hooks = { Notification: [{ hooks: [{ type: 'command', command: `cat >>${log('sent.log')}` }] }] };
    box.write(log('.claude/settings.json'), JSON.stringify({ preferredNotifChannel: channel, hooks }));
    const { shows, submit } = await openTerminal(box, ['All finished.']);
    await shows('❯');
    await submit('Go');
    await eventually(() =>
      expect(JSON.parse(box.read(log('sent.log')))).toMatchObject({
        message: expect.stringContaining('All finished.'),
      }),
    );
    await submit('/belay:allow');
    await shows('Nothing is allowed');
    expect(box.exists(log('osascript.log'))).toBe(usesOsascript);
  });
});

test('where no dialog can be shown, /belay:allow lists the latest stops and allows none', async () => {
  const box = sandbox();
  const { output } = await runClaude(box, [call('Bash', { command: 'cat .env' })], {
    prompts: ['Go.', '/belay:allow'],
  });
  expect(output).toContain('Stopped lately');
  expect(output).toContain('Nothing is allowed');
});
