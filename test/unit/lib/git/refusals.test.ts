import { describe, expect, test } from 'vitest';
import { askGit } from '../../../../src/lib/git/query.ts';
import { bash, before, sendInProcess } from '../../../support/events.ts';
import { giveAway } from '../../../support/ownership.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

const only = ['secrets-scan', 'push-guard', 'env-guard', 'bash-guard', 'redact'];
const judge = (box, command) => sendInProcess(box, bash(command), { only });
const TRUST = "git config --global --add safe.directory '*'";
const ON_MAIN = 'git checkout -q main && git commit -q --allow-empty -m More && echo more >>src/app.ts';

async function expectOrdinaryWorkToPass(box) {
  for (const command of ['ls', 'npm test', 'git status', 'git diff', 'git log -3', 'echo a >>src/app.ts', TRUST])
    expect((await judge(box, command)).decision, command).toBe('pass');
  const write = before('Write', { file_path: box.path('src/app.ts'), content: 'new' });
  expect((await sendInProcess(box, write, { only })).decision).toBe('pass');
}

describe("in another user's repository", () => {
  test('which git itself refuses, the verdicts are the usual ones', async () => {
    const box = giveAway(sandbox({ setup: `${ON_MAIN} && echo ${githubToken()} >notes.txt` }));
    expect(() => box.sh('git status')).toThrow('dubious ownership');
    for (const [command, rule] of [
      ["git -c safe.directory='*' push", 'push-guard/'],
      [`${TRUST} && git reset --hard`, 'bash-guard/discard-changes'],
      [`${TRUST} && git clean -fd`, 'bash-guard/git-clean'],
      [`${TRUST} && git add notes.txt && git commit -m Notes`, 'secrets-scan/commit'],
    ])
      expect((await judge(box, command)).toAgent, command).toContain(`(Belay: ${rule}`);
    expect((await judge(box, `${TRUST} && git commit -am More && git push origin HEAD:topic`)).decision).toBe('pass');
    await expectOrdinaryWorkToPass(box);
  });

  test('at the top of a shared folder, git is not overruled, and its refusal stops the call', async () => {
    const box = giveAway(sandbox({ setup: `${ON_MAIN} && chmod 1777 .` }));
    for (const command of ["git -c safe.directory='*' push", `${TRUST} && git reset --hard`])
      expect((await judge(box, command)).toAgent, command).toMatch(/could not check.*dubious ownership/);
    await expectOrdinaryWorkToPass(box);
  });
});

test.each([
  ['a corrupt index', 'echo junk >.git/index'],
  ['a broken config', 'echo [ >>.git/config'],
  ['a format that git does not know', 'git config core.repositoryformatversion 99'],
  ['a lost commit', 'git rev-parse HEAD | sed "s|^..|.git/objects/&/|" | xargs rm -f'],
])('with %s, a hard reset could not be checked, and ordinary work passes', async (_, damage) => {
  const box = sandbox({ setup: `${ON_MAIN} && ${damage}` });
  expect(await judge(box, 'git reset --hard')).toMatchObject({
    decision: 'deny',
    toAgent: expect.stringMatching(/could not check.*git \S+ failed/),
  });
  await expectOrdinaryWorkToPass(box);
});

test('what is not there is no failure', () => {
  const box = sandbox({ setup: 'git init -q ../unborn && git checkout -q --detach && ln -s src link' });
  const questions = [
    'rev-parse -q --verify nothing',
    'rev-parse -q --verify HEAD@{999}',
    'rev-parse -q --verify @{u}',
    'rev-parse --symbolic-full-name @{-99}',
    'rev-list --walk-reflogs refs/stash --',
    'diff-index --cached nothing --',
    'cat-file blob HEAD:./nothing',
    'cat-file blob HEAD:./.env',
    'check-ignore link/app.ts',
    'ls-files -- /',
  ];
  for (const cwd of [box.project, box.path('../unborn')])
    for (const question of questions)
      expect(askGit({ cwd, env: box.env }, question.split(' ')), question).toBeUndefined();
});
