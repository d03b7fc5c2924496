import { describe, expect, test } from 'vitest';
import { catalog } from '#generated/catalog';
import { loadSettings } from '../../../../src/core/settings/load.ts';
import { trust } from '../../../../src/core/settings/trust.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { bash, send, start } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

const PROJECT = '.claude/belay.json';
const LOCAL = '.claude/belay.local.json';
const placeIn = (box, folder = '.') => placeOf(box.path(folder), box.env);
const load = (box, folder) => loadSettings(placeIn(box, folder), catalog);
const put = (box, file, values) => box.write(file, JSON.stringify(values));

describe('files as people save them', () => {
  const clean = '{\n"push-guard": { "branches": ["release"] }\n}\n';
  test.each([
    ['comments and trailing commas', '// ours\n{ /* why */ "push-guard": { "branches": ["release",], }, }'],
    ['a BOM', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ])('with %s', async (_, content) => {
    const box = sandbox();
    box.write(`${box.home}/${PROJECT}`, content);
    const answer = await send(box, bash('git push origin HEAD:release'));
    expect(answer).toMatchObject({ decision: 'deny', toUser: expect.not.stringContaining('belay.json') });
  });

  test('an empty file is no problem', () => {
    const box = sandbox();
    box.write(PROJECT, '');
    expect(load(box).problems).toEqual([]);
  });
});

describe('broken settings mean the defaults and a message', () => {
  test.each([
    ['{\n"push-guard": false\n"format": false }', 'comma expected on line 3'],
    ['{ “push-guard”: false }', 'on line 1'],
    ['[]', 'must contain one JSON object'],
    ['{ "push-guard": { "branches": "dev" } }', 'push-guard.branches must be array'],
    ['{ "push-guard": { "branchs": [] } }', 'push-guard.branchs is not a setting'],
    ['{ "push-guard": "off" }', 'push-guard must be object or boolean'],
    ['{ "push_guard": false }', 'push_guard is not a hook'],
    ['{ "__proto__": { "push-guard": false }, "x": 1 }', 'x '],
    ['{ "asks": "allow" }', 'asks must be one of ask, deny, warn'],
  ])('%s', async (content, message) => {
    const box = sandbox();
    box.write(PROJECT, content);
    const { decision, toUser } = await send(box, bash('git push origin HEAD:main'));
    expect(decision).toBe('deny');
    expect(toUser).toContain(box.path(PROJECT));
    expect(toUser).toContain(message);
  });

  test('one slip costs only its own key', () => {
    const box = sandbox();
    put(box, PROJECT, { 'bash-guard': { debounceSeconds: -1, rules: { 'discard-changes': 'deny', nothing: 'off' } } });
    const { hooks, problems } = load(box);
    expect(hooks['bash-guard']).toMatchObject({ debounceSeconds: 30, rules: { 'discard-changes': 'deny' } });
    expect(problems).toHaveLength(2);
  });

  test('the message comes at each start, and not at each call', async () => {
    const box = sandbox();
    box.write(PROJECT, '{');
    const told = [];
    for (const event of [bash('ls'), bash('ls'), start()]) told.push(Boolean((await send(box, event)).toUser));
    expect(told).toEqual([true, false, true]);
  });
});

test('the local file comes after the project, and that after the home folder; lists of paths join', () => {
  const box = sandbox();
  box.settings({
    format: { debounceSeconds: 1 },
    notify: { debounceSeconds: 1 },
    'env-guard': { protectedPaths: ['a'] },
  });
  put(box, PROJECT, { format: { debounceSeconds: 2 }, summary: false, 'env-guard': { protectedPaths: ['b'] } });
  put(box, LOCAL, { format: { debounceSeconds: 3 }, summary: true });
  expect(load(box).hooks).toMatchObject({
    format: { debounceSeconds: 3 },
    notify: { debounceSeconds: 1 },
    summary: { enabled: true },
    'env-guard': { protectedPaths: ['a', 'b'] },
  });
});

describe('actions', () => {
  test.each([
    [{}, 'ask'],
    [{ asks: 'deny' }, 'deny'],
    [{ 'bash-guard': { rules: { 'discard-changes': 'deny' } } }, 'deny'],
    [{ 'bash-guard': { rules: { 'discard-changes': 'off' } } }, 'pass'],
    [{ 'bash-guard': false }, 'pass'],
  ])('%j gives %s', async (settings, decision) => {
    const box = sandbox();
    box.settings(settings);
    expect((await send(box, bash('git checkout .'))).decision).toBe(decision);
  });

  test('a warning lets the call through and tells both readers, and leaves denials alone', async () => {
    const box = sandbox();
    box.settings({ asks: 'warn' });
    const names = expect.stringContaining('bash-guard/discard-changes');
    expect(await send(box, bash('git checkout .'))).toMatchObject({ decision: 'pass', toAgent: names, toUser: names });
    expect((await send(box, bash('cat .env'))).decision).toBe('deny');
  });
});

describe("a project's settings", () => {
  test.each([
    [{ 'push-guard': false }, 'push-guard.enabled'],
    [{ 'push-guard': { branches: ['dev'] } }, 'push-guard.branches'],
    [{ 'env-guard': { allowedPaths: ['.env'] } }, 'env-guard.allowedPaths'],
    [{ 'bash-guard': { rules: { 'discard-changes': 'warn' } } }, 'bash-guard.rules'],
    [{ asks: 'warn' }, 'asks'],
  ])('may loosen a guard by %j, and each start says so', async (values, key) => {
    const box = sandbox();
    put(box, PROJECT, values);
    expect((await send(box, start())).toUser).toBe(`Belay: ${PROJECT} loosens ${key}.`);
  });

  test('tighten one in silence', async () => {
    const box = sandbox();
    put(box, PROJECT, { asks: 'deny', 'push-guard': { branches: ['main', 'master', 'dev'] } });
    expect((await send(box, start())).toUser).toBeUndefined();
  });

  test.each([PROJECT, LOCAL])('in %s name no destination', (file) => {
    const box = sandbox();
    put(box, file, { notify: { webhook: 'http://127.0.0.1:9/hook' } });
    expect(load(box).hooks.notify.webhook).toBeUndefined();
    expect(load(box).problems[0]).toContain('notify.webhook is ignored in a project');
  });

  test.each([PROJECT, LOCAL])(
    'in %s run a command only while it is the trusted one, in worktrees too',
    async (file) => {
      const box = sandbox({ setup: 'git worktree add -q ../side' });
      const command = (folder) => load(box, folder).hooks['stop-gate'].command;
      put(box, file, { 'stop-gate': { command: 'npm test' } });
      expect(command()).toBeUndefined();
      expect((await send(box, start())).toUser).toContain('stop-gate.command will not run');

      trust(load(box).untrusted, placeIn(box));
      expect([command(), command('../side')]).toEqual(['npm test', 'npm test']);
      put(box, `../other/${file}`, { 'stop-gate': { command: 'npm test' } });
      expect(command('../other')).toBeUndefined();
      put(box, file, { 'stop-gate': { command: 'npm test && echo more' } });
      expect(command()).toBeUndefined();
    },
  );
});
