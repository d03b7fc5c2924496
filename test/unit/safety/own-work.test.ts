import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { noteCleanup } from '../../../src/workspace/store/usage.ts';
import { bash, before, sendInProcess } from '../../support/events.ts';
import { saving } from '../../support/saving.ts';

const hear = (box, event) => sendInProcess(box, event, { only: ['bash-guard', 'undo'] });
const DISCARD = 'git checkout -- src/config.ts';

describe("a call that discards the agent's own work", () => {
  const fillStore = (store) => {
    rmSync(store.objects.folder, { recursive: true, force: true });
    noteCleanup({ v: 1, onlyCopyBytes: 2 ** 40, releasedBytes: 0, endangered: {} }, store.place);
  };
  const blockRecords = (store, box) => {
    rmSync(join(store.folder, 'open'), { recursive: true, force: true });
    box.write(join(store.folder, 'open'), '');
  };

  test.each([
    ['passes once that is saved', () => {}, 'pass', 'Belay has saved a copy'],
    ['is denied if the store has no room', fillStore, 'deny', 'could not save a copy'],
    ['is denied if the call cannot be recorded', blockRecords, 'deny', 'could not save a copy'],
  ])('%s', async (_, prepare, decision, words) => {
    const { box, store, prompt, run } = saving();
    await prompt();
    await run('echo theirs > src/config.ts');
    prepare(store(), box);
    expect(await hear(box, bash(DISCARD))).toMatchObject({ decision, toAgent: expect.stringContaining(words) });
  });
});

test.each([
  ['has ended', 'pass', (edit) => [{ ...edit, hook_event_name: 'PostToolUse', tool_response: {} }]],
  ['is still open', 'ask', () => []],
  ['was never reported', 'ask', () => [{ hook_event_name: 'Stop' }]],
])('discarding a change to the file of an edit that %s: %s', async (_, decision, following) => {
  const { box, prompt, meanwhile } = saving();
  const edit = before('Write', { file_path: box.path('src/config.ts'), content: 'changed\n' });
  await prompt();
  await hear(box, edit);
  await meanwhile('echo changed > src/config.ts');
  for (const event of following(edit)) await hear(box, event);
  expect((await hear(box, bash(DISCARD))).decision).toBe(decision);
});
