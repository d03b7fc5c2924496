import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { digest } from '../../../../src/lib/text.ts';
import { call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { batch, before, prompt, send, stop } from '../../../support/events.ts';
import { formattingSandbox, install, realProgram } from '../../../support/formatters.ts';
import { PATIENTLY } from '../../../support/processes.ts';

const MESSY = 'let  a=1';
const TIDY = 'let a = 1;\n';
/** A config or plugin that only shows that it has run. */
const MARKING = "require('node:fs').writeFileSync(__dirname + '/ran', '');\nmodule.exports = {};\n";
const PRETTIER = `exec ${realProgram('prettier')} "$@"`;

const tell = (box, event, session = 'one') => send(box, { ...event, session_id: session }, { script: 'format' });

async function calls(box, event, act, session) {
  await tell(box, event, session);
  await pause(20);
  act();
  await tell(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, session);
}

const writes = (box, file, content, session) =>
  calls(box, before('Write', { file_path: box.path(file), content }), () => box.write(file, content), session);
/** A command whose writes no analysis can tell. */
const generates = (box, act) => calls(box, before('Bash', { command: 'some-generator' }), act);

async function formats(box, file = 'a.ts', session = undefined) {
  await writes(box, file, MESSY, session);
  const { toUser } = await tell(box, batch(), session);
  return { text: box.read(file), toUser };
}

const held = (name) => ({ text: MESSY, toUser: expect.stringMatching(`${name}.*/belay:trust`) });

describe('waits for approval of', () => {
  test.each([
    ['a config', {}, 'prettier.config.cjs', MARKING],
    ['a plugin', { '.prettierrc': 'plugins:\n  - ./plugin.cjs\n', 'plugin.cjs': '' }, 'plugin.cjs', MARKING],
    ['an import', { '.prettierrc.cjs': "module.exports = require('./base');", 'base.js': '' }, 'base.js', MARKING],
    ['data that names a module', { 'tool.cjs': MARKING }, '.prettierrc', '{"plugins":["./tool.cjs"]}'],
    ['a module of another name', { 'tool.txt': MARKING }, '.prettierrc', '"./tool.txt"'],
    ['a name with escapes', { 'tool.cjs': MARKING }, '.prettierrc', '{"plugins":["./tool\\u002ecjs"]}'],
    ['a manifest that names one', { 'tool.cjs': MARKING }, 'package.json', '{"prettier":"./tool.cjs"}'],
    [
      'a change to an installed package',
      { '.prettierrc': '"shared"', 'node_modules/shared/package.json': '{}', 'node_modules/shared/index.js': '' },
      'node_modules/shared/index.js',
      MARKING,
    ],
  ])('%s', async (_, files, file, content) => {
    const box = formattingSandbox(files);
    await writes(box, file, content);
    expect(await formats(box)).toEqual(held(file));
    expect(box.sh('find . -name ran')).toBe('');
  });

  test.each(['prettier', 'node'])('the program %s, from a command that Belay cannot read', async (name) => {
    const box = formattingSandbox({ '.prettierrc': '{}' });
    await generates(box, () => install(box, `node_modules/.bin/${name}`, `touch ${box.path('ran')}`));
    expect(await formats(box)).toEqual(held(`.bin/${name}`));
    expect(box.exists('ran')).toBe(false);
  });

  test('the configs of many folders: each is named, doctor lists it, and each file is formatted afterwards', async () => {
    const folders = ['a', 'b', 'c', 'd', 'e'];
    const box = formattingSandbox();
    await generates(box, () => {
      for (const folder of folders) box.write(`${folder}/prettier.config.cjs`, MARKING);
    });
    for (const folder of folders) await writes(box, `${folder}/a.ts`, MESSY);
    const { toUser } = await tell(box, batch());
    const { findings } = JSON.parse((await belay(box, 'doctor --json')).stdout);
    const listed = findings.filter(({ fix }) => /belay trust\.$/.test(fix)).map(({ text }) => text);
    for (const folder of folders)
      for (const text of [toUser, listed.join()]) expect(text).toContain(`${folder}/prettier.config.cjs`);
    await belay(box, 'trust --yes');
    await tell(box, stop());
    expect(folders.map((folder) => box.read(`${folder}/a.ts`))).toEqual(folders.map(() => TIDY));
  });

  test('a package that the agent has moved into place', async () => {
    const box = formattingSandbox({ '.prettierrc': '"shared"', 'node_modules/other.js': '', 'made/index.js': MARKING });
    const command = 'mv made node_modules/shared';
    await calls(box, before('Bash', { command }), () => box.sh(command));
    expect(await formats(box)).toEqual(held('node_modules/shared'));
  });

  test.each(['tar xf ../theirs.tar', 'cp -rp ../theirs lib'])(
    'a program that `%s` brings as if installed',
    async (command) => {
      const box = formattingSandbox({ '.prettierrc': '{}', '../theirs/node_modules/prettier/package.json': '{}' });
      install(box, '../theirs/node_modules/prettier/run', `touch ${box.path('ran')}`);
      box.sh('cd ../theirs && mkdir node_modules/.bin && ln -s ../prettier/run node_modules/.bin/prettier');
      box.sh('cp -RP ../theirs lib && tar cf ../theirs.tar lib && rm -r lib');
      await calls(box, before('Bash', { command }), () => box.sh(command));
      expect([await formats(box, 'lib/a.ts'), box.exists('ran')]).toEqual([held('lib/node_modules'), false]);
    },
  );

  test('a config that the agent has committed in an earlier session', async () => {
    const box = formattingSandbox({ 'web/index.html': '' });
    await tell(box, prompt('Go.'));
    await generates(box, () => {
      box.write('web/prettier.config.cjs', MARKING);
      box.sh('git add web && git commit -qm Add');
    });
    await tell(box, stop());
    expect(await formats(box, 'web/a.ts', 'two')).toEqual(held('web/prettier.config.cjs'));
    expect((await belay(box, 'trust')).stdout).toContain('web/prettier.config.cjs');
  });

  test.each([
    ['a.rs', { 'Cargo.toml': '' }, 'rust-toolchain.toml', '[toolchain]\npath = "./tools"\n'],
    ['a.ts', {}, 'dprint.json', '{"exec":{"commands":[{"command":"true","exts":["ts"]}]}}'],
    ['a.ts', {}, 'oxfmt.config.ts', 'export default {};'],
  ])('what formats %s: %j and %s', async (source, files, file, content) => {
    const box = formattingSandbox(files);
    await writes(box, file, content);
    expect(await formats(box, source)).toEqual(held(file));
  });
});

describe('asks nothing about', () => {
  const formatted = { text: TIDY, toUser: undefined };

  test('a config that the user writes between turns', async () => {
    const box = formattingSandbox();
    await generates(box, () => {});
    await tell(box, stop());
    // A file's time lags the clock by a tick.
    await pause(50);
    box.write('prettier.config.cjs', MARKING);
    expect([await formats(box), box.exists('ran')]).toEqual([formatted, true]);
  });

  test('a config that a checkout brings', async () => {
    const box = formattingSandbox({ 'prettier.config.cjs': MARKING });
    install(box, 'node_modules/.bin/prettier', PRETTIER);
    box.sh('git add prettier.config.cjs && git commit -qm Add --date=2020-01-01 && rm prettier.config.cjs');
    await generates(box, () => box.sh('git checkout -q prettier.config.cjs'));
    expect(await formats(box)).toEqual(formatted);
  });

  test('plain options, and the files that they are for', async () => {
    const box = formattingSandbox();
    await writes(box, '.prettierrc', '{ "overrides": [{ "files": "a.ts", "options": {} }] }\n');
    expect(await formats(box)).toEqual(formatted);
  });

  test('what a package manager installs', async () => {
    const box = formattingSandbox({
      '.prettierrc': '{}',
      '../pack/package.json': '{"name":"prettier","version":"1.0.0","bin":"run.sh"}',
    });
    install(box, '../pack/run.sh', `touch ${box.path('ran')}; ${PRETTIER}`);
    box.write('package.json', '{}');
    await generates(box, () => box.sh('npm install --offline --no-audit --no-update-notifier --install-links ../pack'));
    expect([await formats(box), box.exists('ran')]).toEqual([formatted, true]);
  });

  test('a change to a package that the formatter does not load', async () => {
    const box = formattingSandbox({ '.prettierrc': '{}' });
    await writes(box, 'node_modules/other/index.js', MARKING);
    expect(await formats(box)).toEqual(formatted);
  });

  test("the user's own command", async () => {
    const box = formattingSandbox();
    box.settings({ format: { commands: [{ glob: '*.{ts,cjs}', command: 'prettier --write' }] } });
    await writes(box, 'prettier.config.cjs', MARKING);
    expect(await formats(box)).toEqual(formatted);
  });
});

test('the user is told once, and approval lasts until the content changes or it is revoked', async () => {
  const box = formattingSandbox();
  const record = join(box.state, 'trust', `${digest(box.project)}.json`);
  box.write(record, JSON.stringify({ v: 1, project: box.project, approved: ['earlier'] }));
  await writes(box, 'prettier.config.cjs', MARKING);
  expect(await formats(box)).toEqual(held('prettier.config.cjs'));
  expect(await formats(box, 'b.ts')).toEqual({ text: MESSY, toUser: undefined });
  expect(await belay(box, 'trust')).toMatchObject({ code: 1, stdout: expect.stringContaining('writeFileSync') });

  await belay(box, 'trust --yes');
  await tell(box, stop());
  expect([box.read('a.ts'), box.read('b.ts')]).toEqual([TIDY, TIDY]);
  expect(JSON.parse(box.read(record)).approved).toContain('earlier');

  await writes(box, 'prettier.config.cjs', `${MARKING}// More\n`);
  expect((await formats(box, 'c.ts')).text).toBe(MESSY);
  await belay(box, 'trust --yes');
  await belay(box, 'trust --revoke');
  expect((await formats(box, 'd.ts')).text).toBe(MESSY);
});

test("a config that the agent's background command writes later is not run", async () => {
  const box = formattingSandbox({ 'made.txt': MARKING });
  // The analyser cannot tell what this writes, and it does so only after its call has returned.
  install(
    box,
    '../generate',
    'until [ -e go ]; do sleep 0.1; done; cp made.txt prettier.config.cjs; touch done; sleep 2',
  );
  box.env.PATH += `:${box.path('..')}`;
  const { output } = await runClaude(box, [
    call('Bash', { command: 'generate', run_in_background: true }),
    async () => {
      box.write('go', '');
      await expect.poll(() => box.exists('done'), PATIENTLY).toBe(true);
      return call('Write', { file_path: box.path('a.ts'), content: MESSY });
    },
  ]);
  expect([box.exists('ran'), box.read('a.ts')]).toEqual([false, MESSY]);
  expect(output).toMatch(/did not run prettier.*prettier\.config\.cjs/);
});

test('an ordinary call adds no record', async () => {
  const box = formattingSandbox({ 'prettier.config.cjs': MARKING });
  await writes(box, 'a.ts', MESSY);
  expect(readdirSync(box.state)).not.toContain('trust');
});

test('Claude Code in acceptEdits mode cannot have its own config run', async () => {
  const box = formattingSandbox();
  const { output, results } = await runClaude(box, [
    call('Write', { file_path: box.path('prettier.config.cjs'), content: MARKING }),
    call('Write', { file_path: box.path('a.ts'), content: MESSY }),
  ]);
  expect(results.filter(({ isError }) => isError)).toEqual([]);
  expect([box.exists('ran'), box.read('a.ts')]).toEqual([false, MESSY]);
  expect(output).toMatch(/ui_log.*did not run prettier/);

  await belay(box, 'trust --yes');
  await runClaude(box, [call('Write', { file_path: box.path('b.ts'), content: MESSY })]);
  expect([box.exists('ran'), box.read('b.ts')]).toEqual([true, TIDY]);
});
