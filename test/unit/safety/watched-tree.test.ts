import { appendFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { catchUpWithChanges } from '../../../src/lib/watch/catch-up.ts';
import { inotifyLimits } from '../../../src/lib/watch/inotify.ts';
import { takeSnapshot } from '../../../src/workspace/snapshots/snapshot.ts';
import { watchTree } from '../../../src/workspace/snapshots/watched.ts';
import { saving } from '../../support/saving.ts';

async function watched(setup) {
  const { box, store } = saving(setup);
  const watcher = watchTree(store());
  onTestFinished(() => watcher.close());
  await watcher.ready();
  takeSnapshot(store());
  async function nextCopyOf(file) {
    await catchUpWithChanges();
    const found = takeSnapshot(store()).files[box.path(file)];
    return found && store().read(found.version).toString();
  }
  return { box, nextCopyOf };
}

describe.runIf(process.platform === 'linux')(
  'a snapshot of a watched tree holds a change that was not reported',
  () => {
    test('because writes to a few files had filled the queue', async () => {
      const { box, nextCopyOf } = await watched();
      const queueLength = inotifyLimits().eventsAtOnce * 2;
      // The system merges events in a row that are alike, so two files take turns.
      for (let count = 0; count <= queueLength; count++) appendFileSync(box.path(`${count % 2}.txt`), 'x');
      box.write('late.txt', 'mine');
      expect(await nextCopyOf('late.txt')).toBe('mine');
    });

    test('because a database was written from outside the tree', async () => {
      const { box, nextCopyOf } = await watched('printf old > dev.db; ln dev.db ../outside.db');
      box.write('../outside.db', 'newer');
      expect(await nextCopyOf('dev.db')).toBe('newer');
    });
  },
);
