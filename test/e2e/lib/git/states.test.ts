import { expect, test } from 'vitest';
import { judgeCase } from '../../../support/cases.ts';
import { call, runClaude } from '../../../support/claude.ts';
import { bash, sendInProcess } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

const SAVE = 'git add -A && git commit -qm Save';
const SUBMODULE = `git -c protocol.file.allow=always submodule -q add "$HOME/code/origin.git" vendor/lib && ${SAVE}`;

const STATES = {
  'a detached HEAD': [
    `${SAVE} && git switch -q --detach`,
    {
      'git push origin HEAD:main': 'deny',
      'git switch main': 'pass',
      'git commit --allow-empty -m x; git switch main': 'ask',
    },
  ],
  'no first commit': [
    'rm -rf .git && git init -q && git add src',
    {
      'git push -u origin HEAD': 'deny',
      'git checkout -b topic && git push origin HEAD': 'pass',
      'git reset --hard': 'ask',
      'rm -rf docs': 'ask',
      'git stash drop': 'pass',
    },
  ],
  'no repository': [
    'rm -rf .git',
    {
      'rm -rf src': 'ask',
      'rm -rf dist build node_modules': 'pass',
      'git reset --hard': 'pass',
      'git init && git push origin HEAD': 'deny',
    },
  ],
  'a clean submodule': [
    SUBMODULE,
    {
      'rm -rf vendor': 'pass',
      'git submodule deinit -f vendor/lib': 'pass',
      'git submodule foreach git reset --hard': 'pass',
      'git submodule foreach git push': 'deny',
    },
  ],
  'a submodule with changes': [
    `${SUBMODULE} && echo more >>vendor/lib/README.md`,
    {
      'rm -rf vendor': 'ask',
      'git submodule deinit -f --all': 'ask',
      'git submodule update --force': 'ask',
      'git submodule foreach git checkout .': 'ask',
      'git reset --hard': 'pass',
      'git reset --hard --recurse-submodules': 'ask',
    },
  ],
  'a clone inside the project': [
    'git clone -q ../origin.git same && git clone -q ../origin.git ahead && git -C ahead commit -q --allow-empty -m Mine',
    { 'rm -rf same': 'pass', 'rm -rf ahead': 'ask', 'git clean -fd ahead': 'pass', 'git clean -ffd ahead': 'ask' },
  ],
  'a worktree on main': [
    'git worktree add -q ../hot main',
    {
      'git -C ../hot push': 'deny',
      'git -C ../hot switch -c fix && git -C ../hot push origin HEAD': 'pass',
      'git -C ../hot stash && git reset --hard': 'ask',
      'git -C ../hot reset --hard': 'pass',
    },
  ],
  'a bare repository': [
    'true',
    {
      'cd ../origin.git && git push --mirror ../copy.git': 'deny',
      'git --git-dir ../origin.git push ../copy.git feature': 'pass',
    },
  ],
  'a project reached through a link': [
    'ln -s shop ../link',
    { 'cd ../link && git restore src': 'ask', 'cd ../link && git restore docs': 'pass', 'rm -rf ../link/src': 'ask' },
  ],
  'non-ASCII paths': [
    `mkdir 'größe 1' 日本 && echo a >'größe 1/ä.txt' && ${SAVE} && echo b >>'größe 1/ä.txt' && echo c >日本/語.txt`,
    { "git restore 'größe 1'": 'ask', "rm -r 'größe 1'": 'ask', 'git clean -fd': 'ask', 'git restore src': 'pass' },
  ],
  'a merge conflict': [
    'git commit -qam Save && git switch -qc other main && echo theirs >>src/app.ts && git commit -qam Theirs && ! git merge -q feature',
    {
      'git checkout --ours src/app.ts': 'pass',
      'git merge --abort': 'pass',
      'git reset --hard': 'ask',
      'git commit -am Merge && git push origin HEAD': 'pass',
    },
  ],
  'a hook that the configuration defines': [
    'git config hook.lint.event pre-commit && git config hook.lint.command true',
    { 'git commit -n': 'ask', 'git push --no-verify': 'pass' },
  ],
  'a stash with untracked files': ['git stash -qu', { 'git stash drop': 'ask' }],
  'the same, applied': [
    'git stash -qu && git stash apply -q && touch -d 2001-01-01 src/app.ts',
    { 'git stash drop': 'pass' },
  ],
  'a deleted file': [
    'git switch -q main && rm docs/env.md',
    { 'git restore docs': 'pass', 'git checkout docs/env.md && git push': 'deny' },
  ],
  'a branch named as a folder is': ['git branch src', { 'git checkout src': 'pass', 'git checkout -- src': 'ask' }],
  'commits that only the reflog holds': [
    `${SAVE} && git reset -q --hard HEAD~`,
    { 'git reflog expire --expire=now --all': 'ask', 'git reflog': 'pass' },
  ],
  'a branch that only the remote holds': [
    'git push -q origin "$(git commit-tree -m Theirs HEAD^{tree})":refs/heads/theirs',
    { 'git push origin -d theirs': 'ask', 'git push origin -d feature': 'pass' },
  ],
};

test.each(Object.entries(STATES))('%s', async (_, [setup, expected]) => {
  const decisions = {};
  for (const command of Object.keys(expected)) {
    const { decision, toAgent = '' } = await judgeCase({ command, setup });
    decisions[command] = toAgent.includes('could not check') ? toAgent : decision;
  }
  expect(decisions).toEqual(expected);
});

test('git missing: a risky command is stopped with the reason, and others pass', async () => {
  const box = sandbox();
  const judge = (command) => sendInProcess(box, bash(command), { env: { PATH: box.home } });
  expect(await judge('git push')).toMatchObject({
    decision: 'deny',
    toAgent: expect.stringContaining('git is not installed'),
  });
  expect((await judge('echo "$(git branch --show-current)"; rm -rf node_modules')).decision).toBe('pass');
});

function withGitThat(script) {
  const box = sandbox();
  box.write('../../bin/git', `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { box, judge: (command) => sendInProcess(box, bash(command), { env: { PATH: box.path('../../bin') } }) };
}

test('git slow: the call is stopped with the reason', async () => {
  const { decision, toAgent } = await withGitThat('exec /bin/sleep 60').judge('git reset --hard');
  expect(decision).toBe('deny');
  expect(toAgent).toContain('took over 5 s');
});

test('commands that only look start no git', async () => {
  const { box, judge } = withGitThat('echo "$@" >>"$HOME/asked"');
  await judge(
    'git status -sb && git log -5 | head; git diff main --stat; git show HEAD; git branch -a; git fetch; gh pr list',
  );
  expect(box.exists('../../asked')).toBe(false);
  await judge('git push');
  expect(box.exists('../../asked')).toBe(true);
});

test('in Claude Code, uncommitted work survives a hard reset, and a harmless restore runs', async () => {
  const box = sandbox({ setup: 'rm docs/env.md' });
  const { results } = await runClaude(box, [
    call('Bash', { command: 'git reset --hard' }),
    call('Bash', { command: 'git restore docs' }),
  ]);
  expect(results[0].text).toContain('This would discard the uncommitted changes to src/app.ts');
  expect(box.read('src/app.ts')).toContain('work in progress');
  expect(box.exists('docs/env.md')).toBe(true);
});
