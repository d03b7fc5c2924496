import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../support/claude.ts';
import { belay } from '../../support/cli.ts';
import { sandbox } from '../../support/sandbox.ts';
import { treeOf } from '../../support/undo.ts';

const shell = (command, more) => call('Bash', { command, ...more });

describe.each([
  ['by worker', CLAUDE],
  ['by script', CLAUDE_WITHOUT_MODULES],
])('%s', (_, program) => {
  test('the end of a background command begins no new turn', async () => {
    const box = sandbox({ setup: 'echo one > a.md; echo two > b.md' });
    const start = treeOf(box.project);
    const turns = [
      shell('rm a.md'),
      shell('sleep 0.2; touch ../ended', { run_in_background: true }),
      async () => {
        while (!box.exists('../ended')) await pause(50);
        return pause(1000, shell('true'));
      },
      shell('rm b.md'),
    ];
    const { seen, output } = await runClaude(box, turns, { program });
    expect(seen).toContain('<task-notification>');
    expect(output).toMatch(/removed a\.md(,| and) b\.md/);
    expect(await belay(box, 'undo --turn')).toMatchObject({ code: 0 });
    expect(treeOf(box.project)).toEqual(start);
  });

  test("a Write that the user's own hook reformats is undone", async () => {
    const box = sandbox();
    const hook = { type: 'command', command: `sleep 1; sed -i 's/=/ = /; s/$/;/' '${box.path('src/new.ts')}'` };
    const hooks = { PostToolUse: [{ matcher: 'Write', hooks: [hook] }] };
    box.write('../../.claude/settings.json', JSON.stringify({ hooks }));
    await runClaude(box, [call('Write', { file_path: box.path('src/new.ts'), content: 'let a=1\n' })], { program });
    expect(box.read('src/new.ts')).toBe('let a = 1;\n');
    expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
    expect(box.exists('src/new.ts')).toBe(false);
  });
});
