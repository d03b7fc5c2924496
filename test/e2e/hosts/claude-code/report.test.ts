import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { fakeProgram } from '../../../support/listeners.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const bash = (command, more) => call('Bash', { command, ...more });
const hookOf = (command) => ({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } });

async function logOf(box, ...args) {
  const { stdout } = await belay(box, ['log', '--json', ...args]);
  return stdout.split('\n').filter(Boolean).map(JSON.parse);
}

describe.each([
  ['the worker', CLAUDE],
  ['the script', CLAUDE_WITHOUT_MODULES],
])('by %s', (_, program) => {
  test('the report names what was stopped, failed and left, beside a server that still runs', async () => {
    const box = sandbox();
    const desktop = fakeProgram(box, 'notify-send');
    const turns = [
      bash('git push origin HEAD:main'),
      bash('npm run --silent lint'),
      bash('echo more >> README.md && git commit -qm More README.md'),
      bash('sleep 8', { run_in_background: true }),
      'It is up.',
    ];
    const { output } = await runClaude(box, turns, { program, env: desktop.env });
    const summary = '1 file changed, 1 commit (not pushed), 1 call stopped, 2 uncommitted files.';
    expect(output).toContain(summary);
    expect(desktop.calls()[0][1]).toBe(
      `It is up. | Failed when last run: \`npm run --silent lint\`. ${summary} Still running: \`sleep 8\`.`,
    );
  });

  test("the log finds what became of a file, and shows a team's own verdict", async () => {
    const box = sandbox({ setup: 'mkdir -p .claude/hooks' });
    box.settings({ 'bash-guard': false });
    copyFileSync(join(ROOT, 'dist/runtime.cjs'), box.path('.claude/hooks/belay-runtime.cjs'));
    const rule = `{ id: 'no-uname', action: 'deny', reason: 'r', instead: 'Do not.', examples: { stops: [], passes: [] },
      match: (effect) => (effect.program === 'uname' ? 'This names the system' : undefined) }`;
    box.write('.claude/hooks/team.mjs', `export default { name: 'team', summary: '', rules: [${rule}] };`);
    const line = 'node "$CLAUDE_PROJECT_DIR/.claude/hooks/belay-runtime.cjs" PreToolUse team --guard';
    box.write('.claude/settings.json', JSON.stringify(hookOf(line)));
    box.write('gen.cjs', "const name = ['draft', 'md'].join('.'); require('fs')[process.argv[2]](name, 'x');");
    const onFile = [
      'echo a > draft.md',
      'rm *t.md',
      'node gen.cjs writeFileSync',
      'mkdir notes && mv draft.md notes/',
      'rm -r notes',
    ];
    await runClaude(
      box,
      [...onFile, 'touch other.md', 'uname'].map((command) => bash(command)),
      { program },
    );
    const entries = await logOf(box, '--file', 'draft.md');
    expect(entries.map(({ command }) => command)).toEqual(['echo [content] > draft.md', ...onFile.slice(1)]);
    expect(entries.at(-1).changed).toEqual(['removed notes/draft.md']);
    expect(await logOf(box, '--verdict', 'deny')).toMatchObject([{ command: 'uname', rule: 'team/no-uname' }]);
    expect(await logOf(box)).toHaveLength(7);
  });
});

test('the report names a stash that undo holds, and masks a key in a stopped command', async () => {
  const box = sandbox();
  const desktop = fakeProgram(box, 'notify-send');
  const token = githubToken();
  const commands = [
    'echo new > own.txt',
    'git stash -qu -- own.txt',
    'git stash drop',
    `git push origin HEAD:main # ${token}`,
  ];
  await runClaude(
    box,
    commands.map((command) => bash(command)),
    { env: desktop.env },
  );
  const [[, alert]] = desktop.calls();
  expect(alert).toMatch(/Undo has saved the dropped stash \w{7}\. 1 call stopped/);
  const { stdout } = await belay(box, 'report');
  expect(stdout).toContain('`git push origin HEAD:main # ');
  expect(alert + stdout).not.toContain(token.slice(4, 14));
});

test("the log shows any other hook's denial, and finds a removal with undo off", async () => {
  const box = sandbox({ setup: 'mkdir -p dist && touch dist/a.js' });
  box.settings({ undo: false });
  box.write('.claude/settings.json', JSON.stringify(hookOf('if grep -q uname; then echo "Not here" >&2; exit 2; fi')));
  await runClaude(
    box,
    ['uname', 'rm -r dist', 'git checkout -- src/app.ts'].map((command) => bash(command)),
  );
  expect(await logOf(box)).toMatchObject([
    { outcome: 'deny', message: expect.stringContaining('Not here') },
    { outcome: 'pass' },
    { outcome: 'ask', ran: false },
  ]);
  expect(await logOf(box, '--file', 'dist/a.js')).toMatchObject([{ command: 'rm -r dist' }]);
});
