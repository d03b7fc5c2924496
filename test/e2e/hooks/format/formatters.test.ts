import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatterFor, formattersIn } from '../../../../src/hooks/format/detect.ts';
import { formatters } from '../../../../src/hooks/format/formatters.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { after, batch, save, sendInProcess } from '../../../support/events.ts';
import { formattingSandbox, install, lacks, realProgram } from '../../../support/formatters.ts';
import { ROOT } from '../../../support/sandbox.ts';

const only = { only: ['format'] };
const json = JSON.stringify;
const SCRIPT = 'import b from "b";import a from "a"\nlet  x="é✔"\n';
const TIDY_SCRIPT = "import b from 'b';\nimport a from 'a';\nlet x = 'é✔';\n";
const script = { extension: 'ts', messy: SCRIPT, tidy: TIDY_SCRIPT, broken: 'let x = (;\n' };
const python = { extension: 'py', messy: 'import sys,os\nx="é"\n', broken: 'x = (\n' };

/** Each config sets a style that is not the default, and ignores `gen/` where the formatter has a way to. */
const SAMPLES = {
  prettier: { ...script, files: { '.prettierrc': 'singleQuote: true', '.prettierignore': 'gen\n' } },
  biome: {
    ...script,
    files: {
      'biome.json': json({ files: { includes: ['**', '!gen'] }, javascript: { formatter: { quoteStyle: 'single' } } }),
    },
  },
  oxfmt: { ...script, files: { '.oxfmtrc.json': json({ singleQuote: true, ignorePatterns: ['gen'] }) } },
  deno: { ...script, files: { 'deno.json': json({ fmt: { singleQuote: true, exclude: ['gen'] } }) } },
  dprint: {
    extension: 'json',
    messy: '{\n"a":1}',
    tidy: '{\n\t"a": 1\n}\n',
    broken: '{"a":',
    files: {
      'dprint.json': json({
        useTabs: true,
        excludes: ['gen'],
        plugins: [join(ROOT, 'node_modules/@dprint/json/plugin.wasm')],
      }),
    },
  },
  ruff: {
    ...python,
    tidy: "import sys, os\n\nx = 'é'\n",
    files: { 'ruff.toml': 'extend-exclude = ["gen"]\nfix = true\n[format]\nquote-style = "single"\n' },
  },
  black: {
    ...python,
    messy: "import sys,os\nx='é'\n",
    tidy: "import sys, os\n\nx = 'é'\n",
    files: {
      'pyproject.toml': `[tool.black]\nskip-string-normalization = true\nforce-exclude = 'my stubs'\nextend-exclude = '''\n/(\n  gen # made by a script\n)/\n'''\n`,
    },
  },
  gofmt: {
    extension: 'go',
    messy: 'package a\nimport "os"\nvar  x=1\n',
    tidy: 'package a\n\nimport "os"\n\nvar x = 1\n',
    broken: 'package a\nfunc (\n',
    ignored: 'vendor',
    files: { 'go.mod': 'module a\n' },
  },
  rustfmt: {
    extension: 'rs',
    messy: 'mod elsewhere;\nasync fn x(){a();}',
    tidy: 'mod elsewhere;\nasync fn x() {\n  a();\n}\n',
    broken: 'fn x({}',
    files: {
      'Cargo.toml': '[workspace.package]\nedition = "2021"\n',
      'lib/Cargo.toml': '[package]\nedition.workspace = true\n',
      'rustfmt.toml': 'tab_spaces = 2\nignore = ["gen"]\n',
    },
  },
  shfmt: {
    extension: 'sh',
    messy: 'if a;then\nb\nfi\n',
    tidy: 'if a; then\n   b\nfi\n',
    broken: 'if a; then\n',
    files: { '.editorconfig': '[*.sh]\nindent_style = space\nindent_size = 3\n[gen/**]\nignore = true\n' },
  },
  'clang-format': {
    extension: 'c',
    messy: 'int  *x;\n',
    tidy: 'int* x;\n',
    files: { '.clang-format': 'PointerAlignment: Left\n', '.clang-format-ignore': 'gen/*\n' },
  },
  terraform: {
    extension: 'tf',
    messy: 'locals {\na=1\n}\n',
    tidy: 'locals {\n  a = 1\n}\n',
    broken: 'locals {\n',
    ignored: 'build',
    files: { 'main.tf': '' },
  },
};

