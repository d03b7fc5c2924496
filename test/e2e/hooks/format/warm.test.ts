import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { IDLE_MS } from '../../../../src/hooks/format/prettier/pool.ts';
import { runningProcesses } from '../../../../src/lib/process/table.ts';
import { after, batch, before, eventText, send, sendInProcess } from '../../../support/events.ts';
import { formattingSandbox, realProgram } from '../../../support/formatters.ts';
import { isRunning, PATIENTLY } from '../../../support/processes.ts';
import { startWorker } from '../../../support/worker.ts';

const TIDY = 'let a = 1;\n';
/** A config that notes each process that loads it, and each text that is formatted. */
const configWith = (options = '{}') => `
const note = (file, line) => require('node:fs').appendFileSync(process.env.HOME + '/' + file, line + '\\n');
note('starts', process.pid);
const { parsers } = require(${JSON.stringify(realProgram('prettier').replace('.bin/prettier', 'prettier/plugins/typescript.js'))});
const preprocess = (text) => (note('texts', JSON.stringify(text)), text);
module.exports = { ...${options}, plugins: [{ parsers: { typescript: { ...parsers.typescript, preprocess } } }] };`;

const workers = [];
afterEach(() => {
  vi.useRealTimers();
  for (const worker of workers.splice(0)) worker.close();
});

function session(files = {}, settings = {}) {
  const box = formattingSandbox({ 'prettier.config.cjs': configWith(), 'a.ts': TIDY, ...files });
  box.settings({ format: { debounceSeconds: 0, ...settings } });
  const worker = startWorker(box);
  workers.push(worker);
  const ask = (event) => worker.ask(eventText(box, event));
  const lines = (name) => (box.exists(`${box.home}/${name}`) ? box.read(`${box.home}/${name}`).trim().split('\n') : []);
  async function write(file, content) {
    const event = before('Write', { file_path: box.path(file), content });
    await ask(event);
    box.write(file, content);
    await ask({ ...event, hook_event_name: 'PostToolUse', tool_response: {} });
    return { reply: await ask(batch()), text: box.read(file) };
  }
  const read = (file) => ask(before('Read', { file_path: box.path(file) }));
  return { box, worker, read, write, starts: () => lines('starts'), texts: () => lines('texts').map(JSON.parse) };
}

test('Prettier starts at the first read, and then formats once for each edit', async () => {
  const { read, write, starts, texts } = session();
  await read('a.ts');
  await expect.poll(texts, PATIENTLY).toEqual([TIDY]);
  expect((await write('a.ts', 'let  b=2')).text).toBe('let b = 2;\n');
  expect((await write('b.ts', 'let  c=3')).text).toBe('let c = 3;\n');
  expect(texts()).toEqual([TIDY, 'let  b=2', 'let  c=3']);
  expect(starts()).toHaveLength(1);
});

test('a file that a command shows is judged in advance too', async () => {
  const { box, worker, read, texts } = session({ 'b.ts': 'let b = 2;\n' });
  await read('a.ts');
  const show = before('Bash', { command: 'cat b.ts' });
  await worker.ask(eventText(box, show));
  await worker.ask(eventText(box, { ...show, hook_event_name: 'PostToolUse', tool_response: {} }));
  await expect.poll(texts, PATIENTLY).toEqual([TIDY, 'let b = 2;\n']);
});

test('an edit that waits for the debounce is formatted in advance, and written when it is due', async () => {
  const { box, worker, write, texts } = session({}, { debounceSeconds: 30 });
  await write('b.ts', 'let  b=2');
  expect((await write('b.ts', 'let  c=3')).text).toBe('let  c=3');
  await expect.poll(texts, PATIENTLY).toEqual(['let  b=2', 'let  c=3']);
  expect(box.read('b.ts')).toBe('let  c=3');
  await worker.ask(eventText(box, { hook_event_name: 'Stop' }));
  expect([box.read('b.ts'), texts().length]).toEqual(['let c = 3;\n', 2]);
});

test('a script starts it once for a whole batch, and leaves nothing running', async () => {
  const { box, starts } = session();
  await send(box, before('Read', { file_path: box.path('a.ts') }));
  for (const file of ['b.ts', 'c.ts'])
    await send(box, after('Write', { file_path: box.write(file, 'a=1'), content: 'a=1' }));
  await send(box, batch());
  expect([box.read('b.ts'), box.read('c.ts'), starts().length]).toEqual(['a = 1;\n', 'a = 1;\n', 1]);
  await expect.poll(() => isRunning(starts()[0]), PATIENTLY).toBe(false);
});

test.each([
  ['its config awaits approval', {}, 'git add prettier.config.cjs'],
  ["the project's script does not format the file", { 'package.json': '{"scripts":{"format":"prettier -w src"}}' }, ''],
])('a read starts nothing when %s', async (_, files, setup) => {
  const { box, read, write, starts } = session(files);
  box.sh(setup);
  await read('a.ts');
  await pause(1500);
  expect((await write('a.ts', 'a=1')).text).toBe('a=1');
  expect(starts()).toEqual([]);
});

