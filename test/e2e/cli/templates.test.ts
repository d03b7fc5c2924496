import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { belay, pluginCopy } from '../../support/cli.ts';
import { bash, eventText, send } from '../../support/events.ts';
import { publishedRepository } from '../../support/published.ts';
import { ROOT, sandbox } from '../../support/sandbox.ts';

const SETTINGS = '.claude/settings.json';
const KINDS = { mine: 'guard', focus: 'after-edit', markers: 'stop' };

async function withHooks(names = Object.keys(KINDS)) {
  const box = sandbox();
  for (const name of names) expect((await belay(box, ['new', name, KINDS[name]])).code).toBe(0);
  return box;
}

/** Gives each template something to act on. If the command got through, it would end at `test`. */
async function expectAllThreeToAct(box, plugins) {
  const write = (file, content) => call('Write', { file_path: box.path(file), content });
  box.write('pnpm-lock.yaml', '');
  box.write('README.md', '<<<<<<< HEAD\n');
  const turns = [call('Bash', { command: 'test -e nothing && npm install' }), write('a.test.js', 'it.only()'), 'Done.'];
  const { results, seen } = await runClaude(box, turns, { plugins });
  expect(results[0]).toMatchObject({ isError: true, text: expect.stringContaining('(Belay: mine/use-pnpm)') });
  expect(seen).toContain('a.test.js has a focused test');
  expect(seen).toContain('README.md:1: leftover conflict marker');
}

describe('belay new', () => {
  test('the hooks work in Claude Code without the plugin', async () => {
    await expectAllThreeToAct(await withHooks(), []);
  });

  test('the hooks pass their own tests and a strict type check', async () => {
    const box = await withHooks();
    expect(box.sh('node --test .claude/hooks/test/*.mjs')).toMatch(/pass 10\b/);
    const types = `--types node --typeRoots '${ROOT}/node_modules/@types'`;
    const check = () =>
      box.sh(`'${ROOT}/node_modules/.bin/tsc' --noEmit --strict --checkJs ${types} .claude/hooks/*.mjs`);
    check();
    box.write('.claude/hooks/mine.mjs', box.read('.claude/hooks/mine.mjs').replace("'deny'", "'block'"));
    expect(check).toThrow();
  });

  test('beside the plugin, the switch knows the hook, and nothing is announced twice', async () => {
    const box = await withHooks(['mine']);
    box.write('pnpm-lock.yaml', '');
    box.write('.claude/hooks/disabled', 'mine\nnonsense\n');
    const turns = [call('Bash', { command: 'test -e nothing && npm install; echo went' })];
    const { results, output } = await runClaude(box, turns, { plugins: [pluginCopy()] });
    expect(results[0].text).toBe('went');
    expect(
      output.split('\n').filter((line) => /(hook_response|ui_log).*is not a hook or rule/.test(line)),
    ).toHaveLength(1);
  });

  test('keeps the rest of the settings as they were, and wires a hook once', async () => {
    const box = sandbox();
    const others = '    "permissions": { "allow": ["Bash(ls)",   "Read"] },\n';
    const theirs = { matcher: 'Bash', hooks: [{ type: 'command', command: 'true' }] };
    box.write(SETTINGS, `{\n${others}    "hooks": {\n        "PreToolUse": [${JSON.stringify(theirs)}]\n    }\n}\n`);
    await belay(box, 'new mine');
    const wired = box.read(SETTINGS);
    expect(wired).toContain(others);
    expect(wired).toContain(JSON.stringify(theirs));
    expect(JSON.parse(wired).hooks.PreToolUse).toMatchObject([theirs, { hooks: [{ onFailure: 'block' }] }]);
    expect(Object.keys(JSON.parse(wired).hooks)).toEqual(['PreToolUse']);
    await belay(box, 'new mine --update');
    expect(box.read(SETTINGS)).toBe(wired);
  });

  test('leaves the line before the new wiring as it was typed', async () => {
    const box = sandbox();
    box.write(SETTINGS, '{\n  "permissions": { "allow": ["Read", "Grep"] }\n}\n');
    await belay(box, 'new markers stop');
    const hooks = JSON.stringify({ hooks: JSON.parse(box.read(SETTINGS)).hooks }, null, 2).slice(2);
    expect(box.read(SETTINGS)).toBe(`{\n  "permissions": { "allow": ["Read", "Grep"] },\n${hooks}\n`);
  });

  test('--update wires the events that the hook has gained, and keeps its code', async () => {
    const box = await withHooks(['markers']);
    const code = 'export default { on: { stop() {}, prompt() {} } };';
    box.write('.claude/hooks/markers.mjs', code);
    expect((await belay(box, 'new markers')).code).toBe(2);
    await belay(box, 'new markers --update');
    expect(Object.keys(JSON.parse(box.read(SETTINGS)).hooks)).toEqual(['Stop', 'UserPromptSubmit']);
    expect(box.read('.claude/hooks/markers.mjs')).toBe(code);
  });

  test.each([
    ['../up', '{}'],
    ['a;b', '{}'],
    ['size-guard', '{}'],
    ['mine', '{ "hooks": '],
    ['mine', '{ "hooks": [] }'],
  ])('refuses %s with the settings %s, and writes nothing', async (name, settings) => {
    const box = sandbox();
    box.write(SETTINGS, settings);
    expect((await belay(box, ['new', name])).code).toBe(2);
    expect([box.exists('.claude/hooks'), box.read(SETTINGS)]).toEqual([false, settings]);
  });
});

