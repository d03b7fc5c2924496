import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { textOfCommit } from '../../../../src/analysis/git/commit-text.ts';
import { textOfPush } from '../../../../src/analysis/git/push-text.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { effectsOfTool } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

function lastEffect(box, command, kind) {
  return effectsOfTool('Bash', { command }, placeOf(box.project, box.env)).findLast((effect) => effect.kind === kind);
}

/** `path:line:text` for each added line. */
function additions(box, files) {
  const linesOf = ({ line, text }) =>
    text.split('\n').flatMap((each, place) => (each ? `${line + place}:${each}` : []));
  return files
    .flatMap(({ path, added }) => added.flatMap(linesOf).map((line) => `${relative(box.project, path)}:${line}`))
    .sort();
}

const SAVED = 'git add -A && git commit -qm Save && git push -q\n';
const APP = 'src/app.ts:2:// work in progress';
const DRAFT = 'src/draft.ts:1:// not yet added';

describe('what a commit would add', () => {
  test.each([
    ['nothing staged', '', 'git commit -m x', []],
    ['what is staged, not what was edited since', 'git add -u && echo later >>src/app.ts', 'git commit -m x', [APP]],
    ['-a', '', 'git commit -am x', [APP]],
    ['an add earlier in the line', '', 'git add -A && git commit -m x', [APP, DRAFT]],
    ['an add from a subfolder', '', 'cd src && git add "dr*" && git commit -m x', [DRAFT]],
    ['a pathspec', 'git add -A', 'git commit -m x src/app.ts', [APP]],
    ['--include', 'git add src/draft.ts', 'git commit -i -m x src/app.ts', [APP, DRAFT]],
    ['a file that is unstaged first', 'git add -A', 'git restore --staged src/draft.ts && git commit -am x', [APP]],
    ['a second commit', '', 'git commit -am x && git add . && git commit -m y', [DRAFT]],
    ['--amend', 'git commit -qam Save', 'git add . && git commit --amend --no-edit', [DRAFT]],
    ['a stash that the line pops', 'git stash -qu', 'git stash pop && git add . && git commit -m x', [APP, DRAFT]],
    ['a soft reset', 'git commit -qam Save', 'git reset --soft HEAD~ && git commit -m x', [APP]],
    ['a forced add of an ignored folder', '', 'git add -f dist && git commit -m x', ['dist/app.js:1:export {};']],
    [
      'a file that the line writes',
      SAVED,
      'echo new >a.txt && echo no >b.log && git add . && git commit -m x',
      ['a.txt:1:new'],
    ],
    [
      'a file that the line rewrites',
      '',
      'echo clean >src/draft.ts && git add src/draft.ts && git commit -m x',
      ['src/draft.ts:1:clean'],
    ],
    [
      'a file that the line ignores',
      '',
      'echo draft.ts >src/.gitignore && git add . && git commit -m x',
      ['src/.gitignore:1:draft.ts', APP],
    ],
    ['a file that the line deletes', '', 'rm src/draft.ts && git add . && git commit -m x', [APP]],
    ['a file that the line copies', SAVED, 'cp debug.log a.txt && git add . && git commit -m x', ['a.txt:1:started']],
    ['a rename in the line', SAVED, 'mv src/draft.ts a.ts && git add . && git commit -m x', []],
    ['a staged rename', `${SAVED}git mv src/draft.ts src/final.ts`, 'git commit -m x', []],
    ['a rename that is not yet staged', `${SAVED}mv src/draft.ts src/final.ts`, 'git add -A && git commit -m x', []],
    ['a symbolic link to a secret file', `${SAVED}ln -s .env link`, 'git add . && git commit -m x', []],
    [
      'no first commit',
      'git init -q new && echo a >new/a && git -C new add a',
      'git -C new commit -m x',
      ['new/a:1:a'],
    ],
    [
      'no repository yet',
      'mkdir new && echo b >new/.gitignore && echo 1 | tee new/{a,b}',
      'cd new && git init && git add . && git commit -m x',
      ['new/.gitignore:1:b', 'new/a:1:1'],
    ],
    ['a worktree', 'git worktree add -q wt && echo w >>wt/CLAUDE.md', 'git -C wt commit -am x', ['wt/CLAUDE.md:2:w']],
    [
      'non-ASCII and quoted paths',
      `echo a >'größe "1".txt' && echo b >'b c' && git add g* b?c`,
      'git commit -m x',
      ['b c:1:b', 'größe "1".txt:1:a'],
    ],
    [
      'lines that look like a patch',
      `printf '++ b/x\\ndiff --git a b\\n@@ -1 +9 @@' >p && git add p`,
      'git commit -m x',
      ['p:1:++ b/x', 'p:2:diff --git a b', 'p:3:@@ -1 +9 @@'],
    ],
    [
      'UTF-16, and a binary file',
      `printf '\\xff\\xfeh\\0i\\0' >wide && printf 'a\\0b' >blob && git add wide blob`,
      'git commit -m x',
      ['wide:1:hi'],
    ],
    [
      'a file marked -diff',
      `echo 'draft.ts -diff' >.git/info/attributes && git add src/draft.ts`,
      'git commit -m x',
      [DRAFT],
    ],
  ])('%s', (_, setup, command, expected) => {
    const box = sandbox({ setup });
    expect(additions(box, textOfCommit(lastEffect(box, command, 'commit')))).toEqual(expected);
  });

  test('removed text is told too', () => {
    const box = sandbox({ setup: 'git rm -q scripts/build.sh' });
    expect(textOfCommit(lastEffect(box, 'git commit -m x', 'commit'))).toMatchObject([
      { added: [], removed: 'echo built\n' },
    ]);
  });
});

