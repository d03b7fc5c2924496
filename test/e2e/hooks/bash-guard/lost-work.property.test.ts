import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash, sendInProcess } from '../../../support/events.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';

const SETUP = `git push -q && git checkout -q . && rm src/draft.ts
  echo WORK-stashed >>docs/env.md && git stash -q
  echo WORK-staged >>src/config.ts && git add src/config.ts
  echo WORK-added >src/added.ts && git add src/added.ts
  echo WORK-edited >>src/app.ts && echo WORK-untracked >src/new.ts
  cp -r ../shop ~/saved`;

/** Each piece of work that a file, the index, a ref or a stash still holds. */
const SURVIVORS = `{ grep -rh WORK- src docs; git grep -h --cached WORK-
  git grep -h WORK- $(git rev-list --all $(git stash list --format=%H)); } | sort -u`;

const commandsOf = (text) => fc.constantFrom(...text.split(/\s*[|\n]\s*/));

const saving = commandsOf(`git add -A | git add -u | git add src/app.ts | git commit -qm x | git commit -qam x
  git commit -qm x src/app.ts | git stash | git stash -u | git stash push src | git stash -k | git stash pop
  git stash apply | git reset | git restore --staged src/config.ts | git branch backup | git switch -c topic`);

const risky = commandsOf(`git reset --hard | git reset --hard origin/feature | git checkout . | git checkout HEAD -- src
  git checkout -- src/config.ts | git restore src/app.ts | git restore -SW docs | git restore -s HEAD src/config.ts
  git checkout -f main | git clean -fd | git clean -f docs | git stash drop | git stash clear | rm -r docs
  git rm -rf src`);

test('bash-guard asks exactly when real git would lose work', async () => {
  const box = sandbox({ setup: SETUP });
  const run = (script) => spawnSync('bash', ['-c', script], { cwd: box.project, env: box.env, encoding: 'utf8' });
  const all = run(SURVIVORS).stdout;
  const seen = { lost: 0, kept: 0 };

  await fc.assert(
    fc.asyncProperty(fc.array(saving, { maxLength: 3 }), risky, async (earlier, last) => {
      box.sh('rm -rf shop && cp -r ~/saved shop', box.path('..'));
      const line = [...earlier, last].join(' && ');
      // A commit is work of its own, even where a stash has a copy of its text or stands on it: stashes get dropped.
      fc.pre(!/(stash (-k|apply).*commit|commit.*stash).*origin/.test(line));
      // A stash of some paths keeps a copy of all that is staged, which nobody would know to look for.
      fc.pre(!/pop.*add.*stash push src/.test(line));
      const { decision } = await sendInProcess(box, bash(line), { only: ['bash-guard'] });
      fc.pre(run(line).status === 0);
      const lost = run(SURVIVORS).stdout !== all;
      seen[lost ? 'lost' : 'kept']++;
      expect(decision).toBe(lost ? 'ask' : 'pass');
    }),
    propertyRuns(50),
  );
  expect(Math.min(seen.lost, seen.kept)).toBeGreaterThan(10);
});
