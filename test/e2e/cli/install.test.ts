import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, lstatSync, mkdirSync, readdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { digest } from '../../../src/lib/text.ts';
import { AGENTS, withAgents } from '../../support/agents.ts';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, claudeCommand, claudeEnv } from '../../support/claude.ts';
import { BELAY, pinnedPath, pluginCopy } from '../../support/cli.ts';
import { codexCommand, configOf, installInCodex, trustHooks } from '../../support/codex.ts';
import { copilotCommand } from '../../support/copilot.ts';
import { publishedRepository, urlOf } from '../../support/published.ts';
import { ROOT, sandbox, scratch } from '../../support/sandbox.ts';

const NAMES = Object.keys(AGENTS);
const STOPPED = expect.stringContaining('(Belay: env-guard/');
const inHome = (box, path) => join(box.home, path);
const jsonAt = (box, path) => JSON.parse(box.read(inHome(box, path)));
const current = (box) => inHome(box, '.claude/belay-plugin/current');
const readEnv = async (box, name, options) => (await AGENTS[name].run(box, ['cat .env'], options)).results[0];
const listing = (box) => box.sh('find . -type f -not -path "./code/*" | sort | xargs cksum', box.home);

/** Installs from a copy, which is then deleted. */
async function installed(box, names, programs) {
  const run = withAgents(box, names, programs);
  const clone = pluginCopy();
  const result = await run('install', { program: join(clone, 'bin/belay') });
  rmSync(clone, { recursive: true });
  expect(result.code, result.stdout + result.stderr).toBe(0);
  if (names.includes('codex')) {
    expect(result.stdout).toContain('Codex is unguarded until');
    expect(box.read(configOf(box))).not.toContain('hooks.json');
    await trustHooks(box);
  }
  return run;
}

describe.each(NAMES)('in %s', (name) => {
  test('Belay outlives its clone, is updated in mid-session, and goes without a trace in the settings', async () => {
    const box = sandbox({ homeName: "my 'home" });
    const run = await installed(box, [name]);
    const first = readlinkSync(current(box));
    const update = async () => {
      const newer = pluginCopy();
      box.sh(`echo '// Newer.' >> dist/all-hooks.cjs`, newer);
      expect(await run('install', { program: join(newer, 'bin/belay') })).toMatchObject({
        code: 0,
        stdout: expect.not.stringContaining('✗'),
      });
      return 'cat .env';
    };
    const { results } = await AGENTS[name].run(box, ['cat .env', update, 'echo fine']);
    expect(results).toEqual([STOPPED, STOPPED, expect.stringContaining('fine')]);
    expect(readlinkSync(current(box))).not.toBe(first);
    expect(await readEnv(box, name)).toEqual(STOPPED);
    expect(box.journal('log').map(({ outcome }) => outcome)).toEqual(['deny', 'deny', 'pass', 'deny']);
    expect(await run('doctor')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('installed in ~/.claude/belay-plugin'),
    });

    const { code, stdout } = await run('uninstall', { program: join(current(box), 'bin/belay') });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/\.claude\/belay remains.*copies of \.env/)]);
    expect(box.exists(join(current(box), '..'))).toBe(false);
    const settings = 'cat .claude/settings.json .copilot/settings.json .codex/hooks.json 2>/dev/null || true';
    expect(box.sh(settings, box.home)).not.toMatch(/belay/i);
    expect(await readEnv(box, name)).toContain('DB_PASSWORD=');
  });

  test('a folder that goes in mid-session stops calls with the cause, until the switch is thrown', async () => {
    const box = sandbox();
    const run = await installed(box, [name]);
    const after = (script, command) => () => box.sh(script) || command;
    const { results } = await AGENTS[name].run(box, [
      'echo first',
      after('mv ~/.claude/belay-plugin ~/moved', 'touch made'),
      after('mkdir -p .claude/hooks && touch .claude/hooks/disabled', 'echo third'),
    ]);
    expect(results).toEqual(['first', 'moved or deleted', 'third'].map((text) => expect.stringContaining(text)));
    expect(results[1]).not.toContain('hooks/disabled');
    expect(box.exists('made')).toBe(false);
    expect((await AGENTS[name].run(box, ['echo later'])).results[0]).toContain('later');

    box.sh('rm .claude/hooks/disabled');
    expect(await run('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/✗.* gone.*\n.*belay install/),
    });
    expect((await run('install')).code).toBe(0);
    expect(await readEnv(box, name)).toEqual(STOPPED);
  });
});

