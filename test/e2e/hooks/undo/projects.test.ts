import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { gitStateOf, hidden, session, treeOf } from '../../../support/undo.ts';

/** What a build or an install makes again is not saved. */
const LEAN = 'rm -rf node_modules dist build debug.log';
const WORKTREE = `${LEAN}; git worktree add -q -b side ../wt; cd ../wt; echo mine >> README.md; echo new > new.txt`;

const stateOf = (box, tree = box.project) => ({ files: treeOf(tree), git: gitStateOf(box, tree) });

test.each([
  ['the project', hidden('cd ..; rm -rf shop'), 'undo shop', '..'],
  ['all that is in the project', hidden('find . -mindepth 1 -delete'), 'undo', '.'],
  ['only .git', hidden('rm -rf .git'), 'undo', '.'],
])(
  'after a script has removed %s, it comes back with its unpushed commits and its stash',
  async (_, command, args, cwd) => {
    const box = sandbox({ setup: `${LEAN}; echo x >> CLAUDE.md; git stash -q -- CLAUDE.md` });
    const start = stateOf(box);
    await session(box).turn(command);
    expect(await belay(box, args, { cwd })).toMatchObject({ code: 0 });
    expect(stateOf(box)).toEqual(start);
    box.sh('git fsck --no-dangling');
  },
);

test('a repository inside the project comes back with its commits', async () => {
  const box = sandbox({ setup: 'git init -q tool; cd tool; echo a > a; git add a; git commit -qm One; echo b > b' });
  const start = stateOf(box, box.path('tool'));
  await session(box).turn('rm -rf tool');
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect(stateOf(box, box.path('tool'))).toEqual(start);
});

test('history that a filter has rewritten and pruned comes back', async () => {
  const box = sandbox({ setup: `${LEAN}; git add -A; git commit -qm Work; git tag v1` });
  const state = () => ({
    ...stateOf(box),
    refs: box.sh('git for-each-ref'),
    remotes: box.sh('git remote -v'),
  });
  const start = state();
  await session(box).turn('git filter-repo --force --quiet --invert-paths --path docs');
  expect(box.exists('docs/env.md')).toBe(false);
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect(state()).toEqual(start);
  box.sh('git fsck --no-dangling');
});

test.each([
  'git worktree remove --force ../wt',
  'rm -rf ../wt',
  'git -C ../wt reset -q --hard',
  'cd ../wt && git add -A && git commit -qm Work',
  `cd ../wt && ${hidden('rm README.md new.txt')}`,
])('another worktree is as it was after undoing %s', async (command) => {
  const box = sandbox({ setup: WORKTREE });
  const start = stateOf(box, box.path('../wt'));
  await session(box).turn(command);
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect(stateOf(box, box.path('../wt'))).toEqual(start);
});

test('a project that was renamed keeps its history', async () => {
  const box = sandbox();
  const start = stateOf(box);
  await session(box).turn('mv docs manual; rm src/draft.ts', 'git add -A && git commit -qm Work');
  box.sh('mv shop store', box.path('..'));
  expect(await belay(box, 'undo --turn', { cwd: '../store' })).toMatchObject({ code: 0 });
  expect([stateOf(box, box.path('../store')), box.exists('.')]).toEqual([start, false]);
});

test('a large file is restored without being held in memory', async () => {
  const box = sandbox({ setup: 'yes | head -c 180000000 > clip.mov' });
  const sum = box.sh('cksum clip.mov');
  await session(box).turn('rm clip.mov');
  const report = box.write('../peak.cjs', "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
  const { code, stderr } = await belay(box, 'undo', { env: { NODE_OPTIONS: `--require "${report}"` } });
  expect([code, box.sh('cksum clip.mov')]).toEqual([0, sum]);
  expect(Number(stderr) * 1024).toBeLessThan(180_000_000);
});
