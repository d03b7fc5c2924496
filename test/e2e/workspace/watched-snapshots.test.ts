import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { quickStatuses } from '../../../src/lib/git/status.ts';
import { keepStatus } from '../../../src/lib/git/watched-status.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { catchUpWithChanges } from '../../../src/lib/watch/catch-up.ts';
import { takeSnapshot } from '../../../src/workspace/snapshots/snapshot.ts';
import { readSnapshot } from '../../../src/workspace/snapshots/stored.ts';
import { updatedSnapshot, watchTree } from '../../../src/workspace/snapshots/watched.ts';
import { DEFAULT_SETTINGS } from '../../../src/workspace/store/settings.ts';
import { Store } from '../../../src/workspace/store/store.ts';
import { belay } from '../../support/cli.ts';
import { bash, eventText, prompt, stop } from '../../support/events.ts';
import { PATIENTLY } from '../../support/processes.ts';
import { propertyRuns } from '../../support/property.ts';
import { sandbox } from '../../support/sandbox.ts';
import { treeOf } from '../../support/undo.ts';
import { startWorker } from '../../support/worker.ts';

async function watched(setup = '') {
  const box = sandbox({ setup });
  const store = () => new Store(placeOf(box.project, box.env), DEFAULT_SETTINGS);
  const watcher = watchTree(store());
  onTestFinished(() => watcher.close());
  await watcher.ready();
  await keepStatus(watcher.mark(), box.env);
  takeSnapshot(store());
  const after = async (script) => {
    box.sh(`(${script}) 2>/dev/null || true`);
    await catchUpWithChanges();
  };
  return { box, store, watcher, after };
}

const blobs = {};
const sha1 = (bytes) => createHash('sha1').update(bytes).digest('hex');
const isWork = ([path]) => !/^(node_modules|dist|build)\//.test(path);

/** The tree that a snapshot could give back, from its commit and its copies, in the form of `treeOf`. */
function treeIn({ files, repositories: [{ commit, modes }] }, box, store) {
  const tree = {};
  const committed = box
    .sh(`git ls-tree -r --format='%(objectmode) %(path) %(objectname)' ${commit}`)
    .trim()
    .split('\n');
  for (const [mode, path, blob] of committed
    .map((line) => line.split(' '))
    .filter(([, path]) => !files[box.path(path)])) {
    blobs[blob] ??= box.sh(`git cat-file blob ${blob}`);
    const text = blobs[blob];
    const permissions = modes[mode] ?? Number.parseInt(mode.slice(3), 8);
    tree[path] = mode === '120000' ? `link ${text}` : `${(0o100000 | permissions).toString(8)} ${sha1(text)}`;
  }
  for (const [path, { version }] of Object.entries(files)) {
    const name = relative(box.project, path);
    if (version.kind === 'link') tree[name] = `link ${version.target}`;
    if (version.kind === 'file') tree[name] = `${(0o100000 | version.mode).toString(8)} ${sha1(store.read(version))}`;
  }
  return Object.fromEntries(Object.entries(tree).filter(isWork));
}

const file = fc.constantFrom('README.md', 'src/app.ts', 'src/config.ts', 'src/draft.ts', 'new.txt', 'a/b/deep.txt');
const folder = fc.constantFrom('src', 'a', 'a/b', 'moved', 'docs');
const action = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(file, fc.nat(99)).map(([path, number]) => `echo ${number} >> ${path}`) },
  fc
    .tuple(fc.constantFrom('rm', 'chmod 755', 'chmod 600', 'git add', 'git checkout --', 'git rm -q --cached'), file)
    .map((words) => words.join(' ')),
  fc.tuple(fc.constantFrom('mv', 'cp', 'ln -sf'), file, file).map((words) => words.join(' ')),
  fc.tuple(fc.constantFrom('mkdir -p', 'rm -rf'), folder).map((words) => words.join(' ')),
  fc.tuple(folder, folder).map(([from, to]) => `mv -T ${from} ${to}`),
  fc.constantFrom(
    'git commit -qam Save',
    'git add -A && git commit -qm All',
    'git reset -q --soft HEAD~1',
    'git reset -q --hard',
  ),
  fc.constantFrom('git stash -qu', 'git stash pop -q', 'git switch -q main', 'echo new.txt >> .git/info/exclude'),
  fc.constantFrom('git update-index --assume-unchanged README.md', 'git update-index --no-assume-unchanged README.md'),
);

