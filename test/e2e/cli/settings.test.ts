import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { belay } from '../../support/cli.ts';
import { bash, before, send, start } from '../../support/events.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

const SHARED = '.claude/belay.json';
const LOCAL = '.claude/belay.local.json';
const PRINT = '0123456789abcdef';

const settingOf = async (box, key) =>
  (await belay(box, 'config --json')).json().settings.find((one) => one.key === key);

describe('allow', () => {
  test('lets the finding that was shown through, and no other', async () => {
    const box = sandbox();
    const write = (seed) => send(box, before('Write', { file_path: box.path('a.js'), content: githubToken(seed) }));
    const [, fingerprint] = /\/belay:allow (\w+)/.exec((await write('one')).toUser);
    await belay(box, ['allow', fingerprint]);
    expect([(await write('one')).decision, (await write('two')).decision]).toEqual(['pass', 'deny']);
    expect(box.sh('git status --porcelain')).not.toContain('.claude');
  });

  test('keeps comments, tabs and line endings, and adds nothing twice', async () => {
    const box = sandbox();
    box.write(SHARED, '\ufeff{\r\n\t// Ours\r\n\t"secrets-scan": true,\r\n\t"audit":   false, // why\r\n}\r\n');
    await belay(box, ['allow', '--shared', PRINT]);
    await belay(box, ['allow', '--shared', PRINT.toUpperCase()]);
    expect(box.read(SHARED)).toBe(
      `{\r\n\t// Ours\r\n\t"secrets-scan": {\r\n\t\t"enabled": true,\r\n\t\t"allow": [\r\n\t\t\t"${PRINT}"\r\n\t\t]\r\n\t},\r\n\t"audit":   false, // why\r\n}\r\n`,
    );
  });

  test('writes through a link to the settings', async () => {
    const box = sandbox({ setup: 'echo {} >~/dotfile.json && ln -s ~/dotfile.json ~/.claude/belay.json' });
    await belay(box, ['allow', '--global', PRINT]);
    expect(box.read(join(box.home, 'dotfile.json'))).toContain(PRINT);
    expect(lstatSync(join(box.home, SHARED)).isSymbolicLink()).toBe(true);
  });

  test.each([
    ['{ "audit": ', 'on line 1'],
    ['{ "secrets-scan": { "allow": "x" } }', 'secrets-scan.allow must be a list'],
    [Buffer.from('// caf\xe9\n{}', 'latin1'), 'not valid UTF-8'],
  ])('leaves %s as it is', async (content, cause) => {
    const box = sandbox();
    box.write(LOCAL, content);
    expect(await belay(box, ['allow', PRINT])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect(box.read(LOCAL)).toBe(content.toString());
  });

  test('neither stores nor repeats a secret given in place of a fingerprint', async () => {
    const box = sandbox();
    const { code, stderr } = await belay(box, ['allow', githubToken()]);
    expect([code, box.exists(LOCAL), stderr.includes(githubToken())]).toEqual([2, false, false]);
  });
});

describe('init and trust', () => {
  test("the project's scripts are proposed, and count only once approved", async () => {
    const box = sandbox({ setup: 'touch pnpm-lock.yaml' });
    box.write('package.json', JSON.stringify({ scripts: { lint: 'eslint .', typecheck: 'tsc', test: 'vitest run' } }));
    await belay(box, 'init');
    const written = JSON.parse(box.read(SHARED));
    expect(written.check.commands.map(({ command }) => command)).toEqual(['pnpm run lint', 'pnpm run typecheck']);
    const schema = JSON.parse(box.read(join('.claude', written.$schema)));
    expect(new Ajv({ strict: false }).validate(schema, written)).toBe(true);

    expect(await belay(box, 'trust', { input: 'y\n' })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/pnpm run lint.*pnpm run test.*Nothing was approved/s),
    });
    expect((await settingOf(box, 'stop-gate.command')).value).toBe(null);
    await belay(box, 'trust --yes');
    expect((await settingOf(box, 'stop-gate.command')).value).toBe('pnpm run test');
    await belay(box, 'trust --revoke');
    expect((await settingOf(box, 'stop-gate.command')).value).toBe(null);
  });

  test.each([
    ['package.json', '{"scripts":{"test":"jest --watch","lint":"eslint --fix ."}}', ['eslint {files}']],
    ['package.json', '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}', []],
    [
      'pyproject.toml',
      '[tool.ruff]\n[tool.pytest.ini_options]\n',
      ['ruff check --no-fix --force-exclude {files}', 'pytest -q'],
    ],
    ['go.mod', 'module shop\n', ['go vet ./...', 'go test ./...']],
    ['Makefile', 'test: build\n', ['make test']],
  ])('from %s with %j, proposes %j', async (file, content, commands) => {
    const box = sandbox({ setup: 'rm package.json' });
    box.write(file, content);
    await belay(box, 'init');
    expect(box.read(SHARED).match(/(?<="command": ")[^"]*/g) ?? []).toEqual(commands);
  });

  test('an approval holds for a session that starts in a subfolder', async () => {
    const box = sandbox();
    box.write(SHARED, '{ "stop-gate": { "command": "true" } }');
    const notice = async () => (await send(box, start(), { env: { CLAUDE_PROJECT_DIR: box.path('apps/api') } })).toUser;
    expect(await notice()).toContain('/belay:trust');
    await belay(box, 'trust --yes', { cwd: 'apps/api' });
    expect(await notice()).toBeUndefined();
  });

  test('init adds only $schema to settings that exist', async () => {
    const box = sandbox();
    box.write(SHARED, '{\n    // Ours\n    "audit": false\n}\n');
    await belay(box, 'init');
    expect(box.read(SHARED)).toBe('{\n    "$schema": "./belay.schema.json",\n    // Ours\n    "audit": false\n}\n');
  });

  test('trust shows the characters that could hide a part of a command', async () => {
    const box = sandbox();
    box.write(SHARED, JSON.stringify({ 'stop-gate': { command: 'echo hidden\r\x1b[2K\u202enpm test' } }));
    expect((await belay(box, 'trust')).stdout).toContain('"echo hidden\\r\\u001b[2K\\u202enpm test"');
  });
});

