import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { identityOf } from '../../src/lib/paths/identity.ts';
import { isPlaceholder } from '../../src/lib/paths/placeholders.ts';
import { after, bash, prompt, send, sendInProcess, start, stop } from '../support/events.ts';
import { randomRun } from '../support/placeholders.ts';
import { ROOT, sandbox } from '../support/sandbox.ts';

const [COMPOSED, DECOMPOSED] = ['NFC', 'NFD'].map((form) => 'café'.normalize(form));
const decisionOf = async (box, command, cwd, env) =>
  (await sendInProcess(box, { ...bash(command), cwd }, { env })).decision;

test('a file has one identity in every spelling, also through a link and once it is gone', () => {
  const box = sandbox({ setup: `mkdir ${DECOMPOSED} && touch ${DECOMPOSED}/Menu.txt && ln -s ${COMPOSED} shortcut` });
  const spellings = [`${DECOMPOSED}/Menu.txt`, `${COMPOSED}/menu.TXT`, 'CAFÉ/MENU.txt', 'Shortcut/Menu.txt'];
  const identities = () => [...new Set(spellings.map((path) => identityOf(box.path(path))))];
  const whileThere = identities();
  expect(whileThere).toHaveLength(1);
  box.sh(`rm ${COMPOSED}/Menu.txt`);
  expect(identities()).toEqual(whileThere);
  expect(identityOf(box.path('cafe/Menu.txt'))).not.toBe(whileThere[0]);
});

describe("where a folder's case on disk is not the one in git's index", () => {
  const setup = `mkdir src/components && echo one >src/components/a.ts && git add -A && git commit -qm Add
    mv src/components src/tmp && mv src/tmp src/Components`;

  test.each(['rm -rf src/Components', 'rm -rf src/components', 'rm -rf SRC/COMPONENTS', 'git checkout -- src'])(
    '`%s` asks about an edit, and passes without one',
    async (command) => {
      const box = sandbox({ setup });
      expect(await decisionOf(box, command)).toBe('pass');
      box.write('src/Components/a.ts', 'edited\n');
      expect(await decisionOf(box, command)).toBe('ask');
    },
  );
});

describe('in a folder whose accented name is stored decomposed', () => {
  const setup = `mkdir ${DECOMPOSED} && echo one >${DECOMPOSED}/a.ts && git add -A && git commit -qm Add`;
  const work = `echo two >>${DECOMPOSED}/a.ts && echo new >${DECOMPOSED}/b.ts`;
  const calls = [COMPOSED, DECOMPOSED].flatMap((name) => [
    ['git checkout -- .', name],
    ['git clean -fd', name],
    ['git restore a.ts', name],
    [`git restore ${name}`, '.'],
    [`rm -rf ${name}`, '.'],
  ]);

  test.each(calls)('`%s` in %s asks only when there is work to lose', async (command, cwd) => {
    const box = sandbox({ setup });
    expect(await decisionOf(box, command, cwd)).toBe('pass');
    box.sh(work);
    expect(await decisionOf(box, command, cwd)).toBe('ask');
  });

  test.each(['git checkout -- .', 'git clean -fd', 'rm -rf src'])(
    '`%s` asks in a project below it',
    async (command) => {
      const box = sandbox({ homeName: DECOMPOSED });
      expect(await decisionOf(box, command, box.project.normalize())).toBe('ask');
      expect(await decisionOf(box, command)).toBe('ask');
    },
  );
});

test("the settings' globs cover every spelling", async () => {
  const box = sandbox({ setup: `mkdir Vault ${DECOMPOSED} && touch Vault/a.txt ${DECOMPOSED}/a.txt` });
  box.settings({ 'env-guard': { protectedPaths: ['vault/', `${COMPOSED}/*.txt`] } });
  for (const path of ['Vault/a.txt', 'VAULT/A.TXT', `${DECOMPOSED}/a.txt`, 'CAFÉ/a.txt'])
    expect(await decisionOf(box, `cat ${path}`), path).toBe('deny');
});

