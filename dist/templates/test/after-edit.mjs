import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';

const name = basename(import.meta.url, '.mjs');
const { default: hook } = await import(`../${name}.mjs`);

const project = mkdtempSync(join(tmpdir(), `${name}-`));
after(() => rmSync(project, { recursive: true }));

/** What the hook answers when the agent saves a file. */
async function save(path, content) {
  const file = join(project, path);
  const context = { place: { project, cwd: project } };
  writeFileSync(file, content);
  return hook.watches(file, context) ? hook.on.edits({ files: [file], moment: 'batch' }, context) : [];
}

test('tells the agent of a focused test', async () => {
  const [{ toAgent }] = await save('cart.test.js', "test.only('adds', () => {});");
  assert.match(toAgent, /^cart\.test\.js has a focused test/);
});

test('says nothing of other tests and files', async () => {
  assert.deepEqual(await save('cart.test.js', "test('adds', () => {});"), []);
  assert.deepEqual(await save('notes.md', 'Never leave test.only( in.'), []);
});
