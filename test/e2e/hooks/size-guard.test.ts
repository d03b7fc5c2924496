import { expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { save, send, stop } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const lines = (count, ending = '\n') => `A rule.${ending}`.repeat(count);
const alone = { script: 'size-guard' };

test.each(['CLAUDE.md', 'apps/api/AGENTS.md'])('warns both readers of a long %s', async (file) => {
  const { toAgent, toUser, decision } = await save(sandbox(), file, lines(340, '\r\n'), alone);
  expect(decision).toBe('pass');
  expect(toAgent).toContain(`${file} has grown to 340 lines`);
  expect(toUser).toContain('340 lines');
});

test.each([
  ['CLAUDE.md', 300],
  ['README.md', 900],
])('says nothing of %s with %i lines', async (file, count) => {
  expect((await save(sandbox(), file, lines(count), alone)).stdout).toBe('');
});

test('takes globs and limits from the settings', async () => {
  const box = sandbox();
  box.settings({ 'size-guard': { limits: { 'docs/*.md': 5 } } });
  expect((await save(box, 'docs/a.md', lines(6), alone)).toUser).toContain('past the limit of 5');
});

test('an edit inside the window is caught up at Stop, without sending the agent back', async () => {
  const box = sandbox();
  await save(box, 'CLAUDE.md', lines(10), alone);
  expect((await save(box, 'CLAUDE.md', lines(301), alone)).stdout).toBe('');
  expect(await send(box, stop(), alone)).toMatchObject({
    decision: 'pass',
    toUser: expect.stringContaining('301 lines'),
  });
});

test('in Claude Code, the file is written and the model and the user are warned', async () => {
  const box = sandbox();
  const { seen, output } = await runClaude(box, [
    call('Write', { file_path: box.path('AGENTS.md'), content: lines(340) }),
  ]);
  expect(box.read('AGENTS.md')).toBe(lines(340));
  expect(seen).toContain('AGENTS.md has grown to 340 lines');
  expect(output).toMatch(/ui_log.*AGENTS.md has grown to 340 lines/);
});
