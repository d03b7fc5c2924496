import { expect, test } from 'vitest';
import { runClaude } from '../../support/claude.ts';
import { belay } from '../../support/cli.ts';
import { sandbox } from '../../support/sandbox.ts';

const RESTART = 'Restart Claude Code if it is running';

test('new and doctor ask for a restart until a session has begun with the new settings file', async () => {
  const box = sandbox();
  await runClaude(box, ['Hello.']);
  for (const args of ['new first', 'new second', 'doctor']) expect((await belay(box, args)).stdout).toContain(RESTART);
  await runClaude(box, ['Hello.']);
  for (const args of ['new third', 'doctor']) expect((await belay(box, args)).stdout).not.toContain(RESTART);
});

test('a settings file that was there needs no restart', async () => {
  const box = sandbox();
  box.write('.claude/settings.json', '{}');
  expect((await belay(box, 'new first')).stdout).not.toContain(RESTART);
});
