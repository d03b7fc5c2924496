import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { respond } from '../../../src/core/runtime/respond.ts';
import { claudeCode } from '../../../src/hosts/claude-code/host.ts';
import { workspace } from '../../../src/workspace/index.ts';
import { after, eventText, sendInProcess } from '../../support/events.ts';
import { randomRun } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

const token = randomRun('alnum', 32, 'session');
const printed = (command) => after('Bash', { command }, { stdout: `{"access_token": "${token}"}`, stderr: '' });

test.each([
  ['curl -s localhost:3000/login http://127.0.0.1:4000/login', 'left'],
  ['curl -s localhost:3000/health https://api.example.com/login', 'hidden'],
  ['curl -s https://api.example.com/login; curl -s http://localhost:3000/health', 'hidden'],
  ['ssh shop curl -s localhost:3000/login', 'hidden'],
  ['docker exec api curl -s localhost:3000/login', 'hidden'],
])('a token in the output of `%s` is %s', async (command, expected) => {
  const { reply } = await sendInProcess(sandbox(), printed(command), { only: ['redact'] });
  const shown = reply.hookSpecificOutput?.updatedToolOutput.stdout ?? token;
  expect(shown.includes(token) ? 'left' : 'hidden').toBe(expected);
});

test('an output that cannot be read ends the turn, since its replacement may not fit the tool', async () => {
  const box = sandbox();
  const { reply } = await respond(
    { hooks: hooks.filter(({ name }) => name === 'redact'), hosts: [claudeCode], workspace },
    {
      read: () => eventText(box, printed('make')).slice(0, -20),
      wiredTo: 'PostToolUse',
      env: box.env,
      transport: 'script',
    },
  );
  expect(reply).toMatchObject({ continue: false, stopReason: expect.stringContaining('Belay ended the turn') });
  expect(JSON.stringify(reply)).not.toContain(token);
});
