import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { batch, before, save, send, stop } from '../../../support/events.ts';
import { formattingSandbox } from '../../../support/formatters.ts';

const OLD = 'var  old=1\n';
const TIDY = 'let a = 1;\n';
const ADDED = 'let  b=2\n';
const alone = { script: 'format' };
const withPrettier = (files) => formattingSandbox({ '.prettierrc': '{}', ...files });
const commit = (box) => box.sh('git add -A && git commit -qm Add');

async function act(box, event, work, options) {
  await send(box, event, options);
  work();
  await send(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, options);
  return send(box, stop(), options);
}
const write = (box, file, content, options = alone) =>
  act(box, before('Write', { file_path: box.path(file), content }), () => box.write(file, content), options);
const shell = (box, command, options = alone) => act(box, before('Bash', { command }), () => box.sh(command), options);

describe.each(['format', 'belay'])('by dist/%s.cjs', (script) => {
  test('a file that was never formatted is left alone, and the user is told once', async () => {
    const box = withPrettier({ 'a.ts': OLD });
    const { toUser, toAgent } = await write(box, 'a.ts', OLD + ADDED, { script });
    expect(toUser).toMatch(/did not format a\.ts.*format\.restyle/);
    expect([toAgent, box.read('a.ts')]).toEqual([undefined, OLD + ADDED]);
    expect((await write(box, 'a.ts', ADDED + OLD, { script })).toUser).toBeUndefined();
    expect(box.read('a.ts')).toBe(ADDED + OLD);
  });
});

test('the text before the first edit counts, not that of HEAD or of a later edit', async () => {
  const box = withPrettier({ 'a.ts': OLD });
  commit(box);
  box.write('a.ts', TIDY);
  await write(box, 'a.ts', `${OLD}let (`);
  await write(box, 'a.ts', TIDY + ADDED);
  expect(box.read('a.ts')).toBe(`${TIDY}let b = 2;\n`);
});

test('HEAD counts where the edit was not seen coming, or the text had a syntax error', async () => {
  const box = withPrettier({ 'old.ts': OLD, 'tidy.ts': TIDY, 'broken.ts': TIDY });
  commit(box);
  await save(box, 'old.ts', ADDED, alone);
  await save(box, 'tidy.ts', ADDED, alone);
  box.write('broken.ts', 'let (');
  await write(box, 'broken.ts', ADDED);
  expect(['old.ts', 'tidy.ts', 'broken.ts'].map(box.read)).toEqual([ADDED, 'let b = 2;\n', 'let b = 2;\n']);
});

test('a call that was refused does not count as the first edit', async () => {
  const box = withPrettier();
  await send(box, before('Write', { file_path: box.path('a.ts'), content: TIDY }), alone);
  await send(box, batch(), alone);
  box.write('a.ts', OLD);
  await write(box, 'a.ts', OLD + ADDED);
  expect(box.read('a.ts')).toBe(OLD + ADDED);
});

test('a new file stays new when the line that writes it commits it', async () => {
  const box = withPrettier();
  await shell(box, "echo 'let  a=1' > a.ts && git add a.ts && git commit -qm Add");
  expect(box.read('a.ts')).toBe(TIDY);
});

test('Biome, which is first asked about the file on disk, leaves an old file alone too', async () => {
  const box = formattingSandbox({ 'biome.json': '{}', 'old.ts': OLD, 'tidy.ts': TIDY });
  await shell(box, "echo 'let  b=2' | tee -a old.ts tidy.ts");
  expect(['old.ts', 'tidy.ts'].map(box.read)).toEqual([OLD + ADDED, `${TIDY}let b = 2;\n`]);
});

test('sed -i over 200 files: only the one that it changed is checked and, with restyle, formatted', async () => {
  const others = Array.from({ length: 199 }, (_, n) => `src/${n}.ts`);
  const box = withPrettier({ 'src/a.ts': 'let  z=1\n', ...Object.fromEntries(others.map((file) => [file, OLD])) });
  box.settings({ format: { restyle: true }, check: { commands: [{ glob: '*.ts', command: 'echo {files} >> seen' }] } });
  await shell(box, "sed -i.bak 's/z=/a=/' src/*.ts", { script: 'belay' });
  expect(box.read('src/a.ts')).toBe(TIDY);
  expect(new Set(others.map(box.read))).toEqual(new Set([OLD]));
  expect(box.read('seen')).toMatch(/^\S*src\/a\.ts\n$/);
});

test('in Claude Code, of two files that git does not know, only the tidy one is formatted', async () => {
  const box = withPrettier({ 'old.ts': OLD, 'tidy.ts': TIDY });
  const edit = (file) => call('Edit', { file_path: box.path(file), old_string: '1', new_string: '1+1' });
  const read = (file) => call('Read', { file_path: box.path(file) });
  await runClaude(box, [['old.ts', 'tidy.ts'].map(read), ['old.ts', 'tidy.ts'].map(edit)]);
  expect(['old.ts', 'tidy.ts'].map(box.read)).toEqual(['var  old=1+1\n', 'let a = 1 + 1;\n']);
});
