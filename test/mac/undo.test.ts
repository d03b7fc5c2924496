import { expect, test } from 'vitest';
import { belay } from '../support/cli.ts';
import { sandbox } from '../support/sandbox.ts';
import { gitStateOf, hidden, session, treeOf } from '../support/undo.ts';

const DECOMPOSED = 'café'.normalize('NFD');
const SETUP = `mkdir src/components ${DECOMPOSED}; for name in src/components/{a,b}.ts button.tsx ${DECOMPOSED}/menu; do echo $name > $name; done
  git add -A; git commit -qm Add; echo work | tee -a src/components/a.ts button.tsx src/components/new.ts`;
const RENAMED_IN_FINDER = `${SETUP}; mv src/components src/tmp; mv src/tmp src/Components`;

test.each([
  [['git mv src/components src/tmp && git mv src/tmp src/Components'], SETUP],
  [['git mv src/components src/tmp', 'git mv src/tmp src/Components', 'echo more >> src/Components/b.ts'], SETUP],
  [['git mv button.tsx Button.tsx'], SETUP],
  [['git mv button.tsx Button.tsx && git commit -qm Rename'], SETUP],
  [['mv button.tsx tmp; mv tmp Button.tsx; echo more >> Button.tsx'], SETUP],
  [['rm button.tsx', 'echo other > Button.tsx'], SETUP],
  [[hidden('mv src/components tmp; mv tmp src/Components; mv button.tsx tmp; mv tmp Button.tsx')], SETUP],
  [[hidden('echo more >> src/Components/b.ts')], RENAMED_IN_FINDER],
  [['echo more >> SRC/components/b.ts', hidden('echo again >> src/Components/b.ts')], RENAMED_IN_FINDER],
  [['echo more >> café/menu', hidden('echo again >> café/menu')], SETUP],
])('%j is undone with every file and spelling, and redone', async (commands, setup) => {
  const box = sandbox({ setup });
  const state = () => ({ files: treeOf(box.project), git: gitStateOf(box) });
  const start = state();
  await session(box).turn(...commands);
  const end = state();
  expect(await belay(box, 'undo --turn')).toMatchObject({ code: 0 });
  expect(state()).toEqual(start);
  expect(await belay(box, 'undo --redo')).toMatchObject({ code: 0 });
  expect(state()).toEqual(end);
});

test.each(['button.tsx', 'Button.tsx', 'BUTTON.TSX'])('undo %s takes back a change of case', async (path) => {
  const box = sandbox({ setup: SETUP });
  const start = treeOf(box.project);
  await session(box).turn('git mv button.tsx Button.tsx');
  expect((await belay(box, ['undo', path])).code).toBe(0);
  expect(treeOf(box.project)).toEqual(start);
});
