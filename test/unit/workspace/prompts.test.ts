import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../src/lib/clock.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { projectOf } from '../../../src/workspace/store/store.ts';
import { promptsIn } from '../../../src/workspace/turns/prompts.ts';
import { turnsOf } from '../../../src/workspace/turns/session-turns.ts';
import { prompt, sendInProcess, stop } from '../../support/events.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

afterEach(() => vi.useRealTimers());

const placeIn = (box) => placeOf(box.project, box.env);
const stored = (box) => promptsIn(projectOf(placeIn(box)));

test.each([[['undo']], [['summary']], [['undo', 'summary']]])(
  '%s keeps the first line under the turn',
  async (only) => {
    const box = sandbox();
    await sendInProcess(box, prompt('\n  Rename the cart\r\nand more'), { only });
    const { id, time } = turnsOf(placeIn(box), 'session-1').current();
    expect(stored(box)).toEqual([{ id, time, session: 'session-1', agent: 'Claude Code', line: 'Rename the cart' }]);
  },
);

test('a key is masked before the line is cut', async () => {
  const [box, token] = [sandbox(), githubToken()];
  await sendInProcess(box, prompt(`${'word '.repeat(20)}${token} ${'word '.repeat(20)}`), { only: ['undo'] });
  const [{ line }] = stored(box);
  expect(line).toHaveLength(120);
  expect(line).not.toContain(token.slice(4, 14));
});

test('with undo off, old prompts still expire', async () => {
  const box = sandbox();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 16 * DAY_MS });
  await sendInProcess(box, prompt('Old'), { only: ['summary'] });
  vi.useRealTimers();
  box.sh(`find '${box.state}/undo' -exec touch -d '16 days ago' {} +`);
  for (const event of [prompt('New'), stop()]) await sendInProcess(box, event, { only: ['summary'] });
  expect(stored(box).map(({ line }) => line)).toEqual(['New']);
});