/** A release of Belay as its clone was. A shallow checkout has none. */
function release(commit) {
  const folder = join(scratch(), 'belay');
  mkdirSync(folder);
  const script = `git -C '${ROOT}' archive ${commit} | tar x && git init -qb main && git add -A && git -c user.name=Belay -c user.email=dev@example.com commit -qm Belay`;
  execFileSync('sh', ['-ec', script], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
  return folder;
}
const RELEASES = { '0.1.0': 'fdda53c', '0.2.0': '330d406' };
const hasHistory = spawnSync('git', ['cat-file', '-e', RELEASES['0.1.0']], { cwd: ROOT }).status === 0;

describe.skipIf(!hasHistory)('an earlier install is replaced', () => {
  const expectOnce = async (box, name) => {
    const denials = () => box.journal('log').filter(({ outcome }) => outcome === 'deny').length;
    const before = denials();
    expect(await readEnv(box, name)).toEqual(STOPPED);
    expect(denials()).toBe(before + 1);
  };

  test.each([
    ['0.1.0', 'a folder'],
    ['0.1.0', 'a git URL'],
    ['0.2.0', 'a folder'],
    ['0.2.0', 'a git URL'],
  ])('%s from %s in Claude Code, with its webhook and its log', async (version, kind) => {
    const box = sandbox();
    const clone = release(RELEASES[version]);
    const source = kind === 'a folder' ? clone : urlOf(clone, box);
    const webhook = 'http://127.0.0.1:9/mine';
    claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', source, '--config', `webhook=${webhook}`]);
    expect(await readEnv(box, 'claude')).toEqual(STOPPED);
    const run = await installed(box, ['claude']);
    rmSync(clone, { recursive: true });
    await expectOnce(box, 'claude');
    expect((await AGENTS.claude.run(box, ['command -v belay'])).results[0]).toBe(join(current(box), 'bin/belay'));
    expect(box.read(inHome(box, '.claude/.credentials.json'))).toContain(webhook);
    expect((await run('log')).stdout.match(/deny.*cat \.env/g)).toHaveLength(2);
  });

  test.each(['a folder', 'a git URL'])('0.2.0 from %s in Copilot CLI', async (kind) => {
    const box = sandbox();
    const clone = release(RELEASES['0.2.0']);
    await copilotCommand(box, ['plugin', 'marketplace', 'add', kind === 'a folder' ? clone : urlOf(clone, box)]);
    await copilotCommand(box, ['plugin', 'install', 'belay@belay']);
    expect((await withAgents(box, ['copilot'])('doctor')).stdout).toContain('version 0.2.0 is installed in');
    await installed(box, ['copilot']);
    rmSync(clone, { recursive: true });
    await expectOnce(box, 'copilot');
    expect(await copilotCommand(box, ['plugin', 'list', '--json'])).toContain(join(current(box), '..'));
  });

  test('the plugin in Codex', async () => {
    const box = sandbox();
    await installInCodex(box);
    await trustHooks(box);
    await installed(box, ['codex']);
    await expectOnce(box, 'codex');
    expect(await codexCommand(box, ['plugin', 'list'])).not.toContain('belay@belay');
  });
});

test.each([
  ['with modules', CLAUDE],
  ['without modules', CLAUDE_WITHOUT_MODULES],
])("Claude Code %s keeps the user's settings and their link, and loses Belay's single scripts", async (_, program) => {
  const box = sandbox();
  const mine = { type: 'command', command: 'node "$HOME/hooks/format.cjs"' };
  box.write(inHome(box, 'hooks/format.cjs'), '// Mine.\n');
  cpSync(join(ROOT, 'dist/env-guard.cjs'), inHome(box, 'hooks/env-guard.cjs'));
  const [wired] = JSON.parse(box.read(join(ROOT, 'dist/wiring/env-guard.json'))).hooks.PreToolUse;
  const kept = { cleanupPeriodDays: 9, unheardOf: { é: [1] }, permissions: { deny: ['Bash(curl *)'] } };
  const hooks = { PreToolUse: [wired, { matcher: 'Bash', hooks: [...wired.hooks, mine] }] };
  const original = JSON.stringify({ ...kept, hooks, enabledPlugins: { 'belay@belay': false } });
  mkdirSync(inHome(box, '.claude'), { recursive: true });
  symlinkSync(box.write(inHome(box, 'dotfiles/claude.json'), original), inHome(box, '.claude/settings.json'));

  const run = await installed(box, ['claude'], { claude: program });
  const expected = { ...kept, hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [mine] }] } };
  expect(jsonAt(box, 'dotfiles/claude.json')).toMatchObject(expected);
  expect(lstatSync(inHome(box, '.claude/settings.json')).isSymbolicLink()).toBe(true);
  expect(box.sh('cat backups/*/claude-code/settings.json', box.state)).toBe(original);
  expect(await readEnv(box, 'claude', { program })).toEqual(STOPPED);

  box.settings({});
  expect((await run('uninstall --purge')).stdout).toMatch(/Delete ~\/.claude\/belay, .*Your settings remain/s);
  expect(jsonAt(box, 'dotfiles/claude.json')).toMatchObject(expected);
  expect(box.exists(box.state)).toBe(false);
});

