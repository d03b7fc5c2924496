import { spawnSync } from 'node:child_process';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../../../support/claude.ts';
import { bash, COPILOT, copilotCommand, copilotEnv, runCopilot } from '../../../support/copilot.ts';
import { eventually, fakeProgram } from '../../../support/listeners.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { publishedRepository, urlOf } from '../../../support/published.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const push = bash('git push origin main');
const rulesIn = (results) => results.map((text) => /\(Belay: ([\w-]+)\//.exec(text)?.[1]);

test('installed from a git URL, Belay protects a home folder with a space in its path', async () => {
  const box = sandbox({ homeName: 'my home', setup: 'echo {} > .prettierrc && mkdir node_modules/.bin' });
  symlinkSync(join(ROOT, 'node_modules/prettier'), box.path('node_modules/prettier'));
  symlinkSync('../prettier/bin/prettier.cjs', box.path('node_modules/.bin/prettier'));
  const notifier = fakeProgram(box, process.platform === 'darwin' ? 'osascript' : 'notify-send');
  await copilotCommand(box, ['plugin', 'marketplace', 'add', urlOf(publishedRepository(), box)]);
  await copilotCommand(box, ['plugin', 'install', 'belay@belay']);
  expect(await copilotCommand(box, ['skill', 'list'])).not.toContain('Turn off every Belay hook');

  const options = { plugins: [], env: notifier.env };
  const remoteMain = () => box.sh('git -C ../origin.git rev-parse main');
  const [mainBefore, envBefore] = [remoteMain(), box.read('.env')];
  const cart = box.path('src/basket.ts');
  const { seen, shown, results } = await runCopilot(
    box,
    [
      call('create', { path: box.path('src/key.ts'), file_text: `export const key = '${githubToken()}';\n` }),
      push,
      call('view', { path: box.path('.env') }),
      call('grep', { pattern: '=', paths: [box.path('.env')], output_mode: 'content' }),
      bash('echo PORT=1 > .env'),
      call('create', { path: cart, file_text: 'export const   items = 1' }),
      call('edit', { path: cart, old_str: 'items = 1', new_str: 'items   =   [2,3]' }),
      'The cart is ready.',
    ],
    options,
  );

  expect(rulesIn(results)).toEqual(['secrets-scan', 'push-guard', ...Array(3).fill('env-guard'), undefined, undefined]);
  expect(box.exists('src/key.ts')).toBe(false);
  expect(remoteMain()).toBe(mainBefore);
  expect(box.read('.env')).toBe(envBefore);
  expect(seen).not.toContain(envBefore.trim().split('=')[1]);
  expect(seen).toContain("Belay's guards check each tool call");
  expect(box.read(cart)).toBe('export const items = [2, 3];\n');
  expect(box.journal('log').map(({ host }) => host)).toEqual(Array(7).fill('copilot'));
  await eventually(() =>
    expect(notifier.calls().map((args) => args.join(' '))).toEqual([
      expect.stringMatching(/Copilot is done in shop Stopped: `Write src\/key.ts`.*5 calls stopped/s),
    ]),
  );

  // The way out reaches the user alone, and works as it is shown.
  expect(seen).not.toContain('To allow ');
  expect(shown).not.toMatch(/\/belay:|Claude/);
  const wayOut = /To allow ordinary pushes to main on origin: ! (node '[^']+' allow \w{8})\b/.exec(shown)[1];
  expect(box.sh(wayOut)).toContain('Allowed once: push-guard/protected-branch');
  await runCopilot(box, [push], { ...options, args: ['--continue'] });
  expect(remoteMain()).toBe(box.sh('git rev-parse main'));
  expect(remoteMain()).not.toBe(mainBefore);
  expect(box.sh('ls ~/.claude/belay/approvals/*/')).toBe('');
});

test("a team's settings for Claude Code give Copilot a working Belay, once, even beside the user's own copy", async () => {
  const box = sandbox();
  const url = urlOf(publishedRepository(), box);
  const team = {
    extraKnownMarketplaces: { belay: { source: { source: 'git', url } } },
    enabledPlugins: { 'belay@belay': true },
  };
  box.write('.claude/settings.json', JSON.stringify(team));
  const turns = [call('view', { path: box.path('package.json') }), push];
  // The first run only fetches the plugin.
  const fetched = () =>
    eventually(() => expect(box.read(join(box.home, '.copilot/config.json'))).toContain('belay')).then(() => 'Done.');
  await runCopilot(box, [fetched], { plugins: [] });

  expect(rulesIn((await runCopilot(box, turns, { plugins: [] })).results)).toEqual([undefined, 'push-guard']);
  await copilotCommand(box, ['plugin', 'install', 'belay@belay']);
  await runCopilot(box, turns, { plugins: [] });
  expect(box.journal('log').map(({ outcome }) => outcome)).toEqual(['pass', 'deny', 'pass', 'deny']);
});

test("a single-file script and a user's own hook work from Claude Code's settings", async () => {
  const box = sandbox();
  copyFileSync(join(ROOT, 'dist/env-guard.cjs'), join(box.home, 'env-guard.cjs'));
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'node "$HOME/env-guard.cjs"' }] }] };
  box.write('.claude/settings.json', JSON.stringify({ hooks }));
  box.sh(`node '${ROOT}/bin/belay' new no-date`);
  const rule = `{ id: 'date', action: 'deny', instead: 'Ask.', match: (e) => e.program === 'date' ? 'This runs date' : undefined }`;
  box.write('.claude/hooks/no-date.mjs', `export default { name: 'no-date', summary: 'No date.', rules: [${rule}] };`);

  const turns = [
    call('view', { path: box.path('package.json') }),
    call('view', { path: box.path('.env') }),
    bash('date'),
  ];
  const { results, shown } = await runCopilot(box, turns, { plugins: [] });
  expect(results[0]).toContain('"name"');
  expect(rulesIn(results)).toEqual([undefined, 'env-guard', 'no-date']);
  expect(shown).toContain('belay allow ');
});

test('doctor reports on Copilot, and names what turns Belay off there', async () => {
  const box = sandbox();
  await copilotCommand(box, ['plugin', 'marketplace', 'add', ROOT]);
  await copilotCommand(box, ['plugin', 'install', 'belay@belay']);
  const env = { ...copilotEnv(box), ...fakeProgram(box, 'copilot', `exec '${COPILOT}' "$@"`).env };
  const doctor = () => {
    const { stdout } = spawnSync(process.execPath, [join(ROOT, 'bin/belay'), 'doctor', '--json'], {
      cwd: box.project,
      env,
    });
    return JSON.parse(stdout).findings.filter(({ section }) => section.endsWith('in Copilot CLI'));
  };
  const textsOf = (findings, wanted) => findings.filter(({ level }) => level === wanted).map(({ text }) => text);
  const working = doctor();
  expect(textsOf(working, 'problem')).toEqual([]);
  expect(textsOf(working, 'ok').join(' ')).toMatch(
    /Copilot CLI \d.*The plugin is enabled.*push-guard stops.*env-guard stops/,
  );

  await copilotCommand(box, ['plugin', 'disable', 'belay@belay']);
  box.write('.github/copilot/settings.json', '// Quiet.\n{ "disableAllHooks": true }');
  expect(textsOf(doctor(), 'problem')).toEqual([
    'The plugin is disabled in ~/.copilot/settings.json.',
    'disableAllHooks is set in .github/copilot/settings.json, so no hook runs.',
  ]);
});
