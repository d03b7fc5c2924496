import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { bash, sendInProcess } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { gitStateOf, hidden, session, treeOf } from '../../../support/undo.ts';

// A teammate has added a file on `team`, and changed the line of README.md that `feature` changes too.
const SETUP = `git stash -qu; git switch -qc team main; echo theirs >> README.md; echo mate > mate.txt; git add -A
  git commit -qm Team; git push -q origin team; git switch -q feature; git branch behind main; git stash pop -q`;
const CLEAN = `${SETUP}; git add -A; git commit -qm Work`;

function project(setup = SETUP) {
  const box = sandbox({ setup });
  const state = () => ({ files: treeOf(box.project), git: gitStateOf(box) });
  return { box, agent: session(box), state };
}

test.each([
  [['git commit -qam Work'], SETUP],
  [['git add -A', 'git commit -qm Work'], SETUP],
  [['echo x >> README.md; git add README.md'], SETUP],
  [['git commit -q --amend -m Other'], `${SETUP}; git add src/draft.ts`],
  [['git switch -q team'], SETUP],
  [['git checkout -q --detach main'], SETUP],
  [['git switch -qc new', 'git commit -qam Work'], SETUP],
  [['git checkout -q behind && git merge -q team'], SETUP],
  [['git pull -q --ff-only origin team'], `${SETUP}; git switch -q behind; git pack-refs --all`],
  [['git stash -qu'], `${SETUP}; git add src/app.ts`],
  [['git stash pop -q'], `${SETUP}; git stash -q; git stash -qu`],
  [['git stash drop -q stash@{1}'], `${SETUP}; git stash -q; git stash -qu`],
  [['git reset -q --hard HEAD~1'], `${SETUP}; git add -A; echo more >> src/app.ts`],
  [['git branch -qD behind'], SETUP],
  [['git branch -m feature feature/renamed'], SETUP],
  [['git rm -q CLAUDE.md'], SETUP],
  [['git merge team || true'], SETUP],
  [['git cherry-pick team || true'], CLEAN],
  [['git rebase team || true'], CLEAN],
  [['git rebase --autostash team || true'], SETUP],
  [
    ['git rebase team || true', 'echo both > README.md', 'git add README.md', 'GIT_EDITOR=true git rebase --continue'],
    CLEAN,
  ],
  [['git rebase --abort'], `${CLEAN}; git rebase team || true`],
  [['git bisect start HEAD HEAD~3'], CLEAN],
  [['git ci -qam Work'], `${SETUP}; git config alias.ci commit`],
  [['git add -A && git commit -qm First'], 'rm -rf .git; git init -q'],
])('%j is undone with the files, and redone', async (commands, setup) => {
  const { box, agent, state } = project(setup);
  const start = state();
  await agent.turn(...commands);
  const end = state();
  expect(end).not.toEqual(start);
  expect(await belay(box, 'undo --turn')).toMatchObject({ code: 0 });
  expect(state()).toEqual(start);
  expect(await belay(box, 'undo --redo')).toMatchObject({ code: 0 });
  expect(state()).toEqual(end);
});

test("a rebase that was undone and redone goes on, and keeps the teammate's file", async () => {
  const { box, agent } = project(CLEAN);
  await agent.turn('git rebase team || true');
  await belay(box, 'undo --turn');
  await belay(box, 'undo --redo');
  box.sh('echo both > README.md; git add README.md; GIT_EDITOR=true git rebase --continue');
  expect(box.sh('git branch --show-current; git show HEAD:mate.txt; git status -s')).toBe('feature\nmate\n');
});

test('undoing a commit alone keeps its content as uncommitted work, and runs no hook', async () => {
  const { box, agent } = project();
  await agent.turn('echo x > new.txt', 'git add -A && git commit -qm Work');
  for (const hook of ['reference-transaction', 'post-index-change', 'post-checkout'])
    box.write(`.git/hooks/${hook}`, '#!/bin/sh\ntouch ~/hook-ran\n', { mode: 0o755 });
  await belay(box, 'undo');
  expect(box.exists('../../hook-ran')).toBe(false);
  expect(box.sh('git status -s')).toBe(' M src/app.ts\n?? new.txt\n?? src/draft.ts\n');
});

const COMMIT = 'echo x >> README.md; git commit -qam Work';

