import { describe, expect, test } from 'vitest';
import { formatterFor } from '../../../../src/hooks/format/detect.ts';
import { projectScope } from '../../../../src/hooks/format/scope/index.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { after, batch, before, save, send, sendInProcess, stop } from '../../../support/events.ts';
import { formattingSandbox, lacks } from '../../../support/formatters.ts';

const alone = { script: 'format' };
const json = JSON.stringify;
const manifest = (fields) => ({ 'package.json': json(fields) });
const script = (format, more = {}) => manifest({ scripts: { format, ...more } });
const preCommit = (hook, top = '') => ({
  '.pre-commit-config.yaml': `${top}repos:\n- repo: local\n  hooks:\n  - id: check-yaml\n  - ${hook.replaceAll('\n', '\n    ')}\n`,
});
const BLACK = { 'pyproject.toml': '[tool.black]' };
const RUFF = { 'ruff.toml': '[format]' };

async function saveAll(box, files) {
  for (const [file, content] of Object.entries(files))
    await sendInProcess(box, after('Write', { file_path: box.write(file, content), content }), { only: ['format'] });
  return send(box, batch(), alone);
}

test('Prettier gets only the files that the script names', async () => {
  const box = formattingSandbox({ '.prettierrc': '{}', ...script('prettier --write "src/**/*.ts"') });
  const others = { 'test/expected.json': '{"a":1}', 'NOTES.md': '* See __init__.py', 'tools/a.ts': 'let  a=1' };
  expect((await saveAll(box, { ...others, 'src/a.ts': 'let  a=1' })).stdout).toBe('');
  expect(Object.keys(others).map(box.read)).toEqual(Object.values(others));
  expect(box.read('src/a.ts')).toBe('let a = 1;\n');
});

test.skipIf(lacks('black'))('Black gets only the files that pre-commit gives it', async () => {
  const box = formattingSandbox({ ...BLACK, ...preCommit('id: black\nexclude: /migrations/') });
  await saveAll(box, { 'app/a.py': 'a=1\n', 'app/migrations/a.py': 'a=1\n' });
  expect(['app/a.py', 'app/migrations/a.py'].map(box.read)).toEqual(['a = 1\n', 'a=1\n']);
});

test('fixture and snapshot folders are skipped', async () => {
  const box = formattingSandbox({ '.prettierrc': '{}' });
  const folders =
    'fixtures test/__fixtures__/x src/__snapshots__ testdata e2e/a.spec.ts-snapshots Test_Fixtures golden';
  const left = folders.split(' ').map((folder) => `${folder}/a.json`);
  const all = [...left, 'src/fixtures.json', 'src/snapshot/a.json'];
  await saveAll(box, Object.fromEntries(all.map((file) => [file, '{"a":1}'])));
  expect(all.filter((file) => box.read(file) === '{"a":1}')).toEqual(left);
});

test('a name in Markdown is not turned into bold text, and the agent is told what to do', async () => {
  const box = formattingSandbox({ '.prettierrc': '{}' });
  const { toAgent } = await saveAll(box, { 'a.md': 'Add __init__.py\n', 'b.md': '__Add__ `__init__.py`\n' });
  expect(toAgent).toMatch(/^a\.md .*__init__ into bold text\. Put that name in backticks\.$/);
  expect(['a.md', 'b.md'].map(box.read)).toEqual(['Add __init__.py\n', '**Add** `__init__.py`\n']);
});

test('a broken config of a commit hook is named, and the file is left', async () => {
  const box = formattingSandbox({ '.prettierrc': '{}', '.lintstagedrc': '"*.ts": [prettier' });
  expect((await save(box, 'a.ts', 'a=1', alone)).toAgent).toContain('.lintstagedrc cannot be parsed');
  expect(box.read('a.ts')).toBe('a=1');
});

