import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { SLASH_COMMANDS } from '../../../src/core/slash-commands.ts';
import { answerCommand } from '../../../src/hosts/claude-code/module/commands.ts';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, claudeCommand, claudeEnv, runClaude } from '../../support/claude.ts';
import { belay, pinnedPath, pluginCopy } from '../../support/cli.ts';
import { bash, send } from '../../support/events.ts';
import { endpoint } from '../../support/listeners.ts';
import { ROOT, sandbox } from '../../support/sandbox.ts';
import { scriptedApi } from '../../support/scripted-api.ts';

const SWITCH = '.claude/hooks/disabled';
const SKILLS = readdirSync(join(ROOT, 'skills'));

const plugin = pluginCopy();

/** Types a prompt. No tool is allowed beforehand, so a skill has only what it grants itself. */
async function type(box, prompt, { cwd = box.project, program = CLAUDE, path = box.env.PATH } = {}) {
  const api = await scriptedApi(['Done.']);
  // Belay would find this machine's own Node under Homebrew's usual prefixes.
  const env = { ...claudeEnv(box, api.url), PATH: `${pinnedPath(box)}:${path}`, HOMEBREW_PREFIX: box.home };
  const child = spawn(program, ['-p', prompt, '--plugin-dir', plugin], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [shown] = await Promise.all([text(child.stdout), once(child, 'close')]);
  api.close();
  const seen = JSON.stringify(api.requests.map(({ messages }) => messages));
  // A skill hands the output to the model, and the module prints it.
  return { answer: program === CLAUDE ? shown : seen, turns: api.requests.length };
}

test('each skill has a row in the table of slash commands', () => {
  expect(Object.keys(SLASH_COMMANDS).sort()).toEqual(SKILLS);
});

describe.each([
  ['from the module', CLAUDE, 0],
  ['as skills, without modules', CLAUDE_WITHOUT_MODULES, 1],
])('%s', (_, program, turns) => {
  test('/belay:off and /belay:on write the switch', async () => {
    const box = sandbox();
    expect(await type(box, '/belay:off push-guard audit', { program })).toEqual({
      answer: expect.stringContaining('Turned off by .claude/hooks/disabled'),
      turns,
    });
    expect(box.read(SWITCH)).toBe('push-guard\naudit\n');
    await type(box, '/belay:on', { program });
    expect(box.exists(SWITCH)).toBe(false);
    await type(box, '/belay:off', { program });
    expect(box.read(SWITCH)).toBe('');
  });

  test('/belay:init proposes commands, and /belay:trust approves them only with --yes', async () => {
    const box = sandbox();
    box.write('package.json', '{ "scripts": { "test": "vitest run" } }');
    expect((await type(box, '/belay:init', { program })).answer).toContain('Wrote .claude/belay.json');
    expect((await type(box, '/belay:trust', { program })).answer).toMatch(/stop-gate\.command.*--yes/s);
    expect((await belay(box, 'trust')).code).toBe(1);
    await type(box, '/belay:trust --yes', { program });
    expect((await belay(box, 'trust')).code).toBe(0);
  });

  test('arguments stay text', async () => {
    const box = sandbox();
    const { answer } = await type(box, "/belay:off $(touch a) `touch b` it's; touch c && echo > d", { program });
    expect(answer).toContain('is not a hook or rule');
    expect([SWITCH, 'a', 'b', 'c', 'd'].filter(box.exists)).toEqual([]);
  });

  test('a prompt that mentions a slash command does not let the agent run it', async () => {
    const box = sandbox();
    const options = { prompt: 'What does /belay:off do?', program, plugins: [plugin] };
    const { seen } = await runClaude(box, [call('Skill', { skill: 'belay:off' })], options);
    expect(seen).toContain('env-guard/own-switches');
    expect(box.exists(SWITCH)).toBe(false);
  });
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
  expect((await type(box, '/belay:log --verdict deny')).answer).toMatch(/deny +Bash .*git push origin main/);
  expect((await type(box, '/belay:log --follow')).answer).toContain('--follow never ends');
  expect((await type(box, '/belay:doctor')).answer).toMatch(/Claude Code 2\.1\.358.*push-guard stops.*1 problem/s);
});

test("doctor does not take the sandbox's refusal to write for a problem", async () => {
  const box = sandbox();
  // A file in the folder's place refuses a write even to root.
  box.write(join(box.home, '.claude/belay/log'), '');
  const levels = async (env) => {
    const { findings } = (await belay(box, 'doctor --json', { env })).json();
    return findings.filter(({ section }) => section === 'State').map(({ level }) => level);
  };
  expect(await levels({})).toContain('problem');
  expect(await levels({ SANDBOX_RUNTIME: '1' })).toEqual(['note']);
});

test.each([
  ['is missing', undefined, /not on the PATH/],
  ['is a shim that fails', '#!/bin/sh\necho "No version is set for node" >&2\nexit 126\n', /exits with code 126/],
])('when Node %s, the answer names the cause and the switch file', async (_, shim, cause) => {
  const box = sandbox();
  const node = join(pinnedPath(box), 'node');
  rmSync(node);
  if (shim) {
    box.write(node, shim);
    chmodSync(node, 0o755);
  }
  const { answer, turns } = await type(box, '/belay:off', { path: pinnedPath(box) });
  expect(answer).toMatch(cause);
  expect(answer).toMatch(/Node 20.*\.claude\/hooks\/disabled/s);
  expect(turns).toBe(0);
});

test("/belay:off gets past a guard of the user's that is broken", async () => {
  const box = sandbox();
  await type(box, '/belay:new mine');
  box.write('.claude/hooks/mine.mjs', 'export default {');
  await type(box, '/belay:off mine');
  expect(box.read(SWITCH)).toBe('mine\n');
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

test.each(['scheduled-trigger', 'peer', 'plugin', 'unclassified'])(
  'a command whose origin is %s is not run',
  async (kind) => {
    const { text } = await answerCommand({}, { command: 'belay:off', args: '', origin: { kind } }, undefined, {});
    expect(text).toContain('only the user may run it');
  },
);

test("/belay:doctor --notify is given the plugin's webhook option", async () => {
  const box = sandbox();
  const server = await endpoint();
  claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', plugin, '--config', `webhook=${server.url}/in`]);
  await runClaude(box, [], { plugins: [], prompt: '/belay:doctor --notify' });
  expect(server.requests.map(({ url }) => url.pathname)).toEqual(['/in']);
});
