import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { guardedSession, hidden, session, treeOf } from '../../../support/undo.ts';

const SETUP = `printf 'output\\n*.bin\\n' >> .gitignore; mkdir -p output/runs notes; echo weights > output/runs/model.pt
  head -c 3000 /dev/urandom > big.bin; head -c 3000 /dev/urandom > output/huge.bin; echo one > notes/a.md; sleep 0.05`;

function project() {
  const box = sandbox({ setup: SETUP });
  box.settings({ undo: { maxFileMegabytes: 0.002 } });
  return { box, agent: session(box), start: treeOf(box.project) };
}

test.each([
  [['mv output results']],
  [['mv dist site']],
  [['mv node_modules old_modules']],
  [['mv big.bin notes/']],
  [['mv big.bin notes/a.md']],
  [['mv output ../other/']],
  [['git mv src lib']],
  [['git mv README.md docs']],
  [['mv output tmp && mv notes output && mv tmp notes']],
  [['mv output old; mkdir -p output/runs; echo weights > output/runs/model.pt; echo new > output/new']],
  [['mv big.bin big.old.bin; echo new > big.bin']],
  [['mv output results && rm results/runs/model.pt && echo new > results/new']],
  [['mv output results', 'echo more >> results/runs/model.pt; echo new > results/new', 'mv results notes/deep']],
  [['mv output old', 'mkdir output; echo new > output/new']],
  [[hidden('mv output results')]],
  [[hidden('mv notes/a.md notes/a.old; echo new > notes/a.md')]],
  [[hidden('mv big.bin other.bin; mv src lib')]],
])('%j is undone by moving back, and redone', async (commands) => {
  const { box, agent, start } = project();
  const inodes = () => ['big.bin', 'output/huge.bin'].map((file) => statSync(box.path(file)).ino);
  const before = inodes();
  await agent.turn(...commands);
  const end = treeOf(box.project);
  for (const _ of [1, 2]) {
    expect(await belay(box, 'undo --turn')).toMatchObject({ code: 0 });
    expect([treeOf(box.project), inodes()]).toEqual([start, before]);
    expect(['results', 'old', 'lib'].filter(box.exists)).toEqual([]);
    expect(await belay(box, 'undo --redo')).toMatchObject({ code: 0 });
    expect(treeOf(box.project)).toEqual(end);
  }
});

test.each(['output', 'results'])('naming %s moves the folder back', async (path) => {
  const { box, agent, start } = project();
  await agent.turn('mv output results');
  expect(await belay(box, ['undo', path])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/moved +results back to output/),
  });
  expect(treeOf(box.project)).toEqual(start);
  expect((await belay(box, 'undo')).stdout).toContain('nothing to undo');
});

test('one file can come back from a moved folder, and then the rest', async () => {
  const { box, agent, start } = project();
  await agent.turn('mv output results');
  await belay(box, 'undo output/huge.bin');
  expect(['output/huge.bin', 'results/runs/model.pt'].filter(box.exists)).toHaveLength(2);
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect([treeOf(box.project), box.exists('results')]).toEqual([start, false]);
});

test("the user's later work in a moved folder goes back with it", async () => {
  const { box, agent } = project();
  await agent.turn('mv output results');
  await agent.meanwhile('echo mine > results/runs/model.pt; echo new > results/new');
  expect((await belay(box, 'undo')).stdout).toContain('output/runs/model.pt: it was edited since');
  expect([box.read('output/runs/model.pt'), box.read('output/new')]).toEqual(['mine\n', 'new\n']);
});

test('a folder is not moved back over another', async () => {
  const { box, agent } = project();
  await agent.turn('mv output results');
  await agent.meanwhile('mkdir output; echo mine > output/huge.bin');
  expect(await belay(box, 'undo')).toMatchObject({ code: 1, stdout: expect.stringContaining('cannot be moved back') });
  expect([box.read('output/huge.bin'), box.exists('results/huge.bin')]).toEqual(['mine\n', true]);
});

test('a folder that the user moves into the project between two calls is not removed', async () => {
  const { box, agent } = project();
  await agent.prompt();
  await agent.run(hidden('echo new > new.txt'));
  await agent.meanwhile('mv ../other imported; mv notes renamed');
  await agent.run(hidden('true'));
  for (const args of ['undo --turn', 'undo imported', 'undo imported/notes.txt']) await belay(box, args);
  expect(['new.txt', 'imported/notes.txt', 'renamed/a.md', 'notes'].filter(box.exists)).toEqual([
    'imported/notes.txt',
    'renamed/a.md',
  ]);
});

test('nor is one that the user moves in during a call', async () => {
  const { box, agent } = project();
  await agent.prompt();
  await agent.attempt('rm -r notes', 'mv ../other imported');
  await belay(box, 'undo');
  expect(['notes/a.md', 'imported/notes.txt'].map(box.exists)).toEqual([true, true]);
});

test('a file that the user makes after refusing a call is not removed', async () => {
  const { box } = project();
  const agent = guardedSession(box);
  await agent.prompt();
  expect((await agent.attempt('rm -rf output')).decision).toBe('ask');
  await agent.meanwhile('echo mine > mine.txt');
  await agent.stop();
  await belay(box, 'undo --turn');
  expect(box.exists('mine.txt')).toBe(true);
});

test('a hard link is new, though its file is old', async () => {
  const { box, agent, start } = project();
  await agent.turn('cp -l notes/a.md notes/b.md');
  await belay(box, 'undo');
  expect(treeOf(box.project)).toEqual(start);
});

test('a file that a script has moved in from elsewhere is not removed', async () => {
  const { box, agent } = project();
  await agent.turn(hidden('mv ../other/notes.txt imported.txt'));
  expect(await belay(box, 'undo')).toMatchObject({ code: 1, stdout: expect.stringContaining('older than the call') });
  await belay(box, 'undo imported.txt');
  expect(box.exists('imported.txt')).toBe(true);
});

test.each([
  ['writes', 'hand.md', 'by hand\n'],
  ['edits', 'notes/a.md', 'one\nby hand\n'],
])('with a dev server running, a repeated undo stops at what the user %s', async (_, file, text) => {
  const { box, agent } = project();
  await agent.prompt();
  await agent.start('npm run dev');
  await agent.stop({ background_tasks: [{ type: 'shell', command: 'npm run dev' }] });
  await agent.meanwhile(`echo 'by hand' >> ${file}`);
  await agent.prompt();
  await agent.run(`echo agent >> ${file}`);
  expect((await belay(box, ['undo', file])).code).toBe(0);
  expect((await belay(box, ['undo', file])).stdout).toContain('nothing to undo');
  expect(box.read(file)).toBe(text);
});
