import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { save, send, stop } from '../../../support/events.ts';
import { formattingSandbox, install, lacks, realProgram } from '../../../support/formatters.ts';
import { ROOT } from '../../../support/sandbox.ts';

const alone = { script: 'format' };
const MESSY = 'let  a=1';
const TIDY = 'let a = 1;\n';
/** A config or plugin that only shows that it has run. */
const MARKING = "require('node:fs').writeFileSync(process.env.HOME + '/ran', '');\nmodule.exports = {};\n";
const marking = (program) => `touch "$HOME/ran"; exec ${realProgram(program)} "$@"`;
const hasRun = (box) => box.exists(`${box.home}/ran`);

const COMMIT = 'git add -Af . && git -c user.name=A -c user.email=a@example.com commit -qm Add';
const commit = (box, paths) => box.sh(`git add -f ${paths} && git commit -qm Add`);
const nest = (box) => box.sh(`cd lib && git init -q && ${COMMIT}`);
const setUp = (box) =>
  box.sh(
    `mkdir -p node_modules/.bin && ln -s ${ROOT}/node_modules/prettier/bin/prettier.cjs node_modules/.bin/prettier`,
  );
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));

async function expectHeld(box, file, notice) {
  expect((await save(box, file, MESSY, alone)).toUser).toMatch(notice);
  await send(box, stop(), alone);
  expect([box.read(file), hasRun(box)]).toEqual([MESSY, false]);
}

async function expectFormatted(box, file) {
  expect((await save(box, file, MESSY, alone)).toUser).toBeUndefined();
  expect(box.read(file)).toBe(TIDY);
}

const CONFIGS = [
  ['an executable config', { 'prettier.config.cjs': MARKING }],
  ['a local plugin', { '.prettierrc': 'plugins: [./p.cjs]', 'p.cjs': MARKING }],
  [
    'a committed package',
    { '.prettierrc': '"shared"', 'node_modules/shared/package.json': '{}', 'node_modules/shared/index.js': MARKING },
  ],
  ['a plugin with no extension', { '.prettierrc': 'plugins: [tool]', tool: MARKING }],
  [
    'a config behind an import map',
    { 'package.json': '{"prettier":"#x","imports":{"#x":"./x.cjs"}}', 'x.cjs': MARKING },
  ],
];

describe('a program that git tracks', () => {
  test('waits for approval, and again after it changes', async () => {
    const box = formattingSandbox({ '.prettierrc': '{}' });
    install(box, 'node_modules/.bin/prettier', marking('prettier'));
    commit(box, 'node_modules/.bin');
    await expectHeld(box, 'a.ts', /\.bin\/prettier, which came with the repository.*trust/);
    expect((await belay(box, 'trust --yes')).stdout).toContain('touch "$HOME/ran"');
    await send(box, stop(), alone);
    expect(box.read('a.ts')).toBe(TIDY);

    install(box, 'node_modules/.bin/prettier', `: ; ${marking('prettier')}`);
    await save(box, 'b.ts', MESSY, alone);
    expect(box.read('b.ts')).toBe(MESSY);
  });

  test.skipIf(lacks('ruff'))('waits in a virtualenv', async () => {
    const box = formattingSandbox({ 'ruff.toml': '' });
    install(box, 'venv/bin/ruff', marking('ruff'));
    commit(box, 'venv');
    await expectHeld(box, 'a.py', /venv\/bin\/ruff/);
  });

  test('waits behind a link that git does not track', async () => {
    const box = formattingSandbox({ '.prettierrc': '{}' });
    install(box, 'tools/prettier', marking('prettier'));
    box.sh('mkdir -p node_modules/.bin && ln -s ../../tools/prettier node_modules/.bin');
    commit(box, 'tools');
    await expectHeld(box, 'a.ts', /tools\/prettier/);
  });

  test("runs from a repository of the user's outside the project, as a version manager's does", async () => {
    const box = formattingSandbox({ '.prettierrc': '{}' });
    install(box, `${box.home}/.manager/bin/prettier`, marking('prettier'));
    box.sh(`cd ~/.manager && git init -q && ${COMMIT}`);
    box.env.PATH = `${box.home}/.manager/bin:${box.env.PATH}`;
    await expectFormatted(box, 'a.ts');
    expect(hasRun(box)).toBe(true);
  });
});