async function saveAll(box, files, options = only) {
  for (const [file, content] of Object.entries(files))
    await sendInProcess(box, after('Write', { file_path: box.write(file, content), content }), options);
  return sendInProcess(box, batch(), options);
}

describe.each(formatters().map(({ name }) => name))('%s', (name) => {
  const { extension, messy, tidy, broken, files, ignored = 'gen' } = SAMPLES[name];

  test.skipIf(lacks(name))(
    "formats in the project's style, honours what it ignores, and reports an error",
    async () => {
      const box = formattingSandbox(files);
      const [plain, odd, skipped, bad] = ['lib/a', 'lib/[id]/$(x); -rf é', `${ignored}/a`, 'lib/bad'].map(
        (stem) => `${stem}.${extension}`,
      );
      const saved = { [plain]: messy, [odd]: messy, [skipped]: messy, ...(broken && { [bad]: broken }) };
      for (const [file, content] of Object.entries(saved)) box.write(file, content);
      const listing = () => box.sh('git status --porcelain --untracked-files=all --ignored');
      const before = listing();

      const { toAgent = '' } = await saveAll(box, saved);
      expect(Object.keys(saved).map(box.read)).toEqual([tidy, tidy, messy, ...(broken ? [broken] : [])]);
      expect(toAgent.match(/^.* was not formatted: \S+ \w+/gm) ?? []).toEqual(
        broken ? [`${bad} was not formatted: ${name} failed`] : [],
      );
      expect(listing()).toBe(before);
    },
  );
});

test('nothing is formatted in a project that configures no formatter', async () => {
  const box = formattingSandbox({ '.editorconfig': '[*]\nindent_size = 2\n', '../../.prettierrc': '{}' });
  const saved = Object.fromEntries(Object.values(SAMPLES).map(({ extension, messy }) => [`a.${extension}`, messy]));
  expect((await saveAll(box, saved)).reply).toEqual({});
  expect(Object.keys(saved).map(box.read)).toEqual(Object.values(saved));
});

test('a formatter that is not installed is reported even after many errors of another', async () => {
  const box = formattingSandbox({ '.prettierrc': '{}', 'go.mod': '' });
  install(box, 'node_modules/.bin/gofmt', 'exit 127');
  const { toUser } = await saveAll(box, { 'a.ts': '(', 'b.ts': '(', 'c.ts': '(', 'z.go': 'package a' });
  expect(toUser).toContain('z.go was not formatted: gofmt could not be started');
});

test('dprint does not download a plugin that it lacks', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(requests++)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const box = formattingSandbox({
    'dprint.json': json({ plugins: [`http://127.0.0.1:${server.address().port}/json.wasm`] }),
  });
  await save(box, 'a.json', '{"a":1}', { script: 'format', env: { NO_PROXY: '127.0.0.1' } });
  server.close();
  expect(requests).toBe(0);
  expect(box.journal('log')[0].message).toContain('dprint needs to download a component');
});

test('a Biome that garbles what it prints still formats the file', async () => {
  const box = formattingSandbox(SAMPLES.biome.files);
  const biome = realProgram('biome');
  install(box, 'node_modules/.bin/biome', `case $2 in --stdin*) ${biome} "$@" | sed s/✔/√/;; *) ${biome} "$@";; esac`);
  await saveAll(box, { 'a.ts': SCRIPT });
  expect(box.read('a.ts')).toBe(TIDY_SCRIPT);
});

