import { expect, test } from 'vitest';
import { belay } from '../../support/cli.ts';
import { sandbox } from '../../support/sandbox.ts';
import { guardedSession } from '../../support/undo.ts';

test('a call that was asked about and never ran does not hide later edits from undo', async () => {
  const box = sandbox();
  const earlier = box.read('src/app.ts');
  const agent = guardedSession(box);
  await agent.prompt();
  expect((await agent.attempt('rm -rf src')).decision).toBe('ask');
  await agent.run('echo more >>src/app.ts');
  await agent.meanwhile('touch src/app.ts');
  await agent.stop();
  expect(await belay(box, 'undo --turn')).toMatchObject({ code: 0 });
  expect(box.read('src/app.ts')).toBe(earlier);
});
