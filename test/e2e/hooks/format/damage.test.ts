import { describe, expect, test } from 'vitest';
import { faultIn } from '../../../../src/hooks/format/plausible.ts';
import { after, batch, sendInProcess } from '../../../support/events.ts';
import { formattingSandbox, install, lacks, realProgram } from '../../../support/formatters.ts';

const MESSY = 'let  a=1';
const TIDY = 'let a = 1;\n';

async function write(box, file, content) {
  const only = { only: ['format'] };
  await sendInProcess(box, after('Write', { file_path: box.write(file, content), content }), only);
  const { toAgent } = await sendInProcess(box, batch(), only);
  return { text: box.read(file), toAgent };
}

describe('what a formatter prints', () => {
  const PLUGIN = { '.prettierrc': 'plugins: [./plugin.cjs]' };
  const DOTENV = JSON.stringify(realProgram('dotenv').replace('.bin/', ''));

  test.each([
    ['console.log in its config', { 'prettier.config.js': 'console.log("loading"); module.exports = {};' }],
    ['a line that looks like code', { 'prettier.config.js': 'console.log("let a = 1;"); module.exports = {};' }],
    ['dotenv', { '.env': 'A=1', 'prettier.config.js': `require(${DOTENV}).config(); module.exports = {};` }],
    ['a plugin', { ...PLUGIN, 'plugin.cjs': 'process.stdout.write("/*! 🌼 daisyUI 5.0.0 */\\n");' }],
    ['a plugin, at exit', { ...PLUGIN, 'plugin.cjs': 'process.on("exit", () => require("fs").writeSync(1, ";"));' }],
    ["oxfmt's config", { 'oxfmt.config.mjs': 'console.log("loading"); export default {};' }],
  ])('stays out of the file: %s', async (_, files) => {
    expect(await write(formattingSandbox(files), 'a.ts', MESSY)).toEqual({ text: TIDY });
  });

  test("Prettier's library applies the overrides and the .editorconfig of the file's own path", async () => {
    const box = formattingSandbox({
      '.prettierrc': 'overrides: [{ files: "src/*.ts", options: { semi: false } }]',
      '.editorconfig': '[src/*.ts]\nindent_style = tab\n',
    });
    expect(await write(box, 'src/a.ts', 'if(a){b()}')).toEqual({ text: 'if (a) {\n\tb()\n}\n' });
  });

  test('is refused from a Prettier behind a launcher', async () => {
    const box = formattingSandbox({ 'prettier.config.js': 'console.log("loading"); module.exports = {};' });
    install(box, 'node_modules/.bin/prettier', `exec ${realProgram('prettier')} "$@"`);
    expect(await write(box, 'a.ts', MESSY)).toEqual({
      text: MESSY,
      toAgent: 'a.ts was not formatted: prettier printed something other than the formatted text.',
    });
  });

  const LONG = Array.from({ length: 200 }, (_, n) => `export const  value${n} = load("file done");\n`).join('');
  test.each([
    ['prettier --check {file} || true'],
    ['echo "1 file left unchanged"'],
    ['echo "{}"'],
    ['echo file done; prettier --parser=typescript'],
    ['printf loading...; prettier --parser=typescript'],
    ['prettier --parser=typescript; echo "Done in 12 ms"'],
    ['prettier --parser=typescript | head -n 150'],
  ])('is refused from the own command %s', async (command) => {
    const box = formattingSandbox({});
    box.settings({ format: { commands: [{ glob: '*.ts', command, stdin: true }] } });
    const { text, toAgent } = await write(box, 'a.ts', LONG);
    expect(text).toBe(LONG);
    expect(toAgent).toMatch(/printed something other|more than the formatting/);
  });

  test('is refused where an own command redirects it into the file', async () => {
    const box = formattingSandbox({});
    box.settings({ format: { commands: [{ glob: '*.ts', command: 'echo All checks passed > {file}' }] } });
    expect((await write(box, 'a.ts', MESSY)).text).toBe(MESSY);
  });
});

describe('what formatters do by right', () => {
  test.each([
    ['sorted classes', '<p class="p-4 flex flex m-2">Some text</p>', '<p class="m-2 flex p-4">Some text</p>'],
    ['dropped imports', 'import a from "a";\nimport {\n b,\n c } from "b";\nc()', 'import { c } from "b";\nc();\n'],
    ['added imports', 'package a\nvar x = os.Args', 'package a\n\nimport (\n\t"os"\n)\n\nvar x = os.Args\n'],
    ['a pragma', 'let  a', '/** @format */\n\nlet a;\n'],
    ['a fix', 'let total = sum(a, b)', 'const total = sum(a, b);\n'],
  ])('%s', (_, before, result) => {
    expect(faultIn(Buffer.from(before), Buffer.from(result), true)).toBeUndefined();
  });

  test.for([
    ['prettier', '.prettierrc', 'a.ts', "x=[0XAB,1.50E+10,.5,5.,(a),'b']", 'x = [0xab, 1.5e10, 0.5, 5, a, "b"];\n'],
    ['prettier', '.prettierrc', 'a.md', '1. a\n2. b\n2. c\n2. d', '1. a\n2. b\n3. c\n4. d\n'],
    ['prettier', '.prettierrc', 'a.html', '<ul><li>a<li>b</ul>', '<ul>\n  <li>a</li>\n  <li>b</li>\n</ul>\n'],
    ['ruff', '.ruff.toml', 'a.py', 'x=("ab" "cd")', 'x = "abcd"\n'],
    ['ruff', '.ruff.toml', 'a.py', 'x=u"a"', 'x = "a"\n'],
    ['rustfmt', 'rustfmt.toml', 'a.rs', 'extern fn a(){}', 'extern "C" fn a() {}\n'],
    [
      'clang-format',
      '.clang-format',
      'a.cc',
      'namespace n {\nint a;\nint b;\n}\n',
      'namespace n {\nint a;\nint b;\n} // namespace n\n',
    ],
  ])('%s with %s: %s %j', async ([name, config, file, messy, tidy], { skip }) => {
    skip(lacks(name));
    const settings = { '.ruff.toml': '[format]\n', '.clang-format': 'BasedOnStyle: LLVM\n' }[config] ?? '';
    expect(await write(formattingSandbox({ [config]: settings }), file, messy)).toEqual({ text: tidy });
  });
});

