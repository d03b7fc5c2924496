import { expect, test } from 'vitest';
import { alertOf } from '../../../../src/hooks/notify/alert.ts';
import { showOnDesktop } from '../../../../src/hooks/notify/desktop.ts';
import { sendTestAlert } from '../../../../src/hooks/notify/send.ts';
import { claudeCode } from '../../../../src/hosts/claude-code/host.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { endpoint, fakeProgram } from '../../../support/listeners.ts';
import { sandbox } from '../../../support/sandbox.ts';

const TEXT = `Renamed "$(x); -rf.ts" & it's done`;

async function shownBy(program, platform, env = {}) {
  const box = sandbox();
  const fake = fakeProgram(box, program, 'printf %s "$BELAY_MESSAGE" >"$HOME/message"');
  const place = placeOf(box.project, { ...box.env, ...fake.env, ...env });
  expect(await showOnDesktop(alertOf('done', TEXT, { place, host: claudeCode }), place, platform)).toBeUndefined();
  return { args: fake.calls()[0], variable: box.read(`${box.home}/message`) };
}

test('on macOS the text is an argument, and no part of the script', async () => {
  const { args } = await shownBy('osascript', 'darwin');
  expect(args.slice(-2)).toEqual(['Claude is done in shop', TEXT]);
  expect(args.slice(0, -2).join(' ')).not.toContain('Renamed');
});

test.each([
  ['Windows', 'win32', {}],
  ['WSL', 'linux', { WSL_DISTRO_NAME: 'Debian' }],
])('on %s the text is a variable, and no part of the script', async (_, platform, env) => {
  const { args, variable } = await shownBy('powershell.exe', platform, env);
  expect(variable).toBe(TEXT);
  expect(args.join(' ')).not.toContain('Renamed');
});

test('a test alert says how each channel fared', async () => {
  const box = sandbox();
  const server = await endpoint((response) => response.writeHead(500).end());
  expect(
    await sendTestAlert(
      { place: placeOf(box.project, box.env), host: claudeCode },
      { via: 'terminal', webhook: server.url },
    ),
  ).toEqual([
    { channel: 'terminal', sequence: expect.stringContaining('Belay works in shop') },
    { channel: 'webhook', fault: 'the server answered 500' },
  ]);
});
