import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash, sendInProcess } from '../../../support/events.ts';
import { reusingGitAnswers } from '../../../support/git-answers.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';

const COMMANDS =
  `push|push origin|commit|commit --amend|add|add -f|checkout|checkout -B|switch|restore|reset|reset --hard|clean -f|
branch|branch -D|branch -M|tag|update-ref|stash|stash drop|merge|rebase|rm -rf|mv|worktree add|worktree remove -f|clone|init|config|
show|ls-files|diff --name-only|symbolic-ref|-C|--git-dir|nonesuch`.replaceAll('\n', '');

const WORDS = String.raw`HEAD HEAD~ HEAD~99 HEAD^2 @ @{u} @{-9} @{1.day.ago} nowhere@{u} nowhere@{9} main feature origin/main
  main..feature a...b ^main HEAD^! HEAD:README.md HEAD^{tree} :/Start : + '' ' ' - -- -f -u --all --output=made . .. / src src/app.ts
  .git ../other '*' '[' ':(bad)x' ':!' größe $'a\nb' "$X" "$X:y" 0000000000000000000000000000000000000000 __proto__`;

test('whatever its arguments, a git command gets a verdict, and judging it changes nothing', async () => {
  const box = sandbox({ setup: 'git branch --unset-upstream' });
  const snapshot = () => box.sh('find .. -type f -exec cksum {} + | sort');
  const before = snapshot();
  const command = fc
    .tuple(
      fc.constantFrom(...COMMANDS.split('|')),
      fc.array(fc.constantFrom(...WORDS.match(/' '|\S+/g)), { maxLength: 3 }),
    )
    .map((words) => `git ${words.flat().join(' ')}`);
  const ending = fc.constantFrom(
    '',
    '| xargs echo',
    '; git commit -am x',
    '; git push origin HEAD',
    '; git reset --hard HEAD~',
  );

  await fc.assert(
    fc.asyncProperty(command, command, ending, async (first, second, last) => {
      const { toAgent = '' } = await reusingGitAnswers(() => sendInProcess(box, bash(`${first}; ${second} ${last}`)));
      expect(toAgent).not.toContain('could not check');
    }),
    propertyRuns(100),
  );
  expect(snapshot()).toBe(before);
});
