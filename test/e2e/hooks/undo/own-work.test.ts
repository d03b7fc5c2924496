import { describe, expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { bash, send } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { guardedSession, treeOf } from '../../../support/undo.ts';

const DEBUG = 'echo "console.log(1)" >> src/config.ts';
const SCRATCH = 'mkdir scratch && echo try > scratch/a.txt && echo again > scratch/b.txt';
const COMMIT = 'git commit -qm Try src/config.ts';
const STASH = 'git stash push -q src/config.ts';
const SPIKE =
  'git switch -qc spike && echo idea > idea.md && git add idea.md && git commit -qm Idea && git switch -q -';
const WORKTREE = 'git worktree add -q -b spike ../spike';
const PURGE = 'git reflog expire --expire=now --all && git gc -q --prune=now';

/** A step is the agent's call, unless it starts with `user: ` or is `prompt`. Returns the answer to the last. */
async function play(steps, options) {
  const box = sandbox(options);
  const agent = guardedSession(box);
  await agent.prompt();
  for (const step of steps.slice(0, -1)) {
    if (step === 'prompt') await agent.stop().then(agent.prompt);
    else if (step.startsWith('user: ')) await agent.meanwhile(step.slice(6));
    else await agent.run(step);
  }
  const before = treeOf(box.path('..'));
  return { box, agent, before, answer: await agent.attempt(steps.at(-1)) };
}

describe("the agent's own work goes unasked, and comes back", () => {
  test.each([
    [DEBUG, 'git checkout -- src/config.ts'],
    [DEBUG, 'git add src/config.ts', DEBUG, 'git restore -SW src/config.ts'],
    ['git add -A && git commit -qm Save', DEBUG, 'echo more >> src/app.ts', 'git reset --hard'],
    ["sed -i 's/progress/progress, nearly done/' src/app.ts", SCRATCH, 'rm -rf scratch'],
    [
      `python3 -c "import os; os.mkdir('scratch'); [open('scratch/%d' % n, 'w').write('x') for n in (1, 2)]"`,
      'git clean -fd scratch',
    ],
    ['echo scratch >> .git/info/exclude', SCRATCH, 'mv scratch trial', 'mv trial scratch', 'rm -rf scratch'],
    ['mkdir ../trial && echo a > ../trial/a', 'rm -rf ../trial'],
    [DEBUG, `${STASH} && git stash drop`],
    [DEBUG, 'git add src/config.ts', 'git reset -q && git checkout src/config.ts'],
    [DEBUG, STASH, 'git stash pop -q', 'git checkout src/config.ts'],
    ['user: git stash -qu', 'prompt', DEBUG, `${COMMIT} && git reset --hard HEAD~1`],
    [DEBUG, COMMIT, 'git reset -q HEAD~1', 'git checkout src/config.ts'],
    [WORKTREE, 'echo idea > ../spike/idea.md; echo more >> ../spike/README.md', 'git worktree remove --force ../spike'],
  ])('%$: %s, %s', async (...steps) => {
    const { box, before, answer } = await play(steps);
    expect(answer).toMatchObject({ decision: 'pass', toAgent: expect.stringContaining('belay undo') });
    expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
    const own = /config|scratch|trial|idea|spike\/README|shop\/src/;
    const ownPart = (tree) => Object.entries(tree).filter(([path]) => own.test(path) && !/^spike\/src/.test(path));
    expect(ownPart(treeOf(box.path('..')))).toEqual(ownPart(before));
  });

  test.each([
    ['stash@{0}', DEBUG, STASH, 'git stash drop'],
    ['stash@{0}', SCRATCH, 'git stash push -qu scratch', 'git stash clear'],
    ['spike', SPIKE, 'git branch -D spike'],
    ['HEAD', 'user: git stash -qu', DEBUG, COMMIT, DEBUG, `${COMMIT} --amend`, 'git reset --hard HEAD~1'],
  ])('%s after git has forgotten it', async (name, ...steps) => {
    const { box, agent } = await play([...steps.slice(0, -1), 'true']);
    const shown = (revision) => box.sh(`git log -p -m -4 ${revision}`);
    const [id, content] = [box.sh(`git rev-parse ${name}`).trim(), shown(name)];
    const refs = box.sh('git for-each-ref; git ls-files -s');
    expect(await agent.attempt(steps.at(-1))).toMatchObject({ decision: 'pass' });
    box.sh(`${PURGE}; ! git cat-file -e ${id}`);
    expect((await belay(box, 'undo --list')).stdout).toMatch(new RegExp(`dropped +\\w+ ${id.slice(0, 7)}`));
    const { code } = await belay(box, 'undo');
    expect([code, box.sh('git for-each-ref; git ls-files -s')]).toEqual([0, refs]);
    box.sh(`${PURGE.replace('--all', 'HEAD')} && git fsck --no-dangling`);
    expect(shown(name)).toBe(content);
  });

  test('a dropped stash comes back by the printed command, where the user has stashed since', async () => {
    const { box, agent } = await play([DEBUG, STASH, 'git stash drop']);
    await agent.meanwhile(`${PURGE}; git stash -q`);
    box.sh(/git stash store .*/.exec((await belay(box, 'undo')).stdout)[0]);
    expect(box.sh('git stash show -p')).toContain('+console.log(1)');
  });
});

describe("the user's work asks", () => {
  test.each([
    ['echo debug >> src/app.ts', 'git checkout src/app.ts'],
    ['cp README.md src/app.ts', 'git checkout src/app.ts'],
    ['git stash -q', 'git stash drop'],
    ['git stash -q', 'git stash pop -q', 'git checkout src/app.ts'],
    ['git commit -qam Save', 'git reset --hard HEAD~1'],
    [DEBUG, 'git commit -qam Save && git reset --hard HEAD~1'],
    [SCRATCH, 'mv src/draft.ts scratch/', "sed -i 's/not/now/' scratch/draft.ts", 'rm -rf scratch'],
    [SCRATCH, 'mv src/draft.ts scratch/a.txt && rm -rf scratch'],
    [SCRATCH, 'cat src/draft.ts >> scratch/a.txt', 'rm src/draft.ts', 'rm -rf scratch'],
    [SCRATCH, 'tar czf scratch/a.tgz src/draft.ts', 'rm src/draft.ts', 'rm -rf scratch'],
    ['echo scratch >> .git/info/exclude', SCRATCH, 'user: echo mine > scratch/z.txt', 'rm -rf scratch'],
    [`${SCRATCH}; python3 -c pass`, 'user: mv ../other scratch/', 'rm -rf scratch'],
    [DEBUG, 'prompt', 'git checkout src/config.ts'],
    [DEBUG, STASH, 'prompt', 'git stash drop'],
    [SPIKE, 'prompt', 'git branch -D spike'],
    [DEBUG, 'user: echo mine >> src/config.ts', DEBUG, 'git checkout src/config.ts'],
    [
      'user: echo mine >> src/config.ts; git add src/config.ts; git show HEAD:src/config.ts > src/config.ts',
      DEBUG,
      'git checkout HEAD src/config.ts',
    ],
    [DEBUG, `user: ${STASH}`, 'git stash drop'],
    ['user: git stash -q', 'git stash pop -q', 'git checkout src/app.ts'],
    ['user: git commit -qam Mine', 'git commit -q --amend -m Other', 'git reset --hard HEAD~1'],
    ['user: git commit -qam Mine', 'echo debug >> src/app.ts', 'git reset -q HEAD~1', 'git checkout src/app.ts'],
    [
      'user: git add -A; git commit -qm Mine',
      'echo debug >> src/app.ts; echo debug >> src/draft.ts',
      'git reset -q HEAD~1 && rm -rf src',
    ],
    ['user: git commit -qam Mine', 'echo debug >> src/app.ts', 'git reset -q HEAD~1 && git checkout src/app.ts'],
    ['echo more >> ../other/notes.txt', 'rm ../other/notes.txt'],
  ])('%$: %s, %s', async (...steps) => {
    expect((await play(steps)).answer.decision).toBe('ask');
  });

  test("and so does another session's, or what undo cannot bring back", async () => {
    const { box, agent } = await play([DEBUG, 'true']);
    const discard = bash('git checkout src/config.ts');
    const other = guardedSession(box, 'session-2');
    await other.prompt();
    expect((await other.attempt('git checkout src/config.ts')).decision).toBe('ask');
    expect((await send(box, discard, { script: 'bash-guard' })).decision).toBe('ask');
    expect((await belay(box, ['explain', 'git checkout src/config.ts'])).stdout).toContain('discard-changes');
    box.write('.claude/hooks/disabled', 'undo\n');
    expect((await agent.attempt('git checkout src/config.ts')).decision).toBe('ask');
    box.sh('rm .claude/hooks/disabled; cd ~/.claude/belay/undo/v1; rm -rf objects; touch objects');
    expect((await agent.attempt('git checkout src/config.ts')).decision).toBe('ask');
    box.sh('rm ~/.claude/belay/undo/v1/objects');
    expect((await agent.attempt('git checkout src/config.ts')).decision).toBe('pass');

    const setup = `echo '{"undo":{"maxFileMegabytes":0.001}}' > ~/.claude/belay.json`;
    expect((await play(['mkdir scratch; seq 2000 > scratch/big', 'rm -rf scratch'], { setup })).answer.decision).toBe(
      'ask',
    );
  });

  test('a commit that the user agrees to drop can be had back too, and one that they refuse is not listed', async () => {
    const { box, agent, answer } = await play([`user: ${SPIKE}`, 'git branch -D spike']);
    expect(answer.decision).toBe('ask');
    await agent.prompt();
    expect((await belay(box, 'undo --list')).stdout).not.toContain('dropped');
    await agent.run('git branch -D spike');
    box.sh(PURGE);
    await belay(box, 'undo');
    expect(box.sh('git show spike:idea.md')).toBe('idea\n');
  });
});
