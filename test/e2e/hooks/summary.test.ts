import { expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { after, prompt, send, sendInProcess, start, stop } from '../../support/events.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

const shownAt = async (box, event) => (await sendInProcess(box, event, { only: ['summary'] })).toUser;
const COMMIT = 'git add -A && git commit -qm';

/** What the user is shown when `work` was done in `cwd` between a start and a stop. */
async function shownAfter(work, { setup, cwd = '.', settings = {} } = {}) {
  const box = sandbox({ setup });
  box.settings({ summary: settings });
  await shownAt(box, { ...start(), cwd });
  box.sh(work, box.path(cwd));
  return shownAt(box, stop({ cwd }));
}

test('shows the user, and not the agent, what is uncommitted, once', async () => {
  const box = sandbox();
  box.settings({ summary: { debounceSeconds: 0 } });
  const { reply } = await send(box, stop(), { script: 'summary' });
  expect(reply).toEqual({ systemMessage: 'Belay: 2 uncommitted files: src/app.ts, src/draft.ts' });
  expect(await shownAt(box, stop())).toBeUndefined();
  box.sh('git stash -qu');
  expect(await shownAt(box, stop())).toMatch(
    /^Belay: No uncommitted files.\n1 stash from this session, the latest: WIP on feature/,
  );
});

test('says nothing of a clean tree', async () => {
  expect(await shownAfter('true', { setup: `${COMMIT} Earlier` })).toBeUndefined();
});

test('counts the commits since the start, across a compaction', async () => {
  const box = sandbox();
  await shownAt(box, start());
  box.sh(`${COMMIT} One`);
  await shownAt(box, start('compact'));
  box.sh(`touch a && ${COMMIT} Two`);
  expect(await shownAt(box, stop())).toMatch(
    /^Belay: No uncommitted files.\n2 commits in this session \(2 not pushed\), .* Two$/,
  );
});

test('a commit that was pushed is not called unpushed', async () => {
  const shown = await shownAfter(`${COMMIT} One && git push -q origin HEAD:topic`);
  expect(shown).toContain('1 commit in this session, the latest');
});

test("does not count another branch's old commits", async () => {
  const setup = `git switch -qc old && GIT_COMMITTER_DATE='2020-01-01T00:00' git commit -qam Old && git switch -q feature`;
  expect(await shownAfter('git switch -q old', { setup })).toBe('Belay: 1 uncommitted file: src/draft.ts');
});

test('names the first few files as they are, and counts a rename and each file of a new folder', async () => {
  const work = `git mv README.md 'größe $(x).md' && mkdir new && touch new/{a,b}`;
  expect(await shownAfter(work)).toBe('Belay: 5 uncommitted files: größe $(x).md, src/app.ts, new/a and 2 more');
});

test('a name cannot steer the terminal, and a key is masked before it is cut', async () => {
  const token = githubToken();
  const shown = await shownAfter(`${COMMIT} '${'x'.repeat(50)} ${token}' && touch $'a\\e[2J\\nb'`);
  expect(shown).toContain('1 uncommitted file: "a\\u001b[2J\\nb"\n1 commit');
  expect(shown).not.toContain(token.slice(4, 14));
});

test.each([
  ['no first commit', 'git init -q ../new', '../new'],
  ['a detached HEAD', 'git switch -q --detach', '.'],
  ['a worktree', 'git worktree add -q ../tree', '../tree'],
])('works with %s', async (_, setup, cwd) => {
  const shown = await shownAfter(`touch a && ${COMMIT} First && touch b`, { setup, cwd });
  expect(shown).toMatch(
    /^Belay: 1 uncommitted file: b\n1 commit in this session( \(1 not pushed\))?, the latest: \w+ First$/,
  );
});

test('lists files while there is still no commit', async () => {
  const shown = await shownAfter('touch a', { setup: 'git init -q ../new', cwd: '../new' });
  expect(shown).toBe('Belay: 1 uncommitted file: a');
});

test.each([
  ['outside a repository', '../other', {}],
  ['outside a repository, without git', '../other', { PATH: '/nowhere' }],
  ['in a folder that was deleted', 'gone', {}],
])('is silent %s, and logs no failure', async (_, cwd, env) => {
  const box = sandbox();
  for (const event of [start(), stop()]) await send(box, { ...event, cwd }, { script: 'summary', env });
  expect(box.journal('log')).toEqual([]);
});

test('gives the full status and the recent log on request', async () => {
  const shown = await shownAfter('true', { settings: { full: true } });
  expect(shown).toMatch(
    /\n {3}M src\/app.ts\n {2}\?\? src\/draft.ts\n {2}\w+ Describe it further\n.*\n.*Start the shop$/,
  );
});

test('in Claude Code, the user sees it and the turn ends', async () => {
  const box = sandbox();
  const { output, requests } = await runClaude(box, [call('Bash', { command: 'git commit -qam "Finish the app"' })]);
  expect(output).toMatch(
    /1 uncommitted file: src\/draft.ts.*1 commit in this session \(1 not pushed\), the latest: \w+ Finish the app/,
  );
  expect(requests).toHaveLength(2);
});

const ran = (command, stdout = '') => after('Bash', { command }, { stdout, stderr: '' });
const failed = (command) => ({ ...ran(command), hook_event_name: 'PostToolUseFailure', error: 'Exit code 1' });

test.each([
  ['Vitest through a pipe', [ran('npm test 2>&1 | tail -5', ' Tests  \x1b[31m1 failed\x1b[39m | 4 passed (5)')], true],
  ['pytest before an echo', [ran('pytest -q; echo done', '1 failed in 0.02s\ndone')], true],
  ['tsc whose status is ignored', [ran('npx tsc || true', "a.ts(1,1): error TS2304: Cannot find name 'x'.")], true],
  ['a failure, then a look at a folder', [failed('npm test'), ran('ls test && cd build')], true],
  [
    'a failure, then a pass through a pipe',
    [failed('cargo test'), ran('cargo test | tail', '3 passed; 0 failed;')],
    false,
  ],
  ['a pass that prints the word', [ran('npm test 2>&1 && echo ok', 'retry: 1 failed')], false],
  ["a test's name", [ran('npm test | tail', '✓ shows 2 failed uploads')], false],
  ['a search of the tests', [ran('grep -r failed test | head', 'test/a.ts: 1 failed')], false],
  ['a grep that finds no failure', [failed('npm test | grep FAIL')], false],
  ['a pipe that keeps the status', [failed('set -o pipefail && npm test | tail')], true],
])('whether a failure is reported: %s', async (_, events, isReported) => {
  const box = sandbox();
  for (const event of [start(), prompt('Go.'), ...events]) await shownAt(box, event);
  expect((await shownAt(box, stop())).includes('Failed when last run')).toBe(isReported);
});