describe.each(CONFIGS)('%s', (_, files) => {
  test('that git tracks waits until the project has the formatter installed', async () => {
    const box = formattingSandbox(files);
    commit(box, Object.keys(files).join(' '));
    await expectHeld(box, 'a.ts', /came with the repository/);
    setUp(box);
    await send(box, stop(), alone);
    expect([box.read('a.ts'), hasRun(box)]).toEqual([TIDY, true]);
  });

  test('in a nested repository waits for approval, though the project has the formatter installed', async () => {
    const box = formattingSandbox(under('lib', files));
    setUp(box);
    nest(box);
    await expectHeld(box, 'lib/a.ts', /lib\/.*a repository inside the project/);
    await belay(box, 'trust --yes');
    await send(box, stop(), alone);
    expect([box.read('lib/a.ts'), hasRun(box)]).toEqual([TIDY, true]);
  });
});

describe('in a nested repository', () => {
  test('a program that it does not track waits too', async () => {
    const box = formattingSandbox({ 'lib/.prettierrc': '{}' });
    nest(box);
    install(box, 'lib/node_modules/.bin/prettier', marking('prettier'));
    await expectHeld(box, 'lib/a.ts', /lib\/node_modules/);
  });

  test.each([
    ['.prettierrc', '\ufeff# Ours\r\n---\r\nuseTabs: true\r\n'],
    ['.prettierrc', '{ "overrides": [{ "files": "*.x", "options": { "parser": "json" } }] }'],
    ['.prettierrc', 'overrides:\n  - files:\n      - ./a.ts\n    options: {}\n'],
    ['.prettierrc.toml', 'useTabs = true'],
    ['package.json', '{ "prettier": {} }'],
  ])("plain options in %s need no approval with the user's own program", async (config, text) => {
    const box = formattingSandbox({ [`lib/${config}`]: text });
    nest(box);
    await expectFormatted(box, 'lib/a.ts');
  });

  test("no helper of the formatter's launcher is taken from there", async () => {
    const box = formattingSandbox({ 'lib/biome.json': '{}' });
    for (const name of ['sed', 'dirname', 'ldd']) install(box, `lib/node_modules/.bin/${name}`, 'touch "$HOME/ran"');
    nest(box);
    await expectFormatted(box, 'lib/a.ts');
    expect(hasRun(box)).toBe(false);
  });

  test('Claude Code clones one and edits its README, and none of its code runs', async () => {
    const box = formattingSandbox({ '../theirs/.prettierrc': '{}', '../theirs/README.md': '# Theirs\n' });
    install(box, '../theirs/node_modules/.bin/prettier', marking('prettier'));
    box.sh(`cd ../theirs && git init -q && ${COMMIT}`);
    const file_path = box.path('lib/README.md');
    const { output } = await runClaude(box, [
      call('Bash', { command: 'git clone -q ../theirs lib' }),
      call('Read', { file_path }),
      call('Edit', { file_path, old_string: 'Theirs', new_string: ' Ours' }),
    ]);
    expect([box.read(file_path), hasRun(box)]).toEqual(['#  Ours\n', false]);
    expect(output).toMatch(/did not run prettier/);
  });
});

test("the project's own worktree is no nested repository", async () => {
  const box = formattingSandbox({ 'prettier.config.cjs': MARKING });
  commit(box, 'prettier.config.cjs');
  setUp(box);
  box.sh('git worktree add -q .claude/worktrees/fix');
  await expectFormatted(box, '.claude/worktrees/fix/a.ts');
});
