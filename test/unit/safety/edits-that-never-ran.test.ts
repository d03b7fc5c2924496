import { expect, test } from 'vitest';
import { lastWriterOf } from '../../../src/workspace/authors/last-writer.ts';
import { netChanges } from '../../../src/workspace/changes.ts';
import { listAllSteps } from '../../../src/workspace/history/history.ts';
import { before, sendInProcess } from '../../support/events.ts';
import { saving, script } from '../../support/saving.ts';

const FILE = 'src/config.ts';

async function afterAnnouncedEdit() {
  const session = saving();
  const { box, store } = session;
  const edit = before('Write', { file_path: box.path(FILE), content: 'theirs\n' });
  const hear = (event) => sendInProcess(box, event, { only: ['undo'] });
  await session.prompt();
  await hear(edit);
  return {
    ...session,
    refuse: () => hear({ ...edit, hook_event_name: 'PermissionDenied' }),
    /** The tools of the calls that are on record as having changed something. */
    credited: () => listAllSteps(store()).flatMap(({ tool, changes }) => (netChanges(changes).length > 0 ? tool : [])),
    writer: () => lastWriterOf(box.path(FILE), store().place).by,
  };
}

test("a refused edit is not credited with the user's change after the refusal", async () => {
  const { refuse, meanwhile, stop, credited, writer } = await afterAnnouncedEdit();
  await refuse();
  await meanwhile(`echo mine > ${FILE}`);
  await stop();
  expect([credited(), writer()]).toEqual([[], 'user']);
});

test("nor with the user's change while it waited for an answer", async () => {
  const { refuse, meanwhile, stop, credited, writer } = await afterAnnouncedEdit();
  await meanwhile(`echo mine > ${FILE}`);
  await refuse();
  await stop();
  expect([credited(), writer()]).toEqual([[], 'user']);
});

test.each(['stop', 'prompt'])(
  "an edit that was never reported is not credited with the user's change before the next %s",
  async (event) => {
    const session = await afterAnnouncedEdit();
    await session.meanwhile(`echo mine > ${FILE}`);
    await session[event]();
    expect(session.credited()).toEqual([]);
  },
);

test.each([
  ['names the file', `echo later > ${FILE}`],
  ['does not', script(`echo later > ${FILE}`)],
])('nor with the change of a later call that %s', async (_, command) => {
  const { run, stop, credited } = await afterAnnouncedEdit();
  await run(command);
  await stop();
  expect(credited()).toEqual(['Bash']);
});