describe.runIf(process.platform === 'linux')('in a watched tree', () => {
  test('a snapshot holds the whole tree, and the status is what git says, whatever has happened', async () => {
    const counts = { steps: 0, updates: 0, statuses: 0 };
    const check = async (scripts) => {
      const { box, store, after } = await watched('mkdir -p a/b');
      for (const script of scripts) {
        await after(script);
        const status = quickStatuses.get(box.project)({ cwd: box.project, env: box.env });
        const real = box.sh('git --no-optional-locks status --porcelain -uall --no-renames');
        if (status) expect(status.entries.map(({ code, path }) => `${code} ${path}\n`).join('')).toBe(real);
        counts.steps++;
        counts.statuses += Number(!!status);
        counts.updates += Number(!!updatedSnapshot(store()));
        const onDisk = Object.fromEntries(Object.entries(treeOf(box.project)).filter(isWork));
        expect(treeIn(takeSnapshot(store()), box, store())).toEqual(onDisk);
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 16 }), check), propertyRuns(8));
    expect(Math.min(counts.updates, counts.statuses)).toBeGreaterThan(counts.steps / 3);
  });

  test.each([
    [
      'more changes than the system queues',
      'mkdir -p many; cd many; seq 17000 | xargs touch; rm *; echo mine > ../late.txt',
    ],
    ['a change to the ignore rules', "sed -i '/dist/d' .gitignore; echo mine > late.txt"],
    ['a new folder', 'mkdir -p x/y; echo other > x/y/z; echo mine > late.txt'],
    ['the loss of the stored snapshot', 'rm ~/.claude/belay/undo/v1/projects/*/snapshot.json; echo mine > late.txt'],
    ['a copy of the project in its place', 'cd ..; mv shop old; cp -a old shop; echo mine > shop/late.txt'],
  ])('%s leads to a scan', async (_, script) => {
    const { box, store, after } = await watched('mkdir many');
    await after(script);
    expect(updatedSnapshot(store())).toBeUndefined();
    expect(takeSnapshot(store()).files[box.path('late.txt')].version.size).toBe(5);
  });

  test("an edit to a tracked file among the dependencies is saved, and the dependencies' own changes are not", async () => {
    const setup =
      'mkdir -p vendor/node_modules/x; echo 1 > vendor/node_modules/x/a.js; git add -f vendor; git commit -qm Vendor';
    const { box, store, after } = await watched(setup);
    await after('echo patch >> vendor/node_modules/x/a.js; echo cache > node_modules/cache.js');
    const { files } = updatedSnapshot(store()).snapshot;
    expect(Object.keys(files).filter((path) => path.includes('node_modules'))).toEqual([
      box.path('vendor/node_modules/x/a.js'),
    ]);
  });

  test('the worker answers other calls during the first scan, and undo takes back what a program did', async () => {
    const box = sandbox({ setup: 'mkdir data; cd data; for n in $(seq 400); do echo $n > $n.txt; done' });
    const worker = startWorker(box);
    onTestFinished(() => worker.close());
    const ask = (event) => worker.ask(eventText(box, event));
    await ask(prompt('Go.'));
    const [program, look] = [bash('some-tool'), bash('ls')];
    const order = [];
    await Promise.all([program, look].map((event) => ask(event).then(() => order.push(event))));
    expect(order).toEqual([look, program]);
    await ask({ ...program, hook_event_name: 'PostToolUse', tool_response: {} });

    box.sh('echo mine >> data/7.txt; echo mine >> README.md');
    const [start, second] = [treeOf(box.project), bash('other-tool')];
    await ask(second);
    box.sh('rm data/7.txt data/8.txt; echo gone > README.md; echo new > data/new.txt');
    await ask({ ...second, hook_event_name: 'PostToolUse', tool_response: {} });
    await ask(stop());
    expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
    expect(treeOf(box.project)).toEqual(start);
  });

  test('a worker that began after the prompt has the tree scanned after its first call', async () => {
    const box = sandbox({ setup: 'echo mine > notes.txt' });
    const worker = startWorker(box);
    onTestFinished(() => worker.close());
    const look = bash('ls');
    await worker.ask(eventText(box, look));
    await worker.ask(eventText(box, { ...look, hook_event_name: 'PostToolUse', tool_response: {} }));
    const { folder } = new Store(placeOf(box.project, box.env), DEFAULT_SETTINGS);
    await expect.poll(() => readSnapshot(folder)?.files[box.path('notes.txt')], PATIENTLY).toBeDefined();
  });
});

test('of a large tree, only what differs is stored again', () => {
  const box = sandbox({ setup: 'mkdir data; cd data; for n in $(seq 1000); do echo $n > $n.txt; done; sleep 0.05' });
  const store = new Store(placeOf(box.project, box.env), DEFAULT_SETTINGS);
  takeSnapshot(store);
  box.sh('rm data/1.txt; echo two > data/2.txt');
  const { files } = takeSnapshot(store);
  expect(readSnapshot(store.folder).files).toEqual(files);
  expect(files[box.path('data/1.txt')]).toBeUndefined();
  expect(statSync(join(store.folder, 'snapshot.json')).size).toBeLessThan(5000);
  expect(readdirSync(join(store.folder, 'open'))).toHaveLength(1);
});
