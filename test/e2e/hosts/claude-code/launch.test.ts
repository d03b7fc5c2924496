import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CRASHED, noticeOf, PROMPT_HELD } from '../../../../src/hosts/claude-code/launch/failure.ts';
import { standaloneLine } from '../../../../src/hosts/claude-code/launch/hook-line.ts';
import { WITHHELD, WITHHELD_FROM_ANY_TOOL } from '../../../../src/hosts/claude-code/withheld.ts';
import { after, bash, eventText, prompt, send } from '../../../support/events.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { lacksRuntimes, oldNode, PWSH, withNode } from '../../../support/runtimes.ts';
import { ROOT, sandbox, scratch } from '../../../support/sandbox.ts';

const SWITCH = 'mkdir -p .claude/hooks && touch .claude/hooks/disabled';
const SHIM = 'echo No version is set; exit 126';
const manifest = JSON.parse(readFileSync(join(ROOT, 'hooks/hooks.json'), 'utf8'));
const pluginLine = manifest.hooks.PreToolUse[0].hooks[0].command;

function run(box, [program, ...args], event, env = {}) {
  const project = env.CLAUDE_PROJECT_DIR ?? box.project;
  return spawnSync(program, args, {
    cwd: project,
    env: { ...box.env, CLAUDE_PROJECT_DIR: project, CLAUDE_PLUGIN_ROOT: ROOT, BELAY_SCRIPT_ONLY: '1', ...env },
    input: eventText(box, event),
    encoding: 'utf8',
  });
}

const isStopped = ({ status, stdout }) =>
  status === 2 || JSON.parse(stdout).hookSpecificOutput.permissionDecision === 'deny';

function pluginWith(bundleText) {
  const plugin = scratch();
  for (const part of ['hooks', 'dist/belay.cjs']) cpSync(join(ROOT, part), join(plugin, part), { recursive: true });
  writeFileSync(join(plugin, 'dist/all-hooks.cjs'), bundleText);
  return { CLAUDE_PLUGIN_ROOT: plugin };
}

describe.skipIf(lacksRuntimes).each([
  ['sh', ['/bin/sh', '-c']],
  ['bash', ['/bin/bash', '-c']],
  ['PowerShell', [PWSH, '-NoProfile', '-NonInteractive', '-Command']],
])('in %s', (_, shell) => {
  test.each([
    ['no Node', (box) => withNode(box), 'node is not on the PATH or in any of the usual places'],
    ['a failing shim', (box) => withNode(box, SHIM), 'node exits with code 126'],
    ['Node 18', (box) => withNode(box, oldNode(18)), 'Node 18 is too old'],
    ['a corrupt bundle', () => pluginWith('\0'.repeat(4096)), CRASHED],
    ['an empty bundle', () => pluginWith(''), CRASHED],
    ['a crashing bundle', () => pluginWith('process.kill(process.pid, "SIGKILL")'), CRASHED],
  ])('%s stops a call with its cause, until the switch is thrown', (_, broken, cause) => {
    const box = sandbox({ setup: 'mkdir -p .claude/hooks && echo format > .claude/hooks/disabled' });
    const env = { ...withNode(box, process.execPath), ...broken(box) };
    const stopped = run(box, [...shell, pluginLine], bash('ls'), env);
    expect(isStopped(stopped)).toBe(true);
    expect(stopped.stdout).toContain(noticeOf(cause, true).replace(SWITCH, ''));
    box.sh('echo > .claude/hooks/disabled');
    expect(run(box, [...shell, pluginLine], bash('ls'), env)).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining('Belay'),
    });
  });

  test('an output that arrives once Node is gone is withheld', () => {
    const box = sandbox();
    const { stdout } = run(box, [...shell, manifest.hooks.PostToolUse[0].hooks[0].command], '', withNode(box));
    expect(JSON.parse(stdout)).toEqual({
      continue: false,
      stopReason: expect.stringContaining('node is not on the PATH'),
      hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput: WITHHELD_FROM_ANY_TOOL },
    });
  });

  test.each([
    ['no Node', undefined, 'node is not on the PATH'],
    ['Node 18', oldNode(18), 'Node 18 is too old'],
  ])('with %s a prompt is held back, until the switch is thrown', (_, node, cause) => {
    const box = sandbox();
    const line = manifest.hooks.UserPromptSubmit[0].hooks[0].command;
    const env = withNode(box, node);
    const submit = () => run(box, [...shell, line], prompt(githubToken()), env);
    expect(JSON.parse(submit().stdout)).toEqual({
      decision: 'block',
      reason: expect.stringMatching(`${cause}.*Node 20.*hooks/disabled\n${PROMPT_HELD}`),
      hookSpecificOutput: { hookEventName: 'UserPromptSubmit', suppressOriginalPrompt: true },
    });
    box.sh(SWITCH);
    expect(submit()).toMatchObject({ status: 0, stdout: '' });
  });

  const ownLine = standaloneLine('node "$CLAUDE_PROJECT_DIR/push-guard.cjs" PreToolUse', 'push-guard', true);

  test.each([
    ['the home folder', 'mkdir -p ~/.claude/hooks && touch ~/.claude/hooks/disabled', '.'],
    ["a worktree's project", `git worktree add -q ../side && ${SWITCH}`, '../side'],
  ])('the switch of %s works without Node', (_, setup, folder) => {
    const box = sandbox({ setup });
    const env = { ...withNode(box), CLAUDE_PROJECT_DIR: box.path(folder) };
    for (const line of [pluginLine, ownLine])
      expect(run(box, [...shell, line], bash('ls'), env)).toMatchObject({ status: 0, stdout: '' });
  });

  test('the switch works with an unusable state folder', () => {
    const box = sandbox({ setup: 'mkdir -p ~/.claude && touch ~/.claude/belay' });
    const env = withNode(box, process.execPath);
    expect(isStopped(run(box, [...shell, pluginLine], bash('cat .env'), env))).toBe(true);
    box.sh('mkdir -p .claude/hooks && echo > .claude/hooks/disabled');
    expect(run(box, [...shell, pluginLine], bash('cat .env'), env)).toMatchObject({ status: 0, stdout: '' });
  });

  test('a hook without rules stops nothing without Node, and tells the user', () => {
    const box = sandbox();
    const { status, stdout } = run(box, [...shell, standaloneLine('node mine.cjs', 'mine', false)], '', withNode(box));
    expect([status, JSON.parse(stdout).systemMessage]).toEqual([0, expect.stringContaining('needs Node 20')]);
  });

  test('a guard without the plugin judges calls, and stops them without Node', () => {
    const box = sandbox();
    cpSync(join(ROOT, 'dist/push-guard.cjs'), box.path('push-guard.cjs'));
    const ask = (command, node) => run(box, [...shell, ownLine], bash(command), withNode(box, node));
    expect(ask('ls', process.execPath)).toMatchObject({ status: 0, stdout: '' });
    expect(ask('git push origin main', process.execPath).stdout).toContain('(Belay: push-guard/');
    expect(ask('ls')).toMatchObject({ status: 2, stderr: expect.stringContaining('needs Node 20') });
  });
});