describe('templates', () => {
  const FILES = { '.prettierrc': '{}', 'chart/Chart.yaml': 'name: a\n' };
  const DJANGO = `<p>{% blocktranslate with name=user.name %}Hello{% endblocktranslate %} and {% include "a/long/name.html" with a=b %}</p>`;

  test.each([
    ['chart/templates/a.yaml', 'name: {{ .Release.Name }}\n'],
    ['chart/templates/b.yaml', `name:   '{{ include "a" . }}'\n`],
    ['values.yaml', 'a: |\n  text\nname: {{ .Release.Name }}\n'],
    ['list.yaml', '\ufeffa:\r\n  - b: |\r\n      text\r\n    c: {{ name }}\r\n'],
    ['database.yml', 'pool:   <%= ENV.fetch("THREADS") { 5 } %>\n'],
    ['django.html', DJANGO],
    ['variable.html', '<p   class="a">{{ user.name|default:"nobody" }}</p>'],
    ['go.html', '{{define "a"}}<p   class="a">{{.Title}}</p>{{end}}'],
    ['erb.html', '<p   class="a"><%= title %></p>'],
    ['handlebars.html', '<ul   v-if="a">{{#each items}}<li>{{this}}</li>{{/each}}</ul>'],
    ['mail.hbs', '<p   class="a">{{title}}</p>'],
    ['liquid.md', '{% for a in b %}\n* {{ a }}\n{% endfor %}\n'],
    ['hugo.md', '{{< note >}}\n* a\n{{< /note >}}\n'],
    ['theme.css', 'a { color: {{ color }}; }'],
    ['page.js', 'let  a=1\n{{ script }}\n'],
    ['{{cookiecutter.name}}/a.js', MESSY],
  ])('%s is left alone, without a word', async (file, content) => {
    expect(await write(formattingSandbox(FILES), file, content)).toEqual({ text: content });
  });

  test.each(['.oxfmtrc.json', 'deno.json'].filter((config) => config !== 'deno.json' || !lacks('deno')))(
    'and so it is with %s',
    async (config) => {
      const content = 'name:   {{ .Release.Name }}\n';
      expect(await write(formattingSandbox({ [config]: '{"fmt":{}}' }), 'a.yaml', content)).toEqual({ text: content });
    },
  );

  test.each([
    ['.github/workflows/a.yml', `a:   \${{ github.ref }}\nrun: |\n  docker inspect -f \\\n    {{.Id}}\n`],
    ['playbook.yml', '- name:   "{{ item }}" # {% a %}\n  when: >-\n    {{ a }}\n'],
    ['a.vue', '<template>\n  <p   class="a">{{ a }}</p>\n</template>\n'],
    ['a.component.html', '<p   class="a">{{ a }}</p>\n'],
    ['angular.html', '<p   *ngIf="a">{{ a }}</p>\n'],
    ['manual.html', '<pre   class="a">{{ a }}</pre>\n'],
    ['a.jsx', 'let a =   <p style={{ top }} />;\n'],
    ['a.js', 'let a =   `\n{% if a %}\n{{ b }}\n`;\n'],
    ['a.json', '{ "a":   "{{ b }}" }\n'],
    ['a.md', '#   Use `{{ a }}`\n\n```html\n{% if a %}\n```\n'],
  ])('%s is no template', async (file, content) => {
    expect(await write(formattingSandbox(FILES), file, content)).toEqual({ text: content.replace(/(?<=\S) {3}/, ' ') });
  });

  test('a plugin for templates gets those that it is configured for, and no others', async () => {
    const box = formattingSandbox({
      '.prettierrc': 'plugins: [./plugin.cjs]\noverrides: [{ files: "*.html", options: { parser: jinja-template } }]',
      'plugin.cjs': `exports.parsers = { 'jinja-template': { astFormat: 'text', parse: (text) => ({ text }), locStart: () => 0, locEnd: () => 0 } };
        exports.printers = { text: { print: ({ node }) => node.text.replace(/ +/g, ' ') } };`,
    });
    expect(await write(box, 'a.html', '{%   if a %}')).toEqual({ text: '{% if a %}' });
    expect(await write(box, 'a.yaml', 'a: {{ .B }}')).toEqual({ text: 'a: {{ .B }}' });
  });
});
