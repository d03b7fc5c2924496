import { expect, test } from 'vitest';
import { planGit } from '../../../src/hooks/undo/restore/git-plan.ts';
import { historyFor } from '../../../src/hooks/undo/restore/locate.ts';
import { plan } from '../../../src/hooks/undo/restore/plan.ts';
import { restore } from '../../../src/hooks/undo/restore/restore.ts';
import { select } from '../../../src/hooks/undo/restore/select.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { DEFAULT_SETTINGS } from '../../../src/workspace/store/settings.ts';
import { sandbox } from '../../support/sandbox.ts';
import { gitStateOf, session, treeOf } from '../../support/undo.ts';

/** Plans the undo of a command, so that a test can act between the plan and the restore. */
async function plannedUndo(command) {
  const box = sandbox();
  await session(box, 'session-1', ['undo']).turn(command);
  const history = historyFor([], placeOf(box.project, box.env), DEFAULT_SETTINGS);
  const { store } = history;
  const selection = select({ operands: [] }, history);
  const [files, git] = [plan(selection, store), planGit(selection, store)];
  return { box, store, carryOut: () => restore(selection, files, git, 'undo', store) };
}

test.each([
  ['rewrite', 'echo theirs > src/draft.ts', 'src/draft.ts'],
  ['remove', 'echo theirs > new.txt', 'new.txt'],
])('a file that an editor saves just as a restore is about to %s it is left', async (_, command, file) => {
  const { box, store, carryOut } = await plannedUndo(command);
  const capture = store.capture.bind(store);
  store.capture = (path) => {
    const version = capture(path);
    box.write(file, 'mine\n');
    return version;
  };
  expect(carryOut().files).toMatchObject([{ path: box.path(file), left: 'edited' }]);
  expect(box.read(file)).toBe('mine\n');
});

test('a removed file that the user makes anew after the plan is left', async () => {
  const { box, carryOut } = await plannedUndo('rm src/draft.ts');
  box.write('src/draft.ts', 'mine\n');
  expect(carryOut().files).toMatchObject([{ left: 'edited' }]);
  expect(box.read('src/draft.ts')).toBe('mine\n');
});

test('a damaged copy is found before any file or ref is changed', async () => {
  const { box, store, carryOut } = await plannedUndo('git reset -q --hard HEAD~1');
  box.sh(`echo bad > "$(grep -l 'work in progress' ${store.objects.folder}/*)"`);
  const start = [treeOf(box.project), gitStateOf(box)];
  expect(carryOut).toThrow(/No file was changed.*app\.ts has no copy/);
  expect([treeOf(box.project), gitStateOf(box)]).toEqual(start);
});

test('no ref moves once a file could not be written', async () => {
  const { box, store, carryOut } = await plannedUndo('echo theirs >> src/draft.ts; git commit -qam Work');
  const start = gitStateOf(box);
  store.copyTo = () => {
    throw new Error('no space left on device');
  };
  expect(carryOut().failures).toEqual([{ path: box.path('src/draft.ts'), message: 'no space left on device' }]);
  expect(gitStateOf(box)).toBe(start);
});
