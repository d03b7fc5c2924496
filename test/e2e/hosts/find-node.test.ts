import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { standaloneLine } from '../../../src/hosts/claude-code/launch/hook-line.ts';
import { AGENTS, withAgents } from '../../support/agents.ts';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../support/claude.ts';
import { trustHooks } from '../../support/codex.ts';
import { bash, eventText } from '../../support/events.ts';
import { lacksRuntimes, oldNode, PWSH, withNode } from '../../support/runtimes.ts';
import { ROOT, sandbox } from '../../support/sandbox.ts';

const line = JSON.parse(readFileSync(join(ROOT, 'hooks/hooks.json'), 'utf8')).hooks.PreToolUse[0].hooks[0].command;
const STOPPED = '(Belay: env-guard/';
const NVM = '.nvm/versions/node/v22.1.0/bin/node';

function link(box, path, node = process.execPath) {
  const file = join(box.home, path);
  mkdirSync(dirname(file), { recursive: true });
  symlinkSync(node, file);
  return file;
}

function answerOf(box, [shell, ...args], env, project = box.project) {
  return spawnSync(shell, [...args, line], {
    cwd: project,
    env: { ...box.env, CLAUDE_PROJECT_DIR: project, CLAUDE_PLUGIN_ROOT: ROOT, ...env },
    input: eventText(box, bash('cat .env')),
    encoding: 'utf8',
  }).stdout;
}

const SH = ['/bin/sh', '-c'];

describe.skipIf(lacksRuntimes)('the hook line', () => {
  test.each([
    'brew/bin/node',
    'brew/opt/node@22/bin/node',
    NVM,
    '.local/share/fnm/node-versions/v22.1.0/installation/bin/node',
    'Library/Application Support/fnm/node-versions/v22.1.0/installation/bin/node',
    '.volta/tools/image/node/22.1.0/bin/node',
    '.local/share/mise/installs/node/22.1.0/bin/node',
    '.asdf/installs/nodejs/22.1.0/bin/node',
  ])('finds ~/%s, past an old one', (path) => {
    const box = sandbox({ homeName: 'my home' });
    link(box, '.nvm/versions/node/v18.0.0/bin/node', oldNode(18));
    link(box, path);
    expect(answerOf(box, SH, { ...withNode(box), HOMEBREW_PREFIX: join(box.home, 'brew') })).toContain(STOPPED);
  });

  describe.each([
    ['sh', SH],
    ['bash', ['/bin/bash', '-c']],
    ['PowerShell', [PWSH, '-NoProfile', '-NonInteractive', '-Command']],
  ])('in %s', (_, shell) => {
    test.each([
      ['none', undefined],
      ['Node 18', oldNode(18)],
      ['a failing shim', 'exit 126'],
    ])('takes the Node that worked last when the PATH has %s', (_, node) => {
      const box = sandbox();
      box.write(join(box.state, 'node'), `${link(box, 'some where/node')}\n`);
      expect(answerOf(box, shell, withNode(box, node))).toContain(STOPPED);
    });

    test('never takes one from the project', () => {
      const box = sandbox();
      const planted = box.write('tools/node', '#!/bin/sh\n: > "$HOME/ran"\n', { mode: 0o755 });
      box.write(join(box.state, 'node'), `${planted}\n`);
      const env = withNode(box);
      if (shell[0] !== PWSH) env.PATH = `tools:${dirname(planted)}:${env.PATH}`;
      expect(answerOf(box, shell, env)).toContain('node is not on the PATH');
      expect(box.exists(join(box.home, 'ran'))).toBe(false);
    });
  });

  test('a guard that runs without the plugin takes the Node that worked last', () => {
    const box = sandbox();
    box.write(join(box.state, 'node'), `${link(box, 'some where/node')}\n`);
    const command = standaloneLine(`node "${ROOT}/dist/env-guard.cjs" PreToolUse`, 'env-guard', true);
    const options = {
      env: { ...box.env, ...withNode(box) },
      input: eventText(box, bash('cat .env')),
      encoding: 'utf8',
    };
    expect(spawnSync('/bin/sh', ['-c', command], options).stdout).toContain(STOPPED);
  });

  test("Codex's line for Windows guards, and obeys the switch once the folder is gone", async () => {
    const box = sandbox({ homeName: "my 'home" });
    await withAgents(box, ['codex'])('install');
    const [{ commandWindows }] = JSON.parse(box.read(join(box.home, '.codex/hooks.json'))).hooks.PreToolUse[0].hooks;
    const options = {
      cwd: box.project,
      env: { ...box.env, ...withNode(box) },
      input: eventText(box, bash('cat .env')),
    };
    const answer = () => String(spawnSync(PWSH, ['-NoProfile', '-Command', commandWindows], options).stdout);
    expect(answer()).toContain(STOPPED);
    box.sh('rm -r ~/.claude/belay-plugin');
    expect(JSON.parse(answer()).hookSpecificOutput.permissionDecisionReason).toContain('moved or deleted');
    box.write('.claude/hooks/disabled', '');
    expect(answer()).toBe('');
  });

  test('a session in the home folder may use a Node below it', () => {
    const box = sandbox();
    link(box, NVM);
    expect(answerOf(box, SH, withNode(box), box.home)).toContain(STOPPED);
  });
});

