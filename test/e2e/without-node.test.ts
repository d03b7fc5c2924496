import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, runClaude } from '../support/claude.ts';
import { sandbox, scratch } from '../support/sandbox.ts';

function writeWithoutNode(box, options) {
  const bin = scratch();
  for (const tool of ['sh', 'bash', 'git']) symlinkSync(box.sh(`command -v ${tool}`).trim(), join(bin, tool));
  const write = call('Write', { file_path: join(options?.cwd ?? box.project, 'note.txt'), content: 'Hello.\n' });
  return runClaude(box, [write], { env: { PATH: bin }, ...options });
}

test.each([
  ['no switch', ''],
  ['a switch that names one hook', 'mkdir -p .claude/hooks && echo format > .claude/hooks/disabled'],
])('with %s, calls are stopped and only the user is told the way out', async (_, setup) => {
  const box = sandbox({ setup });
  const { results, seen, output } = await writeWithoutNode(box);
  expect(box.exists('note.txt')).toBe(false);
  expect(results[0].text).toContain('node is not on the PATH');
  expect(seen).not.toContain('hooks/disabled');
  expect(output).toContain('touch .claude/hooks/disabled');
});

test.each([
  ['the project', 'mkdir -p .claude/hooks && touch .claude/hooks/disabled', '.'],
  ['the home folder', 'mkdir -p ~/.claude/hooks && echo > ~/.claude/hooks/disabled', '.'],
  [
    "a worktree's project",
    'git worktree add -q ../side && mkdir -p .claude/hooks && touch .claude/hooks/disabled',
    '../side',
  ],
])('an empty switch file in %s lets calls through', async (_, setup, folder) => {
  const box = sandbox({ setup });
  await writeWithoutNode(box, { cwd: box.path(folder) });
  expect(box.read(`${folder}/note.txt`)).toBe('Hello.\n');
});