describe('config', () => {
  test('names the file behind each value, and reports mistakes', async () => {
    const box = sandbox();
    box.settings({ asks: 'deny' });
    box.write(LOCAL, '{ "size-guard": { "debounceSeconds": 5, "limit": 3 } }');
    const { stdout, code } = await belay(box, 'config');
    expect(stdout).toMatch(/^asks +~\/.claude\/belay.json +"deny"$/m);
    expect(stdout).toMatch(/^size-guard.debounceSeconds +.claude\/belay.local.json +5$/m);
    expect(stdout).toMatch(/^size-guard.limits +default/m);
    expect(stdout).toContain('size-guard.limit is not a setting');
    expect(code).toBe(1);
  });

  test.each(['notify.webhook', 'audit.collector'])('shows no more of %s than its host', async (key) => {
    const [hook, setting] = key.split('.');
    const box = sandbox();
    box.settings({ [hook]: { [setting]: 'https://me:word@ntfy.example.com/private-topic' } });
    expect((await settingOf(box, key)).value).toBe('https://ntfy.example.com/…');
  });
});

test('budget shows the count, and reset lets calls through again', async () => {
  const box = sandbox();
  expect((await belay(box, 'budget')).stdout).toContain('No budget is set');
  box.settings({ budget: { daily: 1 } });
  await send(box, bash('ls'));
  expect((await send(box, bash('ls'))).decision).toBe('deny');
  expect((await belay(box, 'budget')).stdout).toMatch(/^today +1 of 1 calls/);
  await belay(box, 'budget reset');
  expect((await belay(box, 'budget --json')).json().today).toBe(0);
  expect((await send(box, bash('ls'))).decision).toBe('pass');
});
