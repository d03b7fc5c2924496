import fc from 'fast-check';
import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { guardedSession } from '../../../support/undo.ts';

const file = fc.constantFrom('src/app.ts', 'src/config.ts', 'scratch/a', 'scratch/b');
/** Each written line is a mark of its own, so that it can be looked for afterwards. */
const write = file.map((to) => `mkdir -p scratch; echo MARK >> ${to}`);
const other = fc.oneof(
  fc.tuple(fc.constantFrom('mv', 'cp'), file, file).map((words) => words.join(' ')),
  fc.tuple(file, file).map(([from, to]) => `sed -n p ${from} | tac | tac > ${to}.new && mv ${to}.new ${to}`),
  fc.constantFrom('git add -A', 'git stash -qu', 'git stash pop -q', 'git add -A && git commit -qm Work'),
  fc.constantFrom(
    'git commit -qa --amend -m Again',
    'git reset -q HEAD~1',
    'git switch -qc spike',
    'git switch -q feature',
  ),
);
const step = fc.record({
  command: fc.oneof(write, other),
  by: fc.constantFrom('agent', 'agent', 'agent', 'user', 'user between turns'),
});
/** The agent is the last to have written each changed file, so that only the history tells whose it is. */
const COVER = {
  command: 'for f in $(git diff --name-only HEAD) scratch/?; do [ -f $f ] && echo MARK >> $f; done',
  by: 'agent',
};
/** Each first puts the work where it can be discarded. */
const discard = fc.constantFrom(
  ['git checkout -- .'],
  ['git reset --hard'],
  ['rm -rf scratch'],
  ['git clean -fd'],
  ['git stash -qu', 'git stash clear'],
  ['git add -A && git commit -qm Last', 'git reset --hard HEAD~1'],
  ['git switch -qC last && git add -A && git commit -qm Last; git switch -q main', 'git branch -D last'],
);

/** The marks in the files, the index, and whatever a ref or a stash reaches. */
function marksIn(box) {
  const history = 'git log -p -m --all $(git stash list --format=%H)';
  return new Set(box.sh(`grep -rsh mark- src scratch || true; git diff --cached; ${history}`).match(/mark-\d+/g));
}

/** Returns the marks that are the user's. */
async function play(box, agent, steps) {
  const users = new Set();
  await agent.prompt();
  for (const [at, { command, by }] of steps.entries()) {
    const line = `{ ${command.replace('MARK', `mark-${at}`)}; } || true`;
    if (by === 'user between turns') await agent.stop();
    await (by === 'agent' ? agent.run(line) : agent.meanwhile(line));
    if (by !== 'agent') users.add(`mark-${at}`);
    if (by !== 'user between turns') continue;
    for (const mark of marksIn(box)) users.add(mark);
    await agent.prompt();
  }
  return users;
}

test("a discard that passes loses nothing of the user's, and undo gives all of it back", async () => {
  const seen = { passed: 0, asked: 0 };
  const property = fc.asyncProperty(write, fc.array(step, { maxLength: 5 }), discard, async (first, steps, last) => {
    const box = sandbox({ setup: 'git add -A; git commit -qm Save; git push -q origin feature main' });
    const agent = guardedSession(box);
    const users = await play(box, agent, [{ command: first, by: 'agent' }, ...steps, COVER]);
    for (const command of last.slice(0, -1)) await agent.run(`{ ${command}; } || true`);
    const before = [...marksIn(box)];
    const { decision, toAgent } = await agent.attempt(`${last.at(-1)} || true`);
    if (decision !== 'pass') return void seen.asked++;
    box.sh(
      'git reflog expire --expire=now HEAD $(git for-each-ref --format="%(refname)" refs/heads); git gc -q --prune=now',
    );
    const after = marksIn(box);
    const lost = before.filter((mark) => !after.has(mark));
    expect(lost.filter((mark) => users.has(mark))).toEqual([]);
    if (lost.length === 0) return;
    seen.passed++;
    expect(toAgent).toContain('belay undo');
    const { stdout } = await belay(box, 'undo');
    for (const [, command] of stdout.matchAll(/run: (.*)/g)) box.sh(command);
    expect([...marksIn(box)]).toEqual(expect.arrayContaining(before));
  });
  await fc.assert(property, propertyRuns(20));
  expect(Math.min(seen.passed, seen.asked)).toBeGreaterThan(0);
});
