import { chmodSync, statSync } from 'node:fs';
import { describe, expect, inject, test } from 'vitest';
import { belay } from '../support/cli.ts';
import { sandbox } from '../support/sandbox.ts';
import { guardedSession, session, treeOf } from '../support/undo.ts';

const DECOMPOSED = 'café'.normalize('NFD');

const COMPONENTS = `mkdir src/components ${DECOMPOSED}
  echo one | tee src/components/{button,card}.tsx ${DECOMPOSED}/menu.txt
  git add -A && git commit -qm Add
  echo mine >>src/components/button.tsx && echo mine >src/components/new.tsx`;
const RENAMED_IN_FINDER = `${COMPONENTS}; mv src/components src/tmp && mv src/tmp src/Components`;

/** Belay cannot read a command that awk is given as data, so only a snapshot covers what it does. */
const hidden = (command) => `awk 'BEGIN { system(ARGV[1]) }' '${command}'`;

async function expectUndoAndRedo(setup, commands, args = 'undo') {
  const box = sandbox({ setup });
  const earlier = treeOf(box.project);
  await session(box).turn(...commands);
  const later = treeOf(box.project);
  expect(later).not.toEqual(earlier);
  expect(await belay(box, args)).toMatchObject({ code: 0, stderr: '' });
  expect(treeOf(box.project)).toEqual(earlier);
  expect(await belay(box, 'undo --redo')).toMatchObject({ code: 0, stderr: '' });
  expect(treeOf(box.project)).toEqual(later);
}

test.each([
  'git mv src/components src/tmp && git mv src/tmp src/Components',
  'git mv src/components/button.tsx src/components/Button.tsx',
  'git mv src/components/card.tsx src/components/Card.tsx',
  'mv src/components/new.tsx tmp && mv tmp src/components/New.tsx',
  'rm src/components/button.tsx && echo other >src/components/BUTTON.tsx',
  'echo more >>SRC/Components/BUTTON.tsx',
  'rm -rf SRC/COMPONENTS',
  `echo more >>${DECOMPOSED.normalize()}/menu.txt`,
  hidden('mv src/components src/tmp; mv src/tmp src/Components'),
  hidden('mv src/components/button.tsx tmp; mv tmp src/components/Button.tsx'),
  hidden(`echo more >>${DECOMPOSED}/menu.txt; echo new >${DECOMPOSED}/new.txt`),
])('undo and redo of `%s` keep every file, and its spelling', (command) => expectUndoAndRedo(COMPONENTS, [command]));

test('a turn that edits a file under two spellings and renames it is undone as a whole', () =>
  expectUndoAndRedo(
    COMPONENTS,
    [
      'echo two >>src/components/card.tsx',
      'git mv src/components/card.tsx src/components/Card.tsx',
      'echo three >>src/components/CARD.tsx',
    ],
    'undo --turn',
  ));

test.each([
  'echo more >>src/Components/card.tsx',
  'echo more >>src/components/card.tsx',
  hidden('echo more >>src/Components/card.tsx'),
  hidden('rm src/Components/card.tsx src/Components/new.tsx'),
])("where git's index has a folder in another case, undo of `%s` deletes nothing", (command) =>
  expectUndoAndRedo(RENAMED_IN_FINDER, [command], 'undo --turn'),
);

test('a committed folder with an accent comes back after a script has removed it', async () => {
  const box = sandbox({ setup: COMPONENTS });
  await session(box).turn(hidden(`rm -r ${DECOMPOSED}`));
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect(box.read(`${DECOMPOSED}/menu.txt`)).toBe('one\n');
});

test('undo takes a path in any spelling', async () => {
  const box = sandbox({ setup: COMPONENTS });
  const earlier = treeOf(box.project);
  await session(box).turn(`rm src/components/new.tsx ${DECOMPOSED}/menu.txt`);
  expect(await belay(box, ['undo', 'SRC/components/NEW.tsx', 'café/menu.txt'])).toMatchObject({ code: 0 });
  expect(treeOf(box.project)).toEqual(earlier);
});

describe.runIf(inject('isStandIn'))('among placeholders', () => {
  function withPlaceholders() {
    const box = sandbox();
    const files = Array.from({ length: 200 }, (_, index) => box.write(`photos/${index}.jpg`, 'x'.repeat(5000)));
    for (const file of files) chmodSync(file, 0o1644);
    box.write('photos/zebra.txt', 'local\n');
    return { box, downloaded: () => files.filter((file) => statSync(file).blocks > 0) };
  }

  test('a snapshot downloads none, and saves the local files', async () => {
    const { box, downloaded } = withPlaceholders();
    await session(box).turn(hidden('rm photos/zebra.txt'));
    expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
    expect(box.read('photos/zebra.txt')).toBe('local\n');
    expect(downloaded()).toEqual([]);
  });

  test.each([
    ['rm photos/1.jpg', 'ask'],
    ['rm -rf photos', 'ask'],
    ['echo new >photos/1.jpg', 'ask'],
    ['mv photos/1.jpg one.jpg && mv one.jpg photos/1.jpg', 'pass'],
    ['rm photos/zebra.txt', 'pass'],
  ])('`%s` gets: %s', async (command, expected) => {
    const { box, downloaded } = withPlaceholders();
    const agent = guardedSession(box);
    await agent.prompt();
    expect((await agent.attempt(command)).decision).toBe(expected);
    expect(downloaded()).toEqual([]);
  });
});
