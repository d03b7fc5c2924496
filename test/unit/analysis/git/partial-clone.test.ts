import { expect, test } from 'vitest';
import { judgeCase } from '../../../support/cases.ts';

const blobless = `git push -q origin HEAD:main && git -C ../origin.git config uploadpack.allowFilter true
  git clone -q --filter=blob:none "file://$PWD/../origin.git" clone && cd clone
  git init -q --bare ../../fork.git && git remote add fork ../../fork.git && git switch -qc topic
  git rev-list --objects --missing=print HEAD | grep -q '^?'`;

const pushAfter = (text) =>
  judgeCase({
    command: 'git -C clone push -u fork topic',
    setup: `${blobless}\necho ${text} >>README.md && git commit -qam Edit`,
  });

test('a blobless clone can push to a new fork, though it lacks the files of its history', async () => {
  expect((await pushAfter('More')).decision).toBe('pass');
});

test('its own commits are still scanned', async () => {
  const { toAgent } = await pushAfter(`gh${'p'}_${'Zq81mVx0Tt4LbN7e'}${'Kc52HwYd9Rf3GsJu6Pa1'}`);
  expect(toAgent).toContain('(Belay: secrets-scan/');
});
