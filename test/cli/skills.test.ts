import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, claudeEnv, runClaude } from '../support/claude.ts';
import { pinnedPath, pluginCopy } from '../support/cli.ts';
import { bash, send } from '../support/events.ts';
import { ROOT, sandbox } from '../support/sandbox.ts';
import { scriptedApi } from '../support/scripted-api.ts';

const SWITCH = '.claude/hooks/disabled';
const SKILLS = readdirSync(join(ROOT, 'skills'));

const plugin = pluginCopy();

/** Types a prompt. No tool is allowed beforehand, so a skill has only what it grants itself. */
async function type(box, prompt, { cwd = box.project, program = CLAUDE } = {}) {
  const api = await scriptedApi(['Done.']);
  const env = { ...claudeEnv(box, api.url), PATH: `${pinnedPath(box)}:${box.env.PATH}` };
  const child = spawn(program, ['-p', prompt, '--plugin-dir', plugin], { cwd, env, stdio: 'ignore' });
  await once(child, 'close');
  api.close();
  return { seen: JSON.stringify(api.requests.map(({ messages }) => messages)) };
}

test('/belay:off and /belay:on write the switch', async () => {
  const box = sandbox();
  expect((await type(box, '/belay:off push-guard audit')).seen).toContain('Off by .claude/hooks/disabled');
  expect(box.read(SWITCH)).toBe('push-guard\naudit\n');
  await type(box, '/belay:on');
  expect(box.exists(SWITCH)).toBe(false);
  await type(box, '/belay:off');
  expect(box.read(SWITCH)).toBe('');
});

test('/belay:allow and /belay:new write into the folder that Claude Code was started in', async () => {
  const box = sandbox();
  const cwd = box.path('apps/api');
  await type(box, '/belay:allow 0123456789abcdef', { cwd });
  await type(box, '/belay:new markers stop', { cwd });
  expect(box.read('apps/api/.claude/belay.local.json')).toContain('0123456789abcdef');
  expect(box.read('apps/api/.claude/hooks/markers.mjs')).toContain('conflict marker');
});

test('/belay:log and /belay:doctor report, also when there is a problem', async () => {
  const box = sandbox();
  await send(box, bash('git push origin main'));
  box.write('.claude/belay.json', '{ "asks": 1 }');
  expect((await type(box, '/belay:log --verdict deny')).seen).toMatch(/deny +Bash .*git push origin main/);
  expect((await type(box, '/belay:log --follow')).seen).toContain('--follow never ends');
  expect((await type(box, '/belay:doctor')).seen).toMatch(/Claude Code 2\.1\.358.*push-guard stops.*1 problem/);
});

test('an older Claude Code runs the skills too', async () => {
  const box = sandbox();
  await type(box, '/belay:off audit', { program: CLAUDE_WITHOUT_MODULES });
  expect(box.read(SWITCH)).toBe('audit\n');
});

test("/belay:off gets past a guard of the user's that is broken", async () => {
  const box = sandbox();
  await type(box, '/belay:new mine');
  box.write('.claude/hooks/mine.mjs', 'export default {');
  await type(box, '/belay:off mine');
  expect(box.read(SWITCH)).toBe('mine\n');
});

test('arguments stay text', async () => {
  const box = sandbox();
  const { seen } = await type(box, "/belay:off $(touch a) `touch b` it's; touch c && echo > d");
  expect(seen).toContain('is no hook or rule');
  expect([SWITCH, 'a', 'b', 'c', 'd'].filter(box.exists)).toEqual([]);
});

test('the agent can invoke no skill, and its own attempt at the command is a question', async () => {
  const box = sandbox();
  const invocations = SKILLS.map((name) => call('Skill', { skill: `belay:${name}` }));
  const commands = ['belay off', `node "${plugin}/dist/cli.cjs" off --from-skill </dev/null`];
  const turns = [...invocations, ...commands.map((command) => call('Bash', { command }))];
  const { results } = await runClaude(box, turns, { plugins: [plugin] });
  expect(results.map(({ text }) => /disable-model-invocation|env-guard/.exec(text)?.[0])).toEqual([
    ...SKILLS.map(() => 'disable-model-invocation'),
    ...commands.map(() => 'env-guard'),
  ]);
  expect(box.exists(SWITCH)).toBe(false);
});
