import { expect, test } from 'vitest';
import { takeSnapshot } from '../../../src/workspace/snapshots/snapshot.ts';
import { cleanUp } from '../../../src/workspace/store/cleanup.ts';
import { large, saving } from '../../support/saving.ts';

const MB = 2 ** 20;

test('an only copy stays in a store that is over its cap while the user has had no warning', async () => {
  const settings = { maxStoreMegabytes: 50 };
  const { run, saved, store } = saving(large(2, 'film.mov'), settings);
  await run('rm film.mov');
  settings.maxStoreMegabytes = 1;
  cleanUp(store());
  cleanUp(store());
  expect(saved()).toEqual([{ 'film.mov': 2 * MB }]);
});

test('a file whose copy was evicted is saved again by the next snapshot', () => {
  const settings = { maxStoreMegabytes: 50 };
  const { box, store } = saving(`${large(2, 'film.mov')}; sleep 0.05`, settings);
  const { hash } = takeSnapshot(store()).files[box.path('film.mov')].version;
  settings.maxStoreMegabytes = 1;
  cleanUp(store());
  expect(store().objects.has(hash)).toBe(false);
  settings.maxStoreMegabytes = 50;
  takeSnapshot(store());
  expect(store().objects.has(hash)).toBe(true);
});

test('a large file that has a second link is copied for its removal, so a write through that link harms nothing', async () => {
  const { box, run, saved } = saving(`${large(17, 'film.mov')}; ln film.mov ../film.mov`, { maxStoreMegabytes: 100 });
  await run('rm film.mov');
  box.sh('echo more >> ../film.mov');
  expect(saved()).toEqual([{ 'film.mov': 17 * MB }]);
});