test("the user's own hooks in Codex keep their places, and so their trust", async () => {
  const box = sandbox();
  const own = (name) => ({ hooks: [{ type: 'command', command: `touch ~/${name}` }] });
  box.write(inHome(box, '.codex/hooks.json'), JSON.stringify({ hooks: { PreToolUse: [own('before')] } }));
  const run = withAgents(box, ['codex']);
  await run('install');
  const file = jsonAt(box, '.codex/hooks.json');
  file.hooks.PreToolUse.push(own('after'));
  box.write(inHome(box, '.codex/hooks.json'), JSON.stringify(file));
  await trustHooks(box);
  await run('install');
  expect(jsonAt(box, '.codex/hooks.json')).toEqual(file);
  await withAgents(box, [])('uninstall');
  expect(jsonAt(box, '.codex/hooks.json')).toEqual({
    hooks: { PreToolUse: [own('before'), { hooks: [] }, own('after')] },
  });
  await AGENTS.codex.run(box, ['true']);
  expect(['before', 'after'].map((name) => box.exists(inHome(box, name)))).toEqual([true, true]);
});

test("the lines in Codex stay as they are, since a change ends every user's trust", async () => {
  const box = sandbox();
  await withAgents(box, ['codex'])('install');
  const entries = JSON.stringify(jsonAt(box, '.codex/hooks.json').hooks);
  expect(digest(entries.replaceAll(box.home, '~'))).toMatchInlineSnapshot(`"d556b16ef20dfb35731b90f3b9188b2d"`);
});

test.each([
  ['claude', '.claude/settings.json', '{ "model": "opus", }'],
  ['copilot', '.copilot/settings.json', '{ "model": '],
  ['codex', '.codex/hooks.json', '{ "hooks": { "PreToolUse": {} } }'],
  ['codex', '.codex/hooks.json', '{ "hooks": {}, }'],
  ['codex', '.codex/config.toml', 'model = '],
])('in %s, a broken %s is refused before anything changes', async (name, path, text) => {
  const box = sandbox();
  box.write(inHome(box, path), text);
  const { code, stderr } = await withAgents(box, [name])('install');
  expect([code, stderr]).toEqual([2, expect.stringMatching(`${path}.*Nothing was changed`)]);
  expect(box.read(inHome(box, path))).toBe(text);
  expect(box.exists(join(current(box), '..'))).toBe(false);
});

test('without an agent, it says how to get one', async () => {
  const box = sandbox();
  const run = withAgents(box, []);
  const before = listing(box);
  expect(await run('install')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('npm install --global @anthropic'),
  });
  expect(listing(box)).toBe(before);
});

test('a damaged copy replaces nothing, and old copies do not pile up', async () => {
  const box = sandbox();
  const run = withAgents(box, ['claude']);
  for (let count = 0; count < 3; count++) await run('install');
  const good = readlinkSync(current(box));
  const damaged = pluginCopy();
  box.write(join(damaged, 'dist/all-hooks.cjs'), '');
  expect((await run('install', { program: join(damaged, 'bin/belay') })).stderr).toContain('nothing was changed');
  expect(readlinkSync(current(box))).toBe(good);
  expect(readdirSync(join(current(box), '..')).filter((name) => name.startsWith('copy-'))).toHaveLength(2);
});

test.skipIf(process.platform !== 'linux').each([
  ['install', 'n\n', false],
  ['install', 'y\n', true],
  ['install --yes', '', true],
])('in a terminal, %s with the answer %j', (args, input, isInstalled) => {
  const box = sandbox();
  const env = { ...claudeEnv(box), PATH: pinnedPath(box) };
  const script = box.sh('command -v script').trim();
  const { stdout } = spawnSync(script, ['-qec', `'${BELAY}' ${args}`, '/dev/null'], { cwd: box.home, env, input });
  expect(String(stdout)).toContain('plugin install belay@belay');
  expect(String(stdout).includes('[y/N]')).toBe(input !== '');
  expect(box.exists(current(box))).toBe(isInstalled);
});

test('after the install, the steps of docs/teams.md set up a project, and its hook notices a lost folder', async () => {
  const box = sandbox();
  const run = await installed(box, ['claude']);
  urlOf(publishedRepository(), box);
  const page = box.read(join(ROOT, 'docs/teams.md'));
  expect((await run(/^belay (init --team .*)$/m.exec(page)[1])).code).toBe(0);
  expect(JSON.parse(box.read('.claude/settings.json'))).toMatchObject(JSON.parse(/```json\n(.*?)```/s.exec(page)[1]));
  const start = (program) => AGENTS.claude.run(box, ['cat .env'], { program });
  for (const program of [CLAUDE, CLAUDE_WITHOUT_MODULES])
    expect(await start(program)).toEqual({ results: [STOPPED], shown: expect.not.stringContaining('guards are off') });
  expect((await run('doctor')).code).toBe(0);

  const shared = box.read('.claude/settings.json');
  renameSync(current(box), inHome(box, 'link'));
  expect((await start(CLAUDE)).shown).toContain('a folder that is gone, so its guards are off');
  await run('uninstall');
  expect(box.read('.claude/settings.json')).toBe(shared);
});