test.each([
  ['rm -rf "$TMPDIR"metro-*', 'pass'],
  ['rm -rf $TMPDIR/metro-*', 'pass'],
  [`node -e "require('fs').rmSync(process.env.TMPDIR + 'metro-cache', { recursive: true })"`, 'pass'],
  [`node -e "require('fs').rmSync(require('os').tmpdir() + 'metro', { recursive: true })"`, 'ask'],
])('with a TMPDIR that ends in a slash, `%s` gets: %s', async (command, decision) => {
  expect(await decisionOf(sandbox(), command, '.', { TMPDIR: '/var/folders/ab/cdef/T/' })).toBe(decision);
});

describe('without the developer tools', () => {
  function withStub(setup) {
    const box = sandbox({ setup });
    const stub = `echo ran >>"$HOME/git-ran"; echo 'xcode-select: note: No developer tools were found' >&2; exit 1`;
    box.write(join(box.home, 'stub/git'), `#!/bin/sh\n${stub}\n`, { mode: 0o755 });
    return { box, env: { PATH: `${join(box.home, 'stub')}:${box.env.PATH}` } };
  }

  test('outside a repository, git is never started, and the guards decide as usual', async () => {
    const { box, env } = withStub('rm -rf .git');
    for (const event of [start(), prompt('Go.')]) await send(box, event, { env });
    expect(await decisionOf(box, 'rm -rf dist', '.', env)).toBe('pass');
    expect(await decisionOf(box, 'rm -rf src', '.', env)).toBe('ask');
    await send(box, stop(), { env });
    expect(box.exists(join(box.home, 'git-ran'))).toBe(false);
  });

  test('in a repository, the stop says what to install', async () => {
    const { box, env } = withStub();
    expect((await send(box, bash('rm -rf src'), { env })).toAgent).toContain('xcode-select --install');
  });
});

test('started in the home folder, Belay lists no folder that macOS guards with a dialog', async () => {
  const box = sandbox({ setup: 'mkdir -p ~/Desktop/a ~/Library/Mail ~/Pictures/Photos.photoslibrary ~/Downloads' });
  const env = { CLAUDE_PROJECT_DIR: box.home };
  const nodeArgs = ['--require', join(ROOT, 'test/support/mac/log-listings.cjs')];
  const call = bash('node build.js');
  const ended = { ...call, hook_event_name: 'PostToolUse', tool_response: { stdout: randomRun('alnum', 40) } };
  for (const event of [start(), prompt('Go on with it.'), call, ended, stop()])
    await send(box, { ...event, cwd: box.home }, { env, nodeArgs });
  const listed = box.read(join(box.home, 'listed')).split('\n');
  expect(listed).toContain(join(box.home, 'code'));
  expect(listed.filter((path) => /\/(?:Desktop|Documents|Downloads|Library|Pictures)\b/.test(path))).toEqual([]);
});

test.skipIf(inject('isStandIn'))('a sparse file is no placeholder', () => {
  const box = sandbox({ setup: 'dd if=/dev/null of=disk.img bs=1 seek=9000000' });
  expect(isPlaceholder(box.path('disk.img'))).toBe(false);
});

describe.runIf(inject('isStandIn'))('placeholders', () => {
  const evict = (path) => chmodSync(path, 0o1644);
  const isDownloaded = (path) => statSync(path).blocks > 0;
  const password = randomRun('alnum', 18);

  test('a search downloads none, and asks about one that is named as a secret if redact is off', async () => {
    const box = sandbox();
    const files = ['archive/.env', 'archive/keys.json', 'archive/notes.txt'].map((name) =>
      box.write(name, `DB_PASSWORD=${password}\n`),
    );
    files.forEach(evict);
    const only = ['env-guard', 'redact', 'secrets-scan'];
    for (const event of [prompt('Find the settings, please.'), bash('grep -r TODO archive')])
      expect((await sendInProcess(box, event, { only })).decision).toBe('pass');
    expect((await sendInProcess(box, bash('grep -r TODO archive'), { only: ['env-guard'] })).decision).toBe('ask');
    expect(files.filter(isDownloaded)).toEqual([]);
  });

  test('once a command has downloaded one, its values are hidden', async () => {
    const box = sandbox();
    evict(box.write('archive/.env', `DB_PASSWORD=${password}\n`));
    const command = 'grep -rho "=.*" archive';
    await send(box, prompt('Go.'));
    const { stdout } = await send(box, after('Bash', { command }, { stdout: box.sh(command) }));
    expect(stdout).toContain('belay-redacted');
  });
});
