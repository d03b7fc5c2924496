import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, claudeCommand, runClaude } from '../../support/claude.ts';
import { belay, pluginCopy } from '../../support/cli.ts';
import { endpoint, eventually } from '../../support/listeners.ts';
import { publishedRepository, urlOf } from '../../support/published.ts';
import { sandbox } from '../../support/sandbox.ts';

const enabledPlugins = { 'belay@belay': true };
const install = (box, ...args) =>
  claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', pluginCopy(), ...args]);

function addToUserSettings(box, values) {
  const file = join(box.home, '.claude/settings.json');
  box.write(file, JSON.stringify({ ...JSON.parse(box.read(file)), ...values }));
}

/** Whether hooks fire in the real Claude Code. */
async function fires(box) {
  await runClaude(box, ['Hello.'], { plugins: [] });
  return box.journal('telemetry').length > 0;
}

test.each(['user', 'project', 'local'])('an install with the scope %s is found', async (scope) => {
  const box = sandbox();
  install(box, '--scope', scope);
  const { code, stdout } = await belay(box, 'doctor');
  expect(stdout).toMatch(/✓ +The plugin is enabled in .*, and version .* is installed/);
  expect([code, await fires(box)]).toEqual([0, true]);
});

test.each([
  ['nothing is set up', () => {}, 'No Claude Code settings file enables the plugin'],
  [
    'a project enables what is not installed',
    (box) => box.write('.claude/settings.json', JSON.stringify({ enabledPlugins })),
    'it is not installed for this project',
  ],
  [
    'it is installed for another project',
    (box) => {
      box.write('.claude/settings.json', JSON.stringify({ enabledPlugins }));
      const other = join(box.write(join(box.home, 'other/README.md'), ''), '..');
      const source = urlOf(publishedRepository(), box);
      claudeCommand({ ...box, project: other }, [
        'plugin',
        'install',
        'belay',
        '--marketplace',
        source,
        '-s',
        'project',
      ]);
    },
    'it is not installed for this project',
  ],
  ...['CLAUDE_CODE_SAFE_MODE', 'CLAUDE_CODE_SIMPLE'].map((name) => [
    `the settings set ${name}`,
    (box) => {
      install(box);
      addToUserSettings(box, { env: { [name]: '1' } });
    },
    `${name} is set`,
  ]),
])('no hook fires and no guard gets a tick when %s', async (_, prepare, cause) => {
  const box = sandbox();
  prepare(box);
  const { code, json } = await belay(box, 'doctor --json');
  const { findings } = json();
  expect(findings.filter(({ level }) => level === 'problem')).toMatchObject([{ text: expect.stringContaining(cause) }]);
  expect(findings.filter(({ section, level }) => section === 'Guards' && level === 'ok')).toEqual([]);
  expect([code, await fires(box)]).toEqual([1, false]);
});

test.each([
  ['https://git.example.com/belay.git', 'claude plugin install belay --marketplace https://git.example.com/belay.git'],
  ['x; touch made', 'bin/belay install'],
])("the install command for a project's marketplace at %s", async (url, shown) => {
  const box = sandbox();
  const extraKnownMarketplaces = { belay: { source: { source: 'git', url } } };
  box.write('.claude/settings.json', JSON.stringify({ enabledPlugins, extraKnownMarketplaces }));
  expect((await belay(box, 'doctor')).stdout).toContain(`${shown}\n`);
});

test.each([
  ['a folder', () => pluginCopy(), (_, source) => source],
  ['a git URL', (box) => urlOf(publishedRepository(), box), (box) => join(box.home, '.claude/plugins/cache')],
])('an install from %s whose loaded files are gone is a problem', async (_, sourceFor, loadedFrom) => {
  const box = sandbox();
  const source = sourceFor(box);
  claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', source]);
  rmSync(loadedFrom(box, source), { recursive: true });
  expect(await belay(box, 'doctor')).toMatchObject({ code: 1, stdout: expect.stringContaining('files are gone') });
});

test('the samples go to the folder that Claude Code loads, not to the command that asks', async () => {
  const [box, folder] = [sandbox(), pluginCopy()];
  claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', folder]);
  box.write(join(folder, 'dist/all-hooks.cjs'), '');
  const { code, stdout } = await belay(box, 'doctor');
  expect([code, stdout]).toEqual([1, expect.stringMatching(/If you move or delete.*push-guard did not stop/s)]);
});

test('a plugin that --plugin-dir loads is no problem, in the session or after it', async () => {
  const box = sandbox();
  const { results } = await runClaude(box, [call('Bash', { command: 'belay doctor --json' })]);
  expect(results).toEqual([{ isError: false, text: expect.stringContaining('The plugin is loaded in this session') }]);
  expect(await belay(box, 'doctor')).toMatchObject({ code: 0, stdout: expect.stringContaining('--plugin-dir') });
});

test("--notify sends to the plugin's option, and does not show it", async () => {
  const [box, server] = [sandbox(), await endpoint()];
  box.settings({ notify: { via: 'none' } });
  install(box, '--config', `webhook=${server.url}/PRIVATE`);
  const { stdout } = await belay(box, 'doctor --notify');
  expect(stdout).toContain('A webhook notification was sent');
  expect(stdout).not.toContain('PRIVATE');
  expect(server.requests.map(({ url }) => url.pathname)).toEqual(['/PRIVATE']);
});

test('/belay:doctor --notify sends to the option that Claude Code gives it', async () => {
  const [box, server] = [sandbox(), await endpoint()];
  box.settings({ notify: { via: 'none' } });
  // Under this name the command cannot find the option in the file, just as on macOS.
  box.write(
    join(box.home, '.claude/.credentials.json'),
    JSON.stringify({ pluginSecrets: { 'belay@inline': { webhook: server.url } } }),
  );
  const { output } = await runClaude(box, [], { prompt: '/belay:doctor --notify' });
  expect(output).toContain('The plugin is loaded in this session');
  expect(output).toContain('A webhook notification was sent');
  expect(server.requests.map(({ body }) => JSON.parse(body).event)).toContain('test');
});

test("--notify sends with a real alert's proxy settings", async () => {
  const [box, server] = [sandbox(), await endpoint()];
  box.settings({ notify: { via: 'none', webhook: server.url } });
  install(box);
  // Node 20 ignores the proxy, so each request notes what its process was told.
  const preload = `const send = fetch;
    globalThis.fetch = (url, options) => {
      const { NODE_USE_ENV_PROXY, HTTPS_PROXY } = process.env;
      return send(url, { ...options, headers: { 'x-told': NODE_USE_ENV_PROXY + ' ' + HTTPS_PROXY } });
    };`;
  const NODE_OPTIONS = `--require ${box.write(join(box.home, 'preload.cjs'), preload)}`;
  addToUserSettings(box, { env: { NODE_OPTIONS, HTTPS_PROXY: server.url, NO_PROXY: '127.0.0.1' } });
  await runClaude(box, ['Shipped.'], { plugins: [] });
  box.write('.claude/settings.json', JSON.stringify({ env: { HTTPS_PROXY: `${server.url}/theirs` } }));
  await belay(box, 'doctor --notify');
  const told = `1 ${server.url}`;
  await eventually(() => expect(server.requests.map(({ headers }) => headers['x-told'])).toEqual([told, told]));
});