test.skipIf(lacks('clang-format'))('clang-format gets Objective-C, but not MATLAB', async () => {
  const box = formattingSandbox({ '.clang-format': 'BasedOnStyle: LLVM' });
  await saveAll(box, { 'a.m': '#import "a.h"\nint  x;\n', 'b.m': 'x=1\ny=2\n' });
  expect(['a.m', 'b.m'].map(box.read)).toEqual(['#import "a.h"\nint x;\n', 'x=1\ny=2\n']);
});

describe.each([
  [
    'black',
    { 'pyproject.toml': "[tool.black]\ninclude = '^/src/.*\\.py$'\n" },
    ['src/x/a.py'],
    ['tools/a.py', 'src/build/a.py'],
  ],
  ['black', { 'pyproject.toml': "[tool.black]\ninclude = '''\nsrc/ # ours\n| lib/\n'''\n" }, ['lib/a.py'], ['a.py']],
  [
    'ruff',
    { 'ruff.toml': 'include = ["src/*.py", "lib/**/*.py"]\n[format]\nexclude = ["src/made.py"]' },
    ['src/a.py', 'src/x/a.py', 'lib/a.py'],
    ['tools/a.py', 'src/made.py'],
  ],
  [
    'rustfmt',
    {
      'Cargo.toml': '[package]\nedition = "2021"\n[[test]]\npath = "tests/own/all.rs"',
      'tests/inline.rs': 'mod parts { mod a; }',
      'cases/a.stderr': '',
    },
    ['src/ui/a.rs', 'tests/ui.rs', 'tests/it/main.rs', 'tests/it/a.rs', 'tests/own/a.rs', 'tests/parts/a.rs'],
    ['tests/ui/a.rs', 'tests/fixtures/x/a.rs', 'cases/a.rs'],
  ],
])('%s with %j', (name, files, formatted, left) => {
  test.skipIf(lacks(name))("gets only the new files that the project's own run would reach", async () => {
    const box = formattingSandbox(files);
    const messy = name === 'rustfmt' ? 'fn  a(){}\n' : 'a=1\n';
    const all = [...formatted, ...left];
    expect((await saveAll(box, Object.fromEntries(all.map((file) => [file, messy])))).reply).toEqual({});
    expect(all.filter((file) => box.read(file) !== messy)).toEqual(formatted);
  });
});

