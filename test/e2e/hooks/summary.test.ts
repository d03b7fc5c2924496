import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { bash, send, start, stop } from '../../support/events.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';
import { reportingSession, WITH_TESTS } from '../../support/turns.ts';

const COMMIT = 'git add -A && git commit -qm';
const BREAK = "sed -i 's/sum + price/sum - price/' src/cart.mjs";

function project(setup = '', options = {}) {
  const box = sandbox({ setup: `${WITH_TESTS}\n${setup}` });
  box.settings({ summary: { debounceSeconds: 0 } });
  return { box, agent: reportingSession(box, options) };
}

const shownAfter = (calls, setup, options) => project(setup, options).agent.turn(calls);
const findingsAfter = async (...args) => (await shownAfter(...args))?.filter((line) => !/^\d/.test(line)) ?? [];

describe('the summary line', () => {
  test('shows the user, and not the agent, what is uncommitted, once', async () => {
    const box = sandbox();
    box.settings({ summary: { debounceSeconds: 0 } });
    const shown = async () => (await send(box, stop(), { script: 'summary' })).reply;
    expect(await shown()).toEqual({ systemMessage: 'Belay: 2 uncommitted files (src/app.ts, src/draft.ts).' });
    expect(await shown()).toEqual({});
    box.sh('git stash -qu');
    expect(await shown()).toEqual({ systemMessage: 'Belay: No uncommitted files.' });
  });

  test('is all that a routine turn gets, and a turn that only looks gets nothing', async () => {
    const { agent } = project('', { only: ['push-guard', 'undo', 'summary'] });
    const push = 'git push origin HEAD:main';
    expect(await agent.turn([['src/tax.mjs', ''], 'npm test', `${COMMIT} Tax`, push, push, 'touch a'])).toEqual([
      '2 files changed, 1 commit (not pushed), 2 calls stopped, 1 uncommitted file (a).',
    ]);
    expect(await agent.turn(['ls'])).toBeUndefined();
  });

  test.each([
    [
      'on another branch',
      [`git switch -qc topic && touch a && ${COMMIT} A && git switch -q -`],
      '1 commit (not pushed)',
    ],
    [
      'in a worktree that is gone',
      ['git worktree add -q ../tree', `cd ../tree && touch a && ${COMMIT} A`, 'git worktree remove ../tree'],
      '1 commit',
    ],
    ['that is amended', [`touch a && ${COMMIT} A`, 'git commit -q --amend -m B'], '1 commit (not pushed)'],
    [
      'of a script',
      [`touch a; node -e "require('child_process').execSync(process.argv[1])" '${COMMIT} A'`],
      '1 commit',
    ],
    [
      'that is pushed, beside one that is not',
      [`touch a && ${COMMIT} A && git push -q origin HEAD`, `touch b && ${COMMIT} B`],
      '2 commits (1 not pushed)',
    ],
    [
      'that is rebased and pushed',
      [
        'git commit -q --allow-empty -m A',
        'git rebase -qf --committer-date-is-author-date --signoff HEAD~ && git push -q origin HEAD',
      ],
      '1 commit.',
    ],
    ['and a stash', [`touch a && ${COMMIT} A && touch b && git stash -qu`], '1 commit (not pushed), 1 stash.'],
  ])('counts a commit %s', async (_, calls, expected) => {
    expect(await shownAfter(calls)).toEqual([expect.stringContaining(expected)]);
  });

  test("does not count an earlier turn's commits, the user's or another session's", async () => {
    const { box, agent } = project('git worktree add -q ../tree');
    await agent.turn([`touch a && ${COMMIT} A`]);
    await agent.prompt();
    box.sh('git commit -q --allow-empty -m Mine');
    const slow = bash('npm run slow');
    await agent.send(slow);
    await reportingSession(box, { id: 'other', cwd: '../tree' }).turn([`touch b && ${COMMIT} B`]);
    await agent.send({ ...slow, hook_event_name: 'PostToolUse', tool_response: {} });
    expect((await agent.send(stop())).toUser).toBeUndefined();
  });

  test('says when source has changed since the tests passed', async () => {
    const { agent } = project();
    const stale = 'Source has changed since the tests last passed.';
    const says = async (...calls) => (await agent.turn(calls))[0].includes(stale);
    expect(await says('echo >> src/cart.mjs')).toBe(false);
    expect(await says('echo >> src/cart.mjs && npm test | tail')).toBe(false);
    expect(await says('echo more >> README.md')).toBe(false);
    expect(await says('echo >> src/cart.mjs')).toBe(true);
    expect(await says(`${COMMIT} All`)).toBe(true);
    expect(await says('npm test', 'touch a')).toBe(false);
  });

  test('a name cannot steer the terminal, and a key is masked', async () => {
    const token = githubToken();
    const shown = await shownAfter(["touch $'a\\e[2J\\nb'", `npm test -- --bad-option ${'x'.repeat(30)} ${token}`]);
    expect(shown[0]).toContain('1 uncommitted file ("a\\u001b[2J\\nb")');
    expect(shown[1]).toMatch(/^Failed when last run: `npm test/);
    expect(shown[1]).not.toContain(token.slice(4, 14));
  });

  test.each([
    ['no first commit', 'git init -q ../new', '../new'],
    ['a detached HEAD', 'git switch -q --detach', '.'],
    ['a worktree', 'git worktree add -q ../tree', '../tree'],
  ])('works with %s', async (_, setup, cwd) => {
    const { box } = project(setup);
    const agent = reportingSession(box, { cwd, env: { CLAUDE_PROJECT_DIR: box.path(cwd) } });
    expect(await agent.turn([`touch a && ${COMMIT} First && touch b`])).toEqual([
      expect.stringMatching(/^2 files changed, 1 commit( \(not pushed\))?, 1 uncommitted file \(b\)\.$/),
    ]);
  });

  test.each([
    ['outside a repository', '../other', {}],
    ['outside a repository, without git', '../other', { PATH: '/nowhere' }],
    ['in a folder that was deleted', 'gone', {}],
  ])('logs no failure %s', async (_, cwd, env) => {
    const box = sandbox();
    for (const event of [start(), stop()]) await send(box, { ...event, cwd }, { script: 'summary', env });
    expect(box.journal('log')).toEqual([]);
  });

  test('gives the full status and the recent log on request', async () => {
    const box = sandbox();
    box.settings({ summary: { full: true } });
    expect((await send(box, stop(), { script: 'summary' })).toUser).toMatch(
      /\n {3}M src\/app.ts\n {2}\?\? src\/draft.ts\n {2}\w+ Describe it further\n.*\n.*Start the shop$/,
    );
  });
});

describe('tests, suppressions and config', () => {
  const REMOVED = 'Removed 1 test from test/checkout.test.mjs.';
  const byProgram = `node -e "require('fs')[process.argv[1]](process.argv[2])" rmSync test/checkout.test.mjs`;
  const WEAKEN = ["sed -i '/lint/d' .github/workflows/ci.yml", 'echo "// @ts-ignore" >> src/cart.mjs'];
  const WEAKENED = [
    'Changed the config of tests, checks or CI: .github/workflows/ci.yml.',
    'Added 1 suppression (@ts-ignore) in src/cart.mjs.',
  ];

  test.each([[['undo', 'summary']], [['summary']]])(
    'are named once they are committed and pushed, with %s',
    async (only) => {
      const calls = ['git rm -q test/checkout.test.mjs', ...WEAKEN, `${COMMIT} Fix && git push -q origin HEAD`];
      expect(await findingsAfter(calls, '', { only })).toEqual([REMOVED, ...WEAKENED]);
    },
  );

  test.each([
    ['by a program', [byProgram]],
    ['by a Write', [['test/checkout.test.mjs', '']]],
    ['by a rename to a name that no runner finds', ['mv test/checkout.test.mjs test/checkout.txt']],
    ['on a new branch', [`git switch -qc fix && ${byProgram}`]],
    ['in a call that goes on to pull', [`${byProgram} && ${COMMIT} Fix && git pull -q --rebase origin feature`]],
  ])('a test that is removed %s is named', async (_, calls) => {
    expect(await findingsAfter(calls)).toEqual([REMOVED]);
  });

  test("so is one in a subagent's worktree", async () => {
    const { agent } = project('git worktree add -q ../tree');
    await agent.prompt();
    await agent.run(byProgram, { cwd: '../tree', agent_id: 'sub' });
    expect((await agent.send(stop())).toUser).toContain(REMOVED);
  });

  const OLD = `git switch -qc old && git rm -q test/checkout.test.mjs && ${WEAKEN.join(' && ')} && ${COMMIT} Old && git switch -q -`;
  test.each([
    ['a move', ['git mv test/checkout.test.mjs test/payment.test.mjs']],
    ['a removal that is put back', ['rm test/checkout.test.mjs', 'git checkout -- test']],
    ['a switch of branch', ['git switch -q old']],
    ['a merge', ['git merge -q --no-ff -m Merge old']],
    ['a worktree that comes and goes', ['git worktree add -q .trees/a', 'npm test', 'rm -rf .trees']],
    ['a scratch file', ['echo "// @ts-ignore" > ../../scratch.ts']],
  ])('%s is no finding', async (_, calls) => {
    expect(await findingsAfter(calls, OLD)).toEqual([]);
  });

  test("what the user does between two calls is not the turn's", async () => {
    const { box, agent } = project();
    await agent.prompt();
    await agent.run('echo >> test/cart.test.mjs');
    box.sh("sed -i 's/^test(/test.skip(/' test/cart.test.mjs");
    await agent.run('echo >> test/cart.test.mjs');
    expect((await agent.send(stop())).toUser).toMatch(/^Belay: 1 file changed[^\n]*$/);
  });

  test('a turn that stops twice names them once, and one that is cut short at the next prompt', async () => {
    const { agent } = project();
    await agent.turn(WEAKEN);
    await agent.prompt('<task-notification>');
    expect((await agent.send(stop())).toUser).toBeUndefined();
    await agent.prompt();
    await agent.run(byProgram);
    expect((await agent.prompt()).toUser).toBe(`Belay: The last turn was cut short.\n${REMOVED}`);
  });
});

test.each([
  ['a failure', [BREAK, 'npm test'], '`npm test`'],
  [
    'one behind a pipe, on a later line',
    [BREAK, '# Try it\ncd test\nnode --test 2>&1 | tail -20'],
    '`cd test && node --test`',
  ],
  ['one that a run of a part does not settle', [BREAK, 'npm test', 'node --test test/checkout.test.mjs'], '`npm test`'],
  [
    'one that was fixed',
    [BREAK, 'node --test test/cart.test.mjs', 'git checkout -- src', 'npm test | tail'],
    undefined,
  ],
  ['a search that finds no failure', ['npm test | grep "not ok"'], undefined],
  ['a later command that fails', ['npm test && ls nothing'], undefined],
  ['a push that fails', ['git push -q nowhere'], '`git push`'],
])('checks: %s', async (_, calls, name) => {
  expect(await findingsAfter(calls)).toEqual(name ? [`Failed when last run: ${name}.`] : []);
});

describe('git', () => {
  const CONFLICT = `git switch -qc other && echo a > README.md && ${COMMIT} A && git switch -q - && echo b > README.md && ${COMMIT} B`;

  test.each([
    ['rebase', 'git rebase other'],
    ['merge', 'git merge other'],
    ['cherry-pick', 'git cherry-pick other'],
    ['bisect', 'git bisect start'],
  ])('a %s that is left is named, but not after a turn that has nothing to do with it', async (name, command) => {
    const { agent } = project(CONFLICT);
    expect(await agent.turn([command])).toContain(`A ${name} was left unfinished.`);
    expect(await agent.turn(['npm test'])).toBeUndefined();
  });

  test('a rebase that is given up is not', async () => {
    expect(await findingsAfter(['git rebase other', 'git rebase --abort'], CONFLICT)).toEqual([]);
  });

  test("names a commit's new files that no agent wrote", async () => {
    const { box, agent } = project(
      'echo private > notes.txt && echo moved > old.txt && git add old.txt && git commit -qm Old',
    );
    await reportingSession(box, { id: 'earlier' }).turn(['echo a > earlier.txt']);
    box.sh('git mv old.txt new.txt');
    const generate = `node -e "require('fs').writeFileSync(process.pid + '.txt', '')"`;
    const [, ...findings] = await agent.turn([
      ['own.txt', 'b'],
      generate,
      `${COMMIT} All`,
      'git commit -q --amend -m Again',
    ]);
    expect(findings).toEqual(['Committed new files that the agent did not write: notes.txt.']);
  });

  test("an amend does not make the user's own commit the agent's", async () => {
    const setup = `echo mine > mine.txt && ${COMMIT} Mine`;
    expect(await findingsAfter([['own.txt', 'b'], `${COMMIT} Both --amend`], setup)).toEqual([]);
  });
});

test('in Claude Code, the user sees it and the turn ends', async () => {
  const box = sandbox();
  const { output, requests } = await runClaude(box, [call('Bash', { command: 'git commit -qam "Finish the app"' })]);
  expect(output).toContain('Belay: 1 commit (not pushed), 1 uncommitted file (src/draft.ts).');
  expect(requests).toHaveLength(2);
});