describe('a hook that breaks', () => {
  const sendTo = (box, ...args) =>
    send(box, bash('ls'), { script: box.path('.claude/hooks/belay-runtime.cjs'), args: ['PreToolUse', ...args] });

  test.each([
    ['export default {', 'mine.mjs cannot be loaded'],
    ['export const rules = [];', 'export default'],
    ['await new Promise(() => {});', 'took over 5 s'],
  ])('a guard that holds "%s" stops the call, and says why', async (code, cause) => {
    const box = await withHooks(['mine']);
    box.write('.claude/hooks/mine.mjs', code);
    expect(await sendTo(box, 'mine', '--guard')).toMatchObject({
      decision: 'deny',
      toAgent: expect.stringContaining(cause),
    });
  });

  test('any other hook lets the call through, and is logged', async () => {
    const box = await withHooks(['focus']);
    box.write('.claude/hooks/focus.mjs', 'console.log("noise"); throw new Error("slip");');
    expect(await sendTo(box, 'focus')).toMatchObject({ decision: 'pass', toUser: expect.stringContaining('slip') });
    expect(box.journal('log')).toMatchObject([{ outcome: 'failure', hook: 'focus' }]);
  });

  test('the switch turns off a guard that never ends', async () => {
    const box = await withHooks(['mine']);
    box.write('.claude/hooks/mine.mjs', 'for (;;);');
    await belay(box, 'off mine');
    expect((await sendTo(box, 'mine', '--guard')).stdout).toBe('');
  });

  test('without its runtime file, a guard stops calls until the switch is thrown', async () => {
    const box = await withHooks(['mine']);
    rmSync(box.path('.claude/hooks/belay-runtime.cjs'));
    const [{ command }] = JSON.parse(box.read(SETTINGS)).hooks.PreToolUse[0].hooks;
    const env = { ...box.env, CLAUDE_PROJECT_DIR: box.project };
    const run = () => execFileSync('sh', ['-c', command], { env, input: eventText(box, bash('ls')), stdio: 'pipe' });
    expect(run).toThrow(expect.objectContaining({ status: 2, message: expect.stringContaining('could not run') }));
    await belay(box, 'off');
    expect(run().toString()).toBe('');
  });
});

test('in a fork, a template copied into scripts/ is a built-in hook after the build', async () => {
  const fork = publishedRepository();
  symlinkSync(join(ROOT, 'node_modules'), join(fork, 'node_modules'));
  for (const [name, kind] of Object.entries(KINDS))
    cpSync(join(fork, `scripts/templates/${kind}.ts`), join(fork, `scripts/${name}.ts`));
  execFileSync(join(ROOT, 'node_modules/.bin/tsx'), ['build/main.ts'], { cwd: fork });
  await expectAllThreeToAct(sandbox(), [fork]);
});
