import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash, sendInProcess } from '../../../support/events.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';

const PROTECTED = ['main', 'master', 'trunk'];

// Each local branch is ahead of every remote one, so a push that aims at a branch moves it.
const SETUP = `git commit -qam Save
  git push -q origin origin/main:refs/heads/trunk origin/main:refs/heads/old && git remote set-head origin trunk
  git -C ../origin.git symbolic-ref HEAD refs/heads/trunk && git -C ../origin.git config receive.denyDeleteCurrent ignore
  git branch -f main && git branch topic && git tag v1
  git remote add second ../origin.git && git fetch -q second
  mkdir ~/saved && cp -r .git ../origin.git ~/saved`;

const oneOf = (text) => fc.constantFrom(...text.split('|'));
const sometimes = (arbitrary) => fc.oneof(fc.constant(''), arbitrary);

const setting = oneOf(
  [
    ...['simple', 'current', 'upstream', 'upstream', 'matching', 'nothing'].map((mode) => `push.default ${mode}`),
    ...[
      'HEAD',
      'HEAD:main',
      'feature:trunk',
      "'refs/heads/*:refs/heads/*'",
      "'refs/heads/*:refs/heads/mine/*'",
      ':',
    ].map((refspec) => `--add remote.origin.push ${refspec}`),
    'remote.second.push refs/heads/topic:refs/heads/main',
    'remote.origin.mirror true',
    'remote.pushDefault second',
    'branch.feature.pushRemote second',
    'branch.feature.merge refs/heads/main',
    'branch.main.merge refs/heads/old',
    'branch.autoSetupMerge false',
    'push.autoSetupRemote true',
  ].join('|'),
).map((words) => `git config ${words}`);

const move = oneOf(
  `git switch -q main|git checkout -q topic|git switch -q --detach|git switch -q main && git switch -q -|git branch -M master|
git branch -q -u origin/trunk|git switch -qc fresh origin/main && git merge -q feature|git checkout -q trunk && git merge -q feature|
git branch -qD main|git checkout -q -- README.md`.replaceAll('\n', ''),
);

const source = oneOf('HEAD|@|main|feature|topic|heads/main|refs/heads/main|refs/heads/topic|v1');
const destination = oneOf('main|master|trunk|old|new|heads/main|refs/heads/trunk|refs/heads/main-menu|refs/tags/main2');
const refspec = fc.oneof(
  source,
  fc.tuple(oneOf('||+'), source, destination).map(([plus, from, to]) => `${plus}${from}:${to}`),
  oneOf(
    ":|:main|:old|'refs/heads/*'|'refs/heads/*:refs/heads/x/*'|'refs/heads/t*:refs/heads/t*'|'refs/heads/*' ^refs/heads/main|tag v1",
  ),
);

const push = fc
  .tuple(
    sometimes(
      oneOf('-u|-f|-n|--all|--mirror|--tags|--prune|--delete|--follow-tags|--mirr|--dry|-o main|--force-with-lease'),
    ),
    sometimes(
      fc
        .tuple(oneOf('origin|origin|second|../origin.git'), fc.array(refspec, { maxLength: 2 }))
        .map((words) => words.flat().join(' ')),
    ),
  )
  .map((words) => `git push ${words.join(' ')}`);

test('push-guard denies exactly the pushes with which real git moves a protected branch', async () => {
  const box = sandbox({ setup: `git -C ../origin.git config receive.advertisePushOptions true\n${SETUP}` });
  const tips = () =>
    box.sh(`git -C ../origin.git for-each-ref ${PROTECTED.map((name) => `refs/heads/${name}`).join(' ')}`);
  const before = tips();
  const seen = { moved: 0, spared: 0 };
  const steps = fc
    .tuple(fc.array(setting, { maxLength: 3 }), sometimes(move))
    .map((commands) => commands.flat().filter(Boolean));

  await fc.assert(
    fc.asyncProperty(steps, fc.boolean(), push, async (commands, inLine, last) => {
      const [earlier, line] = inLine ? [[], [...commands, last]] : [commands, [last]];
      const run = (script) => spawnSync('bash', ['-c', script], { cwd: box.project, env: box.env }).status === 0;
      box.sh('rm -rf .git ../origin.git && cp -r ~/saved/.git . && cp -r ~/saved/origin.git .. && git reset -q --hard');
      fc.pre(run(earlier.join(' && ')));
      const { decision } = await sendInProcess(box, bash(line.join(' && ')), { only: ['push-guard'] });
      const accepted = run(line.join(' && '));
      const moved = tips() !== before;
      // A push that git refuses shows nothing of where it was aimed.
      fc.pre(moved || accepted);
      seen[moved ? 'moved' : 'spared']++;
      expect(decision).toBe(moved ? 'deny' : 'pass');
    }),
    propertyRuns(80),
  );
  expect(Math.min(seen.moved, seen.spared)).toBeGreaterThan(15);
});