describe('what a push would send', () => {
  const STILL = 'README.md:3:Still more.';
  const CONFIGURED =
    'color.ui=always diff.noprefix=true diff.context=9 log.showRoot=false format.pretty=oneline log.decorate=full';
  const MERGED = `${SAVED}git switch -qc side main && echo side >>CLAUDE.md && git commit -qam Side && git push -q origin side
    git switch -q feature && git merge -q --no-commit side && echo slipped >>CLAUDE.md && git commit -qam Merge`;

  test.each([
    ['the commits that the remote lacks', '', 'git push', [STILL]],
    ['a new branch', '', 'git push origin HEAD:new', [STILL]],
    ['a tag', 'git tag -am Release v1', 'git push --tags', [STILL]],
    ['a deletion', '', 'git push origin :feature', []],
    ['nothing new', SAVED, 'git push', []],
    ['a remote named by its URL', '', 'git push ../origin.git feature', [STILL]],
    ['a detached HEAD', 'git switch -q --detach', 'git push origin HEAD:refs/heads/new', [STILL]],
    ['text that a later commit removes', 'git commit -qam Add && git revert --no-edit HEAD', 'git push', [STILL, APP]],
    ['a commit earlier in the line', '', 'git commit -am x && git push', [STILL, APP]],
    [
      'an amend that takes text out',
      'git commit -qam Add && git checkout -q HEAD~ -- src',
      'git commit --amend -m x && git push',
      [STILL],
    ],
    ['an amend that keeps it', 'git commit -qam Add', 'git commit --amend -m x && git push', [STILL, APP]],
    [
      'a commit that the line picks',
      'git commit -qam Add && git switch -qc topic origin/main',
      'git cherry-pick feature && git push origin HEAD',
      [APP],
    ],
    ['what a merge itself adds', MERGED, 'git push', ['CLAUDE.md:3:slipped']],
    [
      'whatever the configuration',
      `for s in ${CONFIGURED}; do git config \${s%=*} \${s#*=}; done`,
      'git push',
      [STILL],
    ],
    ['no first commit', 'git init -q new', 'git -C new push origin HEAD:topic', []],
  ])('%s', (_, setup, command, expected) => {
    const box = sandbox({ setup });
    expect(
      additions(
        box,
        textOfPush(lastEffect(box, command, 'push')).flatMap(({ files }) => files),
      ),
    ).toEqual(expected);
  });

  test('a history past the limit is refused, with a way forward', () => {
    const box = sandbox({
      setup: 'yes "$(printf %0999d 0)" | head -c 135000000 >big && git add big && git commit -qm Big',
    });
    expect(() => textOfPush(lastEffect(box, 'git push', 'push'))).toThrow(/git fetch.*limit of 128 MB/);
  });

  test('a first push sends the whole history, with ids and messages, oldest first', () => {
    const box = sandbox();
    const commits = textOfPush(lastEffect(box, 'git remote add new ../new.git && git push new feature', 'push'));
    expect(commits.map(({ id, message }) => `${id} ${message}`).join('')).toBe(
      box.sh("git log --reverse --format='%H %s'"),
    );
    expect(additions(box, commits[0].files)).toContain('scripts/build.sh:1:echo built');
  });
});
