import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, claudeCommand, runClaude } from '../support/claude.ts';
import { belay } from '../support/cli.ts';
import { publishedRepository, urlOf } from '../support/published.ts';
import { ROOT, sandbox } from '../support/sandbox.ts';

const npm = (box, cwd, ...args) =>
  execFileSync('npm', [...args, '--offline', '--no-audit', '--no-update-notifier'], {
    cwd,
    env: box.env,
    encoding: 'utf8',
    stdio: 'pipe',
  });

const SOURCES = {
  'npm pack': (box) => join(box.home, npm(box, publishedRepository(), 'pack', '--pack-destination', box.home).trim()),
  'a git URL': () => `git+file://${publishedRepository()}`,
};

test.each(Object.keys(SOURCES))('from %s, the package is a command and a plugin', async (source) => {
  const box = sandbox();
  const prefix = join(box.home, 'global');
  npm(box, box.home, 'install', '--global', '--install-links', '--prefix', prefix, SOURCES[source](box));
  const folder = join(prefix, 'lib/node_modules/belay-hooks');
  expect(['node_modules', 'src', 'test'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  expect(readdirSync(folder)).toContain('LICENSE');

  const program = join(prefix, 'bin/belay');
  for (const args of ['install', 'init --global', 'new mine'])
    expect((await belay(box, args, { program })).code).toBe(0);
  npm(box, box.home, 'uninstall', '--global', '--prefix', prefix, 'belay-hooks');
  expect(existsSync(program)).toBe(false);

  const { results } = await runClaude(box, [call('Read', { file_path: box.path('.env') })], { plugins: [] });
  expect(results[0].text).toContain('(Belay: env-guard/');
  const installed = join(box.home, '.claude/belay-plugin/current/bin/belay');
  expect((await belay(box, 'doctor', { program: installed })).stdout).toMatch(/runs inside Claude Code.*All is well/s);

  await runClaude(box, ['Done.'], { plugins: [], prompt: '/belay:off mine' });
  expect(box.read('.claude/hooks/disabled')).toBe('mine\n');
});

test('from a fresh clone, with no build, Belay installs and runs', async () => {
  const box = sandbox();
  box.sh(`git clone -q '${publishedRepository()}' belay`, box.home);
  expect(
    (await belay(box, 'install', { cwd: join(box.home, 'belay'), program: join(box.home, 'belay/bin/belay') })).code,
  ).toBe(0);
  box.sh('rm -rf belay', box.home);
  const { results } = await runClaude(box, [call('Read', { file_path: box.path('.env') })], { plugins: [] });
  expect(results[0].text).toContain('(Belay: env-guard/');
});

test("the manual's plugin commands update and uninstall the plugin", () => {
  const box = sandbox();
  const repository = join(box.home, 'belay');
  box.sh(`git clone -q '${publishedRepository()}' '${repository}'`);
  claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', urlOf(repository, box)]);
  box.sh(
    `sed -i.old 's/"version": "[^"]*"/"version": "9.0.0"/' plugin.json .claude-plugin/plugin.json && git commit -qam Release`,
    repository,
  );
  const follow = (row) => {
    const [line] = RegExp(`^\\| ${row} \\|.*`, 'm').exec(box.read(join(ROOT, 'docs/install.md')));
    for (const command of line.match(/(?<=`claude )[^`]+/g)) claudeCommand(box, command.split(' '));
    return claudeCommand(box, ['plugin', 'list']);
  };
  expect(follow('Update')).toContain('9.0.0');
  expect(follow('Uninstall')).not.toContain('belay@belay');
});

test("Claude Code's own commands write the team's settings that docs/teams.md shows", async () => {
  const box = sandbox();
  const url = urlOf(publishedRepository(), box);
  claudeCommand(box, ['plugin', 'marketplace', 'add', url, '--scope', 'project']);
  claudeCommand(box, ['plugin', 'install', 'belay@belay', '--scope', 'project']);
  const [, shown] = /```json\n(.*?)```/s.exec(box.read(join(ROOT, 'docs/teams.md')));
  expect(JSON.parse(box.read('.claude/settings.json'))).toEqual(JSON.parse(shown));
  expect((await belay(box, 'doctor')).stdout).toContain('The plugin is enabled in .claude/settings.json');
});