test.each([
  ['the config', {}, 'prettier.config.cjs', configWith('{ useTabs: true }')],
  [
    'data that the config loads',
    { 'prettier.config.cjs': configWith("require('./style.json')"), 'style.json': '{}' },
    'style.json',
    '{"useTabs":true}',
  ],
  [
    'a package that the config loads',
    { 'prettier.config.cjs': configWith("require('style')"), 'node_modules/style/index.js': '' },
    'node_modules/style/index.js',
    'exports.useTabs = true;',
  ],
  ['a new .editorconfig', {}, '.editorconfig', '[*]\nindent_style = tab\n'],
])('it restarts after a change to %s', async (_, files, file, content) => {
  const { box, write, starts } = session(files);
  expect((await write('b.ts', 'if(a){b}')).text).toBe('if (a) {\n  b;\n}\n');
  box.write(file, content);
  expect((await write('c.ts', 'if(a){b}')).text).toBe('if (a) {\n\tb;\n}\n');
  await expect.poll(() => starts().map(isRunning), PATIENTLY).toEqual([false, true]);
});

test('a running Prettier is not used once the agent has changed its config', async () => {
  const { write, starts } = session();
  await write('b.ts', 'a=1');
  await write('prettier.config.cjs', configWith('{ semi: false }'));
  expect((await write('c.ts', 'a=1')).text).toBe('a=1');
  expect(starts()).toHaveLength(1);
});

test('it outlasts a syntax error, and is started again after it has died', async () => {
  const { write, starts } = session();
  expect(JSON.stringify((await write('b.ts', 'let (')).reply)).toContain('SyntaxError');
  await write('c.ts', 'a=1');
  expect(starts()).toHaveLength(1);
  process.kill(Number(starts()[0]), 'SIGKILL');
  await expect.poll(() => isRunning(starts()[0]), PATIENTLY).toBe(false);
  expect((await write('d.ts', 'a=1')).text).toBe('a = 1;\n');
});

test('one that hangs is ended, and the user is told', async () => {
  const { write, starts } = session({ 'prettier.config.cjs': `${configWith()} for (;;);` }, { timeoutSeconds: 5 });
  expect((await write('b.ts', 'a=1')).reply.systemMessage).toContain('timed out after 5 s');
  await expect.poll(() => starts().some(isRunning), PATIENTLY).toBe(false);
});

test('it ends with a worker that is killed', async () => {
  const { worker, write, starts } = session();
  await write('b.ts', 'a=1');
  expect(isRunning(starts()[0])).toBe(true);
  worker.child.kill('SIGKILL');
  await expect.poll(() => isRunning(starts()[0]), PATIENTLY).toBe(false);
});

test("it is no child of the worker, since that would delay Claude Code's exit", async () => {
  const { worker, write, starts } = session();
  await write('b.ts', 'a=1');
  expect(isRunning(starts()[0])).toBe(true);
  const parents = () => runningProcesses().map(({ parent }) => parent);
  await expect.poll(parents, PATIENTLY).not.toContain(worker.child.pid);
});

test('it ends when it has been idle', async () => {
  const { box, starts } = session();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await sendInProcess(box, after('Write', { file_path: box.write('b.ts', 'a=1'), content: 'a=1' }), {
    only: ['format'],
  });
  await sendInProcess(box, batch(), { only: ['format'] });
  vi.advanceTimersByTime(IDLE_MS - 1000);
  expect(isRunning(starts()[0])).toBe(true);
  vi.advanceTimersByTime(1000);
  vi.useRealTimers();
  await expect.poll(() => isRunning(starts()[0]), PATIENTLY).toBe(false);
});

test("its results are byte for byte those of Prettier's command", async () => {
  const options = "{ endOfLine: 'auto', overrides: [{ files: 'src/*.ts', options: { semi: false } }] }";
  const { box, write } = session({
    'prettier.config.cjs': `module.exports = ${options};`,
    '.editorconfig': '[*.css]\nindent_style = tab\n',
    '.prettierignore': 'left.ts\n',
  });
  const samples = {
    'src/b.ts': '\ufefflet  a="é😀"\r\nif(a){b}\r\n',
    'b.css': 'a{color:RED}',
    'b.md': '*  a\n\n```js\nlet  a=1\n```\n',
    'b.yml': 'a:   [ 1,2 ]',
    'b.vue': '<template><p  a = "1">b</p></template><script>let  a=1</script>',
    'src/composer.json': '{"a":[1,2]}',
    'left.ts': 'let  a=1',
  };
  for (const [file, input] of Object.entries(samples)) {
    const command = { input, cwd: box.project, env: box.env, encoding: 'utf8' };
    expect((await write(file, input)).text).toBe(execFileSync('prettier', ['--stdin-filepath', file], command));
  }
});
