import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLAUDE_WITHOUT_MODULES, call, claudeCommand, runClaude } from '../../support/claude.ts';
import { belay, pinnedPath, pluginCopy } from '../../support/cli.ts';
import { send } from '../../support/events.ts';
import { endpoint } from '../../support/listeners.ts';
import { sandbox } from '../../support/sandbox.ts';

const install = (box) => claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', pluginCopy()]);

/** The exit code, and each finding as `level: text fix`. */
async function doctor(box, { args = [], ...options } = {}) {
  const { json, code } = await belay(box, ['doctor', '--json', ...args], options);
  const lines = json().findings.map(({ level, text, fix = '' }) => `${level}: ${text} ${fix}`);
  return { code, report: lines.join('\n') };
}

test('each guard stops its sample, and nothing is logged, counted or sent', async () => {
  const box = sandbox();
  install(box);
  const { url, requests } = await endpoint();
  box.settings({ budget: { daily: 5 }, audit: { collector: url }, notify: { webhook: url } });
  const { code, report } = await doctor(box);
  for (const guard of ['secrets-scan', 'push-guard', 'env-guard', 'bash-guard'])
    expect(report).toContain(`ok: ${guard} stops`);
  expect(report).toMatch(/Node \d+.*git \d+.*Claude Code 2\.1\.358/);
  expect(report).toContain('warning: No hook has fired');
  expect([code, box.exists(box.state), requests]).toEqual([0, false, []]);
});

test.each([
  ['', 'problem: push-guard did not stop a push to main.'],
  ['throw new Error("torn");', 'problem: A harmless call did not pass. The script failed (exit code 1): Error: torn'],
])('notices a script that holds %j', async (code, finding) => {
  const plugin = pluginCopy();
  writeFileSync(join(plugin, 'dist/belay.cjs'), code);
  const result = await doctor(sandbox(), { program: join(plugin, 'bin/belay') });
  expect(result).toEqual({ code: 1, report: expect.stringContaining(finding) });
});

test('says what is off, untrusted, wrong or not installed', async () => {
  const box = sandbox();
  box.write('.claude/hooks/disabled', 'push-guard\nenv-gaurd\n');
  box.write('.claude/belay.json', '{ "stop-gate": { "command": "true" }, "asks": "never" }');
  box.write('.claude/settings.local.json', '{ "disableAllHooks": true, "enabledPlugins": { "belay@belay": false } }');
  box.write('.prettierrc', '{}');
  const { code, report } = await doctor(box);
  for (const finding of [
    /warning: push-guard works, but .* lets a push to main through/,
    /warning: Turned off by .claude\/hooks\/disabled: push-guard\. Run "belay on"/,
    /problem: .*"env-gaurd" is not a hook/,
    /warning: stop-gate.command .* is not approved/,
    /problem: .*asks must be one of/,
    /problem: disableAllHooks is set in .claude\/settings.local.json/,
    /problem: The plugin is disabled/,
    /warning: prettier is set up by .prettierrc, but is not installed/i,
  ])
    expect(report).toMatch(finding);
  expect(code).toBe(1);
});

test("reads the user's hooks, and runs none", async () => {
  const box = sandbox();
  const hooks = { PreToolUse: [{ matcher: 'bash', hooks: [{ type: 'command', command: `touch '${box.home}/ran'` }] }] };
  box.write(join(box.home, '.claude/settings.json'), JSON.stringify({ hooks }));
  expect((await doctor(box)).report).toMatch(/problem: ~\/.claude\/settings.json, PreToolUse: .* Write Bash\./);
  expect(box.exists(join(box.home, 'ran'))).toBe(false);
});

test('tells the scripts from the worker by the latest call', async () => {
  const box = sandbox();
  const turns = [call('Bash', { command: 'ls' })];
  await runClaude(box, turns, { program: CLAUDE_WITHOUT_MODULES, plugins: [pluginCopy()] });
  expect((await doctor(box)).report).toMatch(
    /warning: .*only through command hooks.*failing command's output.*@file.*prompt/,
  );
  await runClaude(box, turns);
  expect((await doctor(box)).report).toContain('ok: Belay runs inside Claude Code');
});

test('finds a state folder that cannot be written', async () => {
  const box = sandbox();
  box.write(join(box.state, 'log'), 'a file where the folder should be');
  expect((await doctor(box)).report).toContain('problem: ~/.claude/belay/log cannot be written (ENOTDIR)');
});

test('finds corrupt records, failed hooks and a missing git', async () => {
  const box = sandbox();
  await send(box, '{"cut', { args: ['PreToolUse'] });
  box.write(join(box.state, 'trust/a.json'), '{"v":1,"appro');
  rmSync(join(pinnedPath(box), 'git'));
  const { report } = await doctor(box);
  expect(report).toContain('problem: These files are corrupt and are ignored: ~/.claude/belay/trust/a.json');
  expect(report).toMatch(/warning: \S+ failed 1 time in the last day, most recently: the event is cut off/);
  expect(report).toContain('problem: git is not on the PATH');
});

test.each([
  [200, 'ok: A webhook notification was sent'],
  [404, 'problem: The webhook notification failed'],
])('--notify reports a webhook that answers %i', async (status, finding) => {
  const box = sandbox();
  const { url, requests } = await endpoint((response) => response.writeHead(status).end());
  box.settings({ notify: { via: 'none', webhook: url } });
  expect((await doctor(box, { args: ['--notify'] })).report).toContain(finding);
  expect(requests).toHaveLength(1);
});