describe.skipIf(lacksRuntimes).each([16, 18])('on Node %i', (major) => {
  const start = (box, file, event) => run(box, [oldNode(major), join(ROOT, 'dist', file)], event);

  test('every program stops and says why', () => {
    const box = sandbox();
    for (const file of readdirSync(join(ROOT, 'dist')).filter((name) => name.endsWith('.cjs'))) {
      const { stdout, stderr } = start(box, file, bash('ls'));
      expect(stdout + stderr, file).toMatch(new RegExp(`Node ${major} is too old.*Node 20.*hooks/disabled`));
    }
    expect(start(box, 'cli.cjs', '').status).toBe(1);
    expect(isStopped(start(box, 'env-guard.cjs', bash('ls')))).toBe(true);
    expect(start(box, 'format.cjs', bash('ls')).stdout).not.toContain('deny');
  });

  test('redact withholds output, until the switch is thrown', () => {
    const box = sandbox();
    const event = { ...after('Bash', { command: 'ls' }), tool_response: { stdout: githubToken(), stderr: '' } };
    expect(JSON.parse(start(box, 'redact.cjs', event).stdout).hookSpecificOutput.updatedToolOutput).toEqual({
      stdout: expect.stringContaining(`${WITHHELD} Belay cannot run`),
      stderr: '',
    });
    box.sh(SWITCH);
    expect(start(box, 'redact.cjs', event)).toMatchObject({ status: 0, stdout: '' });
  });
});

test('the wiring file gives the line that is tested here', () => {
  const line = standaloneLine('node "$HOME/hooks/push-guard.cjs" PreToolUse', 'push-guard', true);
  expect(readFileSync(join(ROOT, 'dist/wiring/push-guard.json'), 'utf8')).toContain(JSON.stringify(line));
});

test.each([0.01, 0.2, 0.45, 0.7, 0.95])('a code cache with a zeroed block at %f is made anew', async (share) => {
  const box = sandbox();
  await send(box, bash('cat .env'));
  const folder = join(box.state, 'code-cache');
  const file = join(folder, readdirSync(folder)[0]);
  const bytes = readFileSync(file);
  const start = Math.floor(bytes.length * share);
  writeFileSync(file, bytes.fill(0, start, start + 4096));
  expect((await send(box, bash('cat .env'))).decision).toBe('deny');
  expect(readFileSync(file).equals(bytes)).toBe(false);
});

test.each([
  ['/certificates/my company.pem', 'NODE_EXTRA_CA_CERTS=/certificates/my company.pem\n'],
  [undefined, ''],
])("Belay's Node loads no extra certificates, and its commands get the variable as it was: %s", (path, seen) => {
  const box = sandbox();
  box.settings({ check: { debounceSeconds: 0, commands: [{ command: 'env | grep _CA_CERTS >"$HOME/seen"; true' }] } });
  const tool_input = { file_path: box.write('notes.txt', 'text'), content: 'text' };
  const launch = (event) =>
    run(box, ['/bin/sh', '-c', `event=${event.hook_event_name}; . "$CLAUDE_PLUGIN_ROOT"/hooks/launch.sh`], event, {
      NODE_EXTRA_CA_CERTS: path,
    });
  // Node would warn that it cannot load the file.
  for (const event of [{ hook_event_name: 'PostToolUse', tool_name: 'Write', tool_input }, { hook_event_name: 'Stop' }])
    expect(launch(event).stderr).toBe('');
  expect(readFileSync(join(box.home, 'seen'), 'utf8')).toBe(seen);
});

test.each(['', '\0'.repeat(4096)])('a damaged bundle stops nothing in Cursor, where Belay guards nothing', (text) => {
  const event = { ...bash('ls'), cursor_version: '2.0.0' };
  expect(run(sandbox(), ['/bin/sh', '-c', pluginLine], event, pluginWith(text))).toMatchObject({
    status: 0,
    stdout: '',
  });
});
