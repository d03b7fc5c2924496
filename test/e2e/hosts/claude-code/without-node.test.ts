import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { lacksRuntimes, oldNode, withNode } from '../../../support/runtimes.ts';
import { ROOT, sandbox, scratch } from '../../../support/sandbox.ts';

const SWITCH = 'mkdir -p .claude/hooks && touch .claude/hooks/disabled';
const SKILL = "---\ndescription: Greets.\nallowed-tools: Bash(echo *)\n---\nSay !`echo inline-'4'2`\n";
const write = (box) => call('Write', { file_path: box.path('note.txt'), content: 'Hello.\n' });

describe.skipIf(lacksRuntimes).each([
  ['no Node', undefined, 'node is not on the PATH'],
  ['a failing shim', 'echo No version is set; exit 126', 'node exits with code 126'],
  ['Node 16', oldNode(16), 'Node 16 is too old'],
])('with %s', (_, node, cause) => {
  test('a prompt is held back, and the user is told the cause and the way out', async () => {
    const box = sandbox();
    const token = githubToken();
    const { seen, output } = await runClaude(box, [write(box)], { env: withNode(box, node), prompt: `Use ${token}` });
    expect(box.exists('note.txt')).toBe(false);
    expect(seen).not.toContain(token);
    expect(output).toMatch(new RegExp(`${cause}.*Node 20.*touch .claude/hooks/disabled`));
  });

  test('the switch lets calls, mentions and inline commands through', async () => {
    const box = sandbox({ setup: SWITCH });
    box.write('plan.txt', 'The plan is blue.\n');
    box.write('.claude/skills/greet/SKILL.md', SKILL);
    const { seen, output } = await runClaude(box, [write(box), 'Done.'], {
      env: withNode(box, node),
      prompts: ['See @plan.txt', '/greet'],
    });
    expect(box.read('note.txt')).toBe('Hello.\n');
    expect(seen).toContain('The plan is blue');
    expect(seen).toContain('inline-42');
    expect(output).not.toContain('Belay cannot run');
  });
});

test('calls and mentions are stopped when Node fails on them, and only the user is told the way out', async () => {
  const box = sandbox();
  box.write('plan.txt', 'The plan is blue.\n');
  const env = withNode(box, '[ "$2" = UserPromptSubmit ] || exit 126');
  const { results, seen, output } = await runClaude(box, [write(box)], { env, prompt: 'See @plan.txt' });
  expect(box.exists('note.txt')).toBe(false);
  expect(results[0].text).toContain('node exits with code 126');
  expect(seen).not.toMatch(/hooks\/disabled|The plan is blue/);
  expect(output).toContain('touch .claude/hooks/disabled');
});

test("a failing command's output is withheld when Node breaks before it is screened", async () => {
  const box = sandbox();
  const token = githubToken();
  box.write('notes.txt', `${token}\n`);
  const env = withNode(box, `[ -e "$HOME/broken" ] && exit 126; exec '${process.execPath}' "$@"`);
  const command = 'grep . notes.txt; : > "$HOME/broken"; kill -9 "${BELAY_WORKER#*:}"; exit 1';
  box.write('build.sh', command);
  // A folder in its place keeps Belay from remembering the Node behind the shim.
  box.sh('mkdir -p ~/.claude/belay/node');
  const { seen, results } = await runClaude(box, [call('Bash', { command: 'sh build.sh' })], { env });
  expect(results[0].text).toContain('withheld] Belay cannot run because node exits with code 126');
  expect(seen).not.toContain(token);
});

describe.skipIf(lacksRuntimes)('where PowerShell reads the hook lines', () => {
  function run(box, turns, node) {
    const plugin = join(scratch(), 'belay plugin');
    for (const part of ['plugin.json', 'dist', 'hooks'])
      cpSync(join(ROOT, part), join(plugin, part), { recursive: true });
    const file = join(plugin, 'hooks/hooks.json');
    const [{ hooks: handlers }] = JSON.parse(readFileSync(file, 'utf8')).hooks.PreToolUse;
    const hooks = handlers.map((handler) => ({ ...handler, shell: 'powershell' }));
    writeFileSync(file, JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }));
    return runClaude(box, turns, { plugins: [plugin], env: withNode(box, node) });
  }

  test('Belay guards, and ordinary work goes on', async () => {
    const box = sandbox();
    const { results } = await run(box, [call('Read', { file_path: box.path('.env') }), write(box)], process.execPath);
    expect(results[0].text).toContain('(Belay: env-guard/');
    expect(box.read('note.txt')).toBe('Hello.\n');
  });

  test('without Node, the call is stopped and the user is told the way out', async () => {
    const box = sandbox();
    const { results, output, seen } = await run(box, [write(box)]);
    expect(box.exists('note.txt')).toBe(false);
    expect(results[0].text).toContain('node is not on the PATH');
    expect(output).toContain('New-Item -Force .claude/hooks/disabled');
    expect(seen).not.toContain('hooks/disabled');
  });
});
