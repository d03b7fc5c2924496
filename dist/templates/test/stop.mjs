import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';

const name = basename(import.meta.url, '.mjs');
const { default: hook } = await import(`../${name}.mjs`);

// Inside a git hook, these would lead git to your own repository.
for (const variable of Object.keys(process.env)) if (variable.startsWith('GIT_')) delete process.env[variable];

const cwd = mkdtempSync(join(tmpdir(), `${name}-`));
after(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'notes.txt'), '');
execSync('git init -q && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Start', { cwd });

/** What the hook answers when the agent ends its turn with this text in a file. */
async function stopWith(content, { again = false } = {}) {
  writeFileSync(join(cwd, 'notes.txt'), content);
  return hook.on.stop({ lastMessage: 'Done.', again, busy: false }, { place: { project: cwd, cwd } });
}

test('sends the agent back for a conflict marker, but only once', async () => {
  assert.match((await stopWith('<<<<<<< HEAD\n')).toAgent, /notes\.txt:1/);
  assert.equal(await stopWith('<<<<<<< HEAD\n', { again: true }), undefined);
});

test('lets it stop otherwise', async () => {
  assert.equal(await stopWith('All is well.\n'), undefined);
});