const DPRINT_AND_PRETTIER = { 'dprint.json': json({ plugins: ['markdown.wasm'] }), '.prettierrc': '{}' };
const RUFF_LINT = '[tool.ruff.lint]\nselect = ["E"]\n';
const BIOME_LINT = json({ linter: { enabled: true } });
const LINE_ENDS = '[*.sh]\nend_of_line = lf\n[*.js]\nindent_size = 2\n';
const scripts = (...commands) => ({ 'package.json': json({ scripts: { ...commands } }, null, 2) });
const BLACK_AND_RUFF = '[tool.black]\n[tool.ruff]\n';
test.each([
  ['the nearest config', { 'biome.json': '{}', 'web/.prettierrc': '{}' }, 'web/a.ts', 'prettier'],
  ['a key in package.json', { 'package.json': '\ufeff{\r\n"prettier": {}}' }, 'web/a.ts', 'prettier'],
  ['a mere dependency', { 'package.json': json({ devDependencies: { prettier: '3' } }) }, 'a.ts', undefined],
  ['Biome beside Prettier', { 'biome.json': '{}', '.prettierrc': '{}' }, 'a.ts', 'biome'],
  ['Markdown, with Biome beside Prettier', { 'biome.json': '{}', '.prettierrc': '{}' }, 'a.md', 'prettier'],
  [
    'Biome that only lints',
    { 'biome.jsonc': '{ // lint\n"formatter": { "enabled": false, } }', '.prettierrc': '{}' },
    'a.ts',
    'prettier',
  ],
  ['a deno.json that says nothing of formatting', { '.prettierrc': '{}', 'fn/deno.json': '{}' }, 'fn/a.ts', 'prettier'],
  ['dprint with a plugin for it', DPRINT_AND_PRETTIER, 'a.md', 'dprint'],
  ['dprint with no plugin for it', DPRINT_AND_PRETTIER, 'a.ts', 'prettier'],
  ['ruff that only lints', { 'pyproject.toml': BLACK_AND_RUFF }, 'a.py', 'black'],
  ['ruff that formats', { 'pyproject.toml': `${BLACK_AND_RUFF}[tool.ruff.format]\n` }, 'a.py', 'ruff'],
  ['TOML with a BOM and CRLF', { 'pyproject.toml': '\ufeff[tool.ruff.format]\r\n' }, 'a.py', 'ruff'],
  ['ruff with lint settings alone', { 'pyproject.toml': RUFF_LINT }, 'a.py', undefined],
  ['ruff with old lint settings', { 'ruff.toml': 'select = ["E"]' }, 'a.py', undefined],
  [
    'ruff that is only run to lint',
    { 'ruff.toml': '', Makefile: 'lint:\n\truff check .\n\t# ruff format' },
    'a.py',
    undefined,
  ],
  ['ruff beside yapf', { 'ruff.toml': '', 'tox.ini': 'commands = yapf -r .' }, 'a.py', undefined],
  [
    'ruff that a commit hook formats with',
    { 'api/pyproject.toml': RUFF_LINT, '.pre-commit-config.yaml': '- id: ruff-format' },
    'api/a.py',
    'ruff',
  ],
  [
    'ruff that CI formats with',
    { 'pyproject.toml': `${RUFF_LINT}[tool.black]`, '.github/workflows/ci.yml': 'run: ruff format --check' },
    'a.py',
    'ruff',
  ],
  ['Biome with lint settings alone', { 'biome.json': BIOME_LINT }, 'a.ts', undefined],
  ['Biome that is only run to lint', { 'biome.json': '{}', ...scripts('biome lint .') }, 'a.ts', undefined],
  [
    'Biome that is run without its formatter',
    { 'biome.json': '{}', ...scripts('biome ci --formatter-enabled=false') },
    'a.ts',
    undefined,
  ],
  ['Biome that is run to check', { 'biome.json': BIOME_LINT, ...scripts('biome check .') }, 'a.ts', 'biome'],
  [
    "Biome's first config, where Prettier is run",
    {
      'biome.json': json({ formatter: { enabled: true } }),
      '.prettierrc': '{}',
      ...scripts('biome lint', 'prettier -w .'),
    },
    'a.ts',
    'prettier',
  ],
  ['a deno.json in a Node project', { 'deno.json': '{}', ...scripts() }, 'a.ts', undefined],
  ['the same where deno fmt is run', { 'deno.json': '{}', ...scripts('deno fmt') }, 'a.ts', 'deno'],
  ['an .editorconfig that sets line ends', { '.editorconfig': LINE_ENDS }, 'a.sh', undefined],
  ['the same where shfmt is run', { '.editorconfig': LINE_ENDS, Makefile: 'fmt:\n\tshfmt -w .' }, 'a.sh', 'shfmt'],
  ['a package with no settings', { 'ruff.toml': '', 'api/pyproject.toml': '[project]\n' }, 'api/a.py', 'ruff'],
])('chooses rightly for %s', (_, files, file, name) => {
  const box = formattingSandbox(files);
  expect(formatterFor(box.path(file), placeOf(box.project, box.env))?.formatter.name).toBe(name);
});

test('lists the formatters of a folder, installed or not, and with a broken config too', () => {
  const box = formattingSandbox({ '.prettierrc': '{}', 'go.mod': '', 'pyproject.toml': '[tool.black' });
  const bin = join(ROOT, 'node_modules/.bin');
  expect(formattersIn(box.project, placeOf(box.project, { HOME: box.home, PATH: bin }))).toEqual([
    { name: 'prettier', config: box.path('.prettierrc'), program: join(bin, 'prettier') },
    { name: 'black', config: box.path('pyproject.toml'), program: undefined },
    { name: 'gofmt', config: box.path('go.mod'), program: undefined },
  ]);
});
