import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, claudeCommand, runClaude } from '../../support/claude.ts';
import { belay, pluginCopy } from '../../support/cli.ts';
import { save, send, stop } from '../../support/events.ts';
import { fakeProgram } from '../../support/listeners.ts';
import { lacksRuntimes, PWSH, withNode } from '../../support/runtimes.ts';
import { sandbox } from '../../support/sandbox.ts';

const scripts = (scripts, more) => JSON.stringify({ scripts, ...more });

async function init(files) {
  const box = sandbox({ setup: 'rm -rf package.json apps Makefile' });
  for (const [file, text] of Object.entries(files)) box.write(file, text);
  const { stdout } = await belay(box, 'init');
  return { box, stdout, written: JSON.parse(box.read('.claude/belay.json')) };
}

test('each package gets its own commands, and the stop gate runs each in its folder', async () => {
  const { box, stdout, written } = await init({
    'package.json': scripts({ test: 'npm test --workspaces' }, { workspaces: ['web'] }),
    'web/package.json': scripts({ lint: 'biome check --write .', test: 'playwright test', 'test:unit': 'vitest run' }),
    'my api/pyproject.toml': '[tool.mypy]\n[dependency-groups]\ndev = ["pytest"]\n',
    'my api/tests/test_a.py': '',
    'services/queue/go.mod': 'module queue\n',
    'engine/Cargo.toml': '[workspace]\n',
    'engine/core/Cargo.toml': '[package]\n',
    'examples/demo/go.mod': 'module demo\n',
  });
  expect(written.check.commands.map(({ cwd, command }) => `${cwd}: ${command}`)).toEqual([
    'web: biome lint --no-errors-on-unmatched {files}',
    'my api: mypy {files}',
    'services/queue: go vet ./...',
    'engine: cargo check --quiet --workspace',
  ]);
  expect(stdout).toMatch(/npm run lint, because it rewrites files\n +which runs: biome check --write/);
  expect(written['stop-gate']).toEqual({
    packages: {
      web: 'npm run test:unit',
      'my api': 'pytest -q',
      'services/queue': 'go test ./...',
      engine: 'cargo test --quiet --workspace',
    },
  });

  const mypy = fakeProgram(box, 'mypy', 'echo "$1 in ${PWD##*/}"; exit 1');
  await belay(box, 'trust --yes');
  expect((await save(box, 'my api/app/a.py', 'a = 1\n', mypy)).toAgent).toContain('app/a.py in my api');
});

test.each([
  ['a package', { test: 'echo top >> ~/ran' }, 'apps/web/a.js', 'web'],
  ['the top', { test: 'echo top >> ~/ran' }, 'a.js', 'top'],
  ['the top, which has no tests of its own', { test: 'turbo test' }, 'a.js', 'api web'],
])('in a monorepo, the stop gate covers a change to %s', async (_, top, file, expected) => {
  const { box } = await init({
    'package.json': scripts(top, { workspaces: ['apps/*'] }),
    'apps/api/package.json': scripts({ test: 'echo api >> ~/ran' }),
    'apps/web/package.json': scripts({ test: 'echo web >> ~/ran; false' }),
  });
  await belay(box, 'trust --yes');
  await save(box, file, '');
  const { toAgent = '' } = await send(box, stop());
  expect(box.read(`${box.home}/ran`).trim().split('\n').join(' ')).toBe(expected);
  expect(toAgent.includes('in apps/web')).toBe(expected.includes('web'));
});

test('it says when it finds no check or test to propose', async () => {
  const { stdout } = await init({ 'package.json': scripts({ dev: 'next dev' }), 'tsconfig.json': '{}' });
  expect(stdout).toMatch(/Found no check.*tsc --noEmit.*Found no tests/s);
});

test.each([
  [{ test: 'react-scripts test' }, false],
  [{ test: 'CI=true react-scripts test' }, true],
  [{ test: 'run-s test:*', 'test:browser': 'cypress run' }, false],
  [{ test: 'jest', pretest: 'npm run tidy', tidy: 'prettier --write .' }, false],
  [{ test: 'jest -w 2 --watchAll=false' }, true],
  [{ test: 'vitest run --exclude e2e/**' }, true],
])('the scripts %j give a stop gate: %s', async (values, isProposed) => {
  const { written } = await init({ 'package.json': scripts(values) });
  expect('stop-gate' in written).toBe(isProposed);
});

test.each([
  ['with modules', CLAUDE],
  ['without modules', CLAUDE_WITHOUT_MODULES],
])('%s, the start hook speaks only to a teammate who lacks the plugin', async (_, program) => {
  const box = sandbox();
  expect((await belay(box, 'init --team')).code).toBe(2);
  for (const host of ['old', 'git']) await belay(box, `init --team https://${host}.example.com/belay.git`);
  expect(JSON.parse(box.read('.claude/settings.json')).hooks.SessionStart).toHaveLength(1);
  const start = () => runClaude(box, ['Done.'], { program, plugins: [] });
  const { output, requests } = await start();
  expect(output).toContain('claude plugin install belay --marketplace https://git.example.com/belay.git');
  expect(requests).not.toEqual([]);
  // With --plugin-dir nothing is installed, and only the worker shows that Belay runs.
  if (program === CLAUDE) expect((await runClaude(box, ['Done.'])).output).not.toContain('not installed for you');
  claudeCommand(box, ['plugin', 'marketplace', 'add', pluginCopy()], program);
  claudeCommand(box, ['plugin', 'install', 'belay@belay', '--scope', 'project'], program);
  expect((await start()).output).not.toContain('not installed for you');
});

test.skipIf(lacksRuntimes)(
  'the start hook works in sh and PowerShell without Node, and doctor accepts it',
  async () => {
    const box = sandbox();
    await belay(box, 'init --team https://git.example.com/belay.git');
    const [{ command }] = JSON.parse(box.read('.claude/settings.json')).hooks.SessionStart[0].hooks;
    const env = { ...withNode(box), HOME: box.home, CLAUDE_PROJECT_DIR: box.project };
    const run = (shell) => execFileSync(shell, ['-c', command], { env, encoding: 'utf8', stdio: 'pipe' });
    for (const shell of ['sh', PWSH]) expect(JSON.parse(run(shell)).systemMessage).toContain('claude plugin install');
    const folder = pluginCopy();
    claudeCommand(box, ['plugin', 'marketplace', 'add', folder]);
    claudeCommand(box, ['plugin', 'install', 'belay@belay']);
    for (const shell of ['sh', PWSH]) expect(run(shell)).toBe('');
    rmSync(folder, { recursive: true });
    for (const shell of ['sh', PWSH]) expect(JSON.parse(run(shell)).systemMessage).toContain('a folder that is gone');
    expect((await belay(box, 'doctor')).stdout).toContain('1 handler checked, and no problems were found');
  },
);
