import { describe, expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { sandbox } from '../../../support/sandbox.ts';

const setup = `for name in flag setting unlisted; do
  mkdir -p ../$name/dist ../$name/notes; echo built > ../$name/dist/a.js; echo work > ../$name/notes/a.md
done
printf 'import glob, os\\nfor name in glob.glob("notes/*.m" + "d"): os.truncate(name, 0)\\n' > ../flag/tidy.py`;

const shell = (command) => call('Bash', { command });

test('the module tells the command hooks of a folder that they could not find themselves', async () => {
  const box = sandbox({ setup });
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'echo "$BELAY_ADDED_FOLDERS" > seen' }] }] };
  const settings = JSON.stringify({ hooks, permissions: { additionalDirectories: ['../setting'] } });
  await runClaude(box, [shell('rm -rf ../setting/dist')], { args: ['--settings', settings] });
  expect(box.exists('../setting/dist')).toBe(false);
  expect(box.read('seen')).toContain(JSON.stringify([box.path('../setting')]));
});

describe.each([
  ['by worker', CLAUDE],
  ['by script', CLAUDE_WITHOUT_MODULES],
])('%s', (_, program) => {
  test("the values of an added folder's env file are hidden", async () => {
    const box = sandbox({ setup });
    const value = ['Wq73', 'nBx1Rr5K', 'cM8d'].join('');
    box.write('../flag/.env', `DB_PASSWORD=${value}\n`);
    box.write('status.txt', `connected with ${value}\n`);
    const { results } = await runClaude(box, [shell('cat status.txt')], { program, args: ['--add-dir', '../flag'] });
    expect(results[0].text).toMatch(/^connected with .*belay-redacted:DB_PASSWORD/);
  });

  test('added folders are part of the project, for the guards and for undo', async () => {
    const box = sandbox({ setup });
    box.write(
      '.claude/settings.local.json',
      JSON.stringify({ permissions: { additionalDirectories: ['../setting'] } }),
    );
    const removals = ['flag/dist', 'setting/dist', 'unlisted/dist', 'setting/notes', 'setting'];
    const calls = [...removals.map((path) => `rm -rf ../${path}`), '(cd ../flag && python3 tidy.py)'].map(shell);
    const { results } = await runClaude(box, calls, { program, args: ['--add-dir', '../flag'] });
    expect(results.map(({ text }) => /Belay: bash-guard\/([\w-]+)/.exec(text)?.[1])).toEqual([
      undefined,
      undefined,
      'remove-outside',
      'remove-work',
      'remove-vital',
      undefined,
    ]);
    expect([box.exists('../flag/dist'), box.exists('../setting/dist')]).toEqual([false, false]);
    expect(box.read('../flag/notes/a.md')).toBe('');
    expect(await belay(box, 'undo', { cwd: '../flag' })).toMatchObject({ code: 0 });
    expect(box.read('../flag/notes/a.md')).toBe('work\n');
  });
});
