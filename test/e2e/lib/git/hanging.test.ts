import { expect, test } from 'vitest';
import { bash, send } from '../../../support/events.ts';
import { fakeProgram } from '../../../support/listeners.ts';
import { sandbox } from '../../../support/sandbox.ts';

test('a push waits at most twice for a git that hangs, which is the ten seconds of the manual', async () => {
  const box = sandbox();
  const git = fakeProgram(box, 'git', 'exec sleep 60');
  const { decision, toUser } = await send(box, bash('git commit -am Work && git push origin HEAD'), { env: git.env });
  expect([decision, toUser]).toEqual(['deny', expect.stringContaining('took over')]);
  expect(git.calls().length).toBeLessThanOrEqual(2);
});