test.each([
  ['nothing', manifest({ scripts: { test: 'vitest' } }), 'a.ts x/a.md', ''],
  ['the whole folder', script('prettier -w .'), 'a.ts .github/a.yml', ''],
  [
    'folders and files',
    script('prettier --config .prettierrc --check ./src/ a.ts'),
    'src/x/a.md a.ts',
    'b.ts srcs/a.ts',
  ],
  ['an unquoted glob', script('prettier --write src/**/*.{ts,css} && echo done'), 'src/a.ts src/x/y/a.css', 'src/a.md'],
  ['a negation', script(`npx prettier@3 -w '**/*.ts' '!gen/**'`), 'a.ts', 'gen/a.ts a.md'],
  ['an ignore file', { ...script('prettier -w . --ignore-path .x'), '.x': 'gen\r\n' }, 'a.ts', 'gen/a.ts'],
  ['a script that another completes', script('npm run base -- src', { base: 'prettier -w' }), 'src/a.ts', 'a.ts'],
  ['a script with no files', script('prettier --write'), 'a.ts', ''],
  ['files that cannot be worked out', script('prettier -w $(list-files)'), 'a.ts', ''],
  ['another folder', script('cd web && prettier -w src'), 'web/src/a.ts', 'src/a.ts'],
  ['a generator alone', manifest({ scripts: { codegen: 'gen && prettier -w src/api' } }), 'a.ts', ''],
  ['pretty-quick too', script('prettier -w src', { precommit: 'pretty-quick --staged' }), 'a.md', ''],
  [
    "ESLint's plugin too",
    manifest({ scripts: { fix: 'prettier -w "**/*.md"' }, devDependencies: { 'eslint-plugin-prettier': '5' } }),
    'a.ts a.md',
    'a.json',
  ],
  [
    "a monorepo's root and package",
    { ...script('prettier -w "*.md"'), 'web/package.json': json({ scripts: { lint: 'prettier -c src' } }) },
    'a.md web/src/a.ts',
    'web/a.ts src/a.ts',
  ],
  ['lint-staged', manifest({ 'lint-staged': { '*.{ts,css}': ['prettier -w'], '*.md': 'mdlint' } }), 'x/a.ts', 'a.md'],
  [
    'lint-staged, through a script',
    manifest({ scripts: { tidy: 'prettier -w' }, 'lint-staged': { './src/**': 'npm run tidy --' } }),
    'src/x/a.ts',
    'a.ts',
  ],
  ['lint-staged in YAML', { '.lintstagedrc': '\ufeff"!(*.json)":\r\n  - prettier -w\r\n' }, 'x/a.ts', 'x/a.json'],
  [
    'lint-staged in code',
    {
      'lint-staged.config.js': `export default {\n  '*.md': 'mdlint',\n  // '*.json': 'prettier -w',\n  "*.ts": (files) => [\`prettier -w \${files.join(' ')}\`],\n  '*.css': ['prettier -w'] };`,
    },
    'a.ts a.css',
    'a.md a.json',
  ],
  [
    "pre-commit's types",
    preCommit('id: prettier\ntypes_or: [ts, yaml]', 'exclude: ^gen/\n'),
    'a.ts a.yml',
    'a.md gen/a.ts',
  ],
  [
    "pre-commit's verbose pattern",
    { ...RUFF, ...preCommit('id: ruff-format\nexclude: |\n  (?x)^(\n    docs/.* | # Prose\n    a[ ]b\\.py\n  )$') },
    'a.py',
    'docs/a.py',
  ],
  ['a local hook', { ...RUFF, ...preCommit('id: x\nentry: uv run ruff format\nfiles: ^src/') }, 'src/a.py', 'a.py'],
  ['a hook that only lints', { ...RUFF, ...preCommit('id: ruff\nfiles: ^src/') }, 'a.py', ''],
  [
    'lefthook',
    {
      'lefthook.yml': 'pre-commit:\n  commands:\n    a:\n      glob: "*.ts"\n      run: npx prettier -w {staged_files}',
    },
    'x/a.ts',
    'a.md',
  ],
  ['a Makefile', { ...RUFF, Makefile: 'SRC = src\nfmt:\n\truff check .\n\truff format $(SRC)\n' }, 'src/a.py', 'a.py'],
  [
    'a shell script',
    { ...BLACK, 'scripts/lint': 'python -m black --exclude /gen/ src' },
    'src/a.py',
    'a.py src/gen/a.py',
  ],
  ['Biome with no files', { 'biome.json': '{}', ...script('biome check --write') }, 'a.ts', ''],
  ["Biome's linter", { 'biome.json': '{}', ...script('biome format src; biome lint .') }, 'src/a.ts', 'a.ts'],
])('the files that are named by %s', async (_, files, included, excluded) => {
  const box = formattingSandbox({ '.prettierrc': '{}', ...files });
  const place = placeOf(box.project, box.env);
  const isInScope = projectScope(place);
  const found = [];
  for (const file of `${included} ${excluded}`.trim().split(' ')) {
    const { formatter, target } = formatterFor(box.write(file, ''), place);
    if (await isInScope(formatter, target)) found.push(file);
  }
  expect(found.join(' ')).toBe(included);
});

describe('a file whose formatting the agent reverts', () => {
  const MESSY = 'let  a=1\nlet  b=2\n';
  async function write(box, content) {
    const event = before('Write', { file_path: box.path('a.ts'), content });
    await send(box, event, alone);
    box.write('a.ts', content);
    await send(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, alone);
  }
  async function formatted() {
    const box = formattingSandbox({ '.prettierrc': '{}' });
    await write(box, MESSY);
    await send(box, batch(), alone);
    expect(box.read('a.ts')).toBe('let a = 1;\nlet b = 2;\n');
    return box;
  }

  test.each([
    ['wholly', [MESSY]],
    ['in part', ['let a=1;\nlet b = 2;\n']],
    ['and then edits', [MESSY, `${MESSY}let  c=3\n`]],
  ])('%s is left alone from then on, and the user is told once', async (_, contents) => {
    const box = await formatted();
    for (const content of contents) await write(box, content);
    expect((await send(box, stop(), alone)).toUser).toMatch(/not format a\.ts again.*reverted/);
    expect(box.read('a.ts')).toBe(contents.at(-1));
    await write(box, 'let  d=4');
    expect((await send(box, stop(), alone)).stdout).toBe('');
    expect(box.read('a.ts')).toBe('let  d=4');
  });

  test('is not one that the agent writes anew in its own style, with a change', async () => {
    const box = await formatted();
    await write(box, `${MESSY}let  c=3\n`);
    await send(box, stop(), alone);
    expect(box.read('a.ts')).toBe('let a = 1;\nlet b = 2;\nlet c = 3;\n');
  });
});