describe.skipIf(lacksRuntimes)('in a real agent', () => {
  test.each([
    ['Claude Code', CLAUDE, 'worker'],
    ['Claude Code without modules', CLAUDE_WITHOUT_MODULES, undefined],
  ])('%s remembers the Node of an earlier session, and gives it to checks', async (_, program, road) => {
    const box = sandbox();
    box.settings({ check: { commands: [{ command: 'node --version && : >checked' }] } });
    await runClaude(box, ['Hello.'], { program });
    const turns = [
      call('Bash', { command: 'cat .env' }),
      call('Write', { file_path: box.path('a.txt'), content: 'a' }),
    ];
    const { results } = await runClaude(box, turns, { program, env: withNode(box) });
    expect(results[0].text).toContain(STOPPED);
    expect(box.exists('checked')).toBe(true);
    if (road) expect(box.journal('telemetry').findLast(({ event }) => event === 'PreToolUse').road).toBe(road);
  });

  test('a slash command runs on the Node that is found', async () => {
    const box = sandbox();
    link(box, NVM);
    await runClaude(box, [], { prompt: '/belay:off format', env: withNode(box, oldNode(18)) });
    expect(box.read('.claude/hooks/disabled')).toBe('format\n');
  });

  test('Codex uses the Node that installed Belay', async () => {
    const box = sandbox();
    await withAgents(box, ['codex'])('install');
    await trustHooks(box);
    // Codex runs hooks in a login shell, which sets the PATH anew.
    box.write(join(box.home, '.profile'), `PATH="${withNode(box).PATH}"\n`);
    expect((await AGENTS.codex.run(box, ['cat .env'])).results[0]).toContain(STOPPED);
  });

  test('after an upgrade in mid-session, commits pass and pushes to main are still stopped', async () => {
    const box = sandbox({ setup: 'echo more >> README.md' });
    const versions = join(box.home, '.nvm/versions/node');
    cpSync(realpathSync(process.execPath), join(versions, 'v22.1.0/bin/node'));
    const upgrade = () => {
      renameSync(join(versions, 'v22.1.0'), join(versions, 'v24.0.0'));
      return 'git commit -qm More README.md';
    };
    const commands = ['echo first', upgrade, 'git push origin HEAD:main'];
    const { results } = await AGENTS.claude.run(box, commands, { plugins: [ROOT], env: withNode(box) });
    expect(box.sh('git log -1 --format=%s')).toBe('More\n');
    expect(results[2]).toContain('push-guard/protected-branch');
    expect(box.journal('telemetry').findLast(({ event }) => event === 'PreToolUse').road).toBe('worker');
  });
});
