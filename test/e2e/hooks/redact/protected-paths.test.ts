import { describe, expect, test } from 'vitest';
import { after, send } from '../../../support/events.ts';
import { randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

const password = randomRun('alnum', 18);
const printed = after(
  'Bash',
  { command: 'node src/connect.js' },
  { stdout: `connecting with ${password}`, stderr: '' },
);

describe.each([
  ['every hook', 'belay', true],
  ['env-guard switched off', 'belay', false],
  ['the redact script alone', 'redact', true],
])('with %s', (_, script, enabled) => {
  test('a value from a file in env-guard.protectedPaths is hidden', async () => {
    const box = sandbox();
    box.write('config/live.yaml', `database:\n  password: ${password}\n`);
    const unprotected = await send(box, { ...printed, session_id: 'earlier' }, { script });
    expect(unprotected.stdout).toBe('');
    box.settings({ 'env-guard': { enabled, protectedPaths: ['config/live.yaml'] } });
    const { reply } = await send(box, printed, { script });
    expect(reply.hookSpecificOutput.updatedToolOutput.stdout).toMatch(/^connecting with \[belay-redacted:/);
  });
});