test.each([
  ['was pushed by the call', `${COMMIT}; git push -q`, '', /pushed.*git revert \w+\.\.\w+/s],
  ['was pushed later', COMMIT, 'git push -q', /pushed.*git revert/s],
  ['merged and pushed', 'git switch -q behind && git merge -q feature', 'git push -q origin behind', /pushed/],
  ['has another on top', COMMIT, 'git commit -q --allow-empty -m Mine', /changed since.*git revert/s],
  ['is on a branch that the user has left', COMMIT, 'git switch -qc other', /changed since/],
  ['was followed by staging', COMMIT, 'git add src/draft.ts', /changed since/],
  ["is a script's", hidden(COMMIT), '', /do not explain.*git reset \w+/s],
  [
    'left a branch that another worktree has taken',
    'git switch -q team',
    'git worktree add -q ../wt feature',
    /another worktree/,
  ],
  [
    'changed a file that the user has edited',
    'git switch -q team',
    'echo mine >> mate.txt',
    /mate.txt: it was edited.*git switch feature/s,
  ],
  [
    'stashed a file that the user has edited',
    'git stash -q',
    'echo mine >> src/app.ts',
    /app.ts: it was edited.*git stash apply/s,
  ],
  ['began a merge that the user is resolving', 'git merge team || true', 'echo mine > README.md', /git merge --abort/],
  ['meets a locked index', COMMIT, 'touch .git/index.lock', /index.lock/],
])('a call that %s is not undone', async (_, command, later, message) => {
  const { box, agent, state } = project();
  await agent.turn(command);
  await agent.meanwhile(later);
  const end = state();
  const { code, stdout } = await belay(box, 'undo');
  expect([code, state()]).toEqual([1, end]);
  expect(stdout).toMatch(message);
  expect(stdout).toMatch(/^Nothing was changed.*To restore single files/s);
});

test('the commands that are printed for a branch in another worktree do take it back', async () => {
  const { box, agent } = project();
  await agent.turn('git worktree add -q ../wt -b new');
  const { stdout } = await belay(box, 'undo');
  box.sh(stdout.match(/^ {2}git .*/gm).join(' && '));
  expect(box.sh('git branch --list new')).toBe('');
});

test.each([
  ['git switch -q team', 'mate.txt'],
  ['git stash -q', 'src/app.ts'],
])('%s is not undone without a file that the user edited while the turn went on', async (command, file) => {
  const { box, agent, state } = project();
  await agent.prompt();
  await agent.run(command);
  await agent.meanwhile(`echo mine >> ${file}`);
  await agent.stop();
  const end = state();
  expect((await belay(box, 'undo')).stdout).toMatch(new RegExp(`^Nothing was changed.*${file}`, 's'));
  expect(state()).toEqual(end);
});

test("the user's commit during a call is not taken for the call's", async () => {
  const { box, agent, state } = project();
  const event = bash(COMMIT);
  await agent.prompt();
  await sendInProcess(box, event, { only: ['undo'] });
  box.sh(`git commit -q --allow-empty -m Mine; ${COMMIT}`);
  await sendInProcess(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, { only: ['undo'] });
  const end = state();
  expect((await belay(box, 'undo')).stdout).toContain('do not explain');
  expect(state()).toEqual(end);
});

test("once the user has run the printed command, a script's files are undone", async () => {
  const { box, agent, state } = project();
  const start = state();
  await agent.turn(hidden(COMMIT));
  box.sh(/git reset \w+/.exec((await belay(box, 'undo')).stdout)[0]);
  expect((await belay(box, 'undo')).code).toBe(0);
  expect(state()).toEqual(start);
});

test('no ref moves while another session is working in the checkout', async () => {
  const { box, agent, state } = project();
  const [start, other] = [state(), session(box, 'session-2')];
  await agent.turn(COMMIT);
  await other.prompt();
  await other.run('ls');
  expect((await belay(box, 'undo')).stdout).toContain('Another session is working');
  await other.stop();
  await belay(box, 'undo');
  expect(state()).toEqual(start);
});

test('a path moves no ref, and a plain undo then does the rest', async () => {
  const { box, agent, state } = project();
  const start = state();
  await agent.turn(COMMIT);
  const head = box.sh('git rev-parse HEAD');
  expect((await belay(box, 'undo README.md')).stdout).toContain('Only files were put back');
  expect([treeOf(box.project), box.sh('git rev-parse HEAD')]).toEqual([start.files, head]);
  await belay(box, 'undo');
  expect(state()).toEqual(start);
});

test("a commit on another worktree's branch during the call stays", async () => {
  const { box, agent } = project(`${SETUP}; git worktree add -q ../wt team`);
  await agent.turn(`${COMMIT}; ${hidden('cd ../wt; git commit -q --allow-empty -m Theirs')}`);
  await belay(box, 'undo');
  expect(box.sh('git log -1 --format=%s team; git log -1 --format=%s')).toBe('Theirs\nDescribe it further\n');
});

test('a dry run names the refs that would move, and moves none', async () => {
  const { box, agent, state } = project();
  await agent.turn(`git switch -qc new; ${COMMIT}`);
  const end = state();
  expect((await belay(box, 'undo --dry-run')).stdout).toMatch(/HEAD goes to feature\n.*new is deleted/);
  expect(state()).toEqual(end);
});
