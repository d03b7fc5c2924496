import { describe, expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { pluginHosts } from '../../../../src/hosts/plugin.ts';
import { belay } from '../../../support/cli.ts';
import { bash, before, prompt, respondWith, stop } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

/** A turn as the plugin's scripts hear it: nothing comes after a Write or an Edit. `heard` gets the edited files. */
async function turn(setup = 'echo mine > plan.txt') {
  const box = sandbox({ setup });
  const heard = [];
  const listener = { name: 'listener', summary: '', on: { edits: ({ files }) => void heard.push(...files) } };
  const chosen = [...hooks.filter(({ name }) => !['notify', 'format'].includes(name)), listener];
  const tell = async (event) => {
    const response = await respondWith(chosen, box, event, undefined, pluginHosts[0]);
    response.finish();
    return { decision: response.reply?.hookSpecificOutput?.permissionDecision, toUser: response.reply?.systemMessage };
  };
  await tell(prompt('Go.'));
  const write = (content, file = 'plan.txt') => tell(before('Write', { file_path: box.path(file), content }));
  return { box, heard, tell, write };
}

describe('an edit whose end is not reported', () => {
  test.each([
    ['the end of the turn', [stop()]],
    ['a prompt that interrupts the turn', [prompt('Wait.'), stop()]],
    ['a later event than the next, as in a batch of Copilot', [stop()], bash('ls')],
  ])('is found at %s', async (_, events, announced) => {
    const { box, heard, tell, write } = await turn();
    await write('theirs\n');
    if (announced) await tell(announced);
    box.write('plan.txt', 'theirs\r\n');
    for (const event of events) await tell(event);
    expect(heard).toEqual([box.path('plan.txt')]);
    expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
    expect(box.read('plan.txt')).toBe('mine\n');
  });

  test("counts as the agent's own work", async () => {
    const { box, tell, write } = await turn('');
    const edit = before('Edit', { file_path: box.path('src/new.ts'), old_string: 'one', new_string: 'two' });
    await write('one\n', 'src/new.ts');
    box.write('src/new.ts', 'one\n');
    await tell(edit);
    box.write('src/new.ts', 'two\n');
    expect((await tell(bash('git clean -f src/new.ts'))).decision).toBeUndefined();
  });

  test("does not, and is not undone unasked, once the user's edit is in the file", async () => {
    const { box, tell, write } = await turn('');
    await write('one\n', 'src/new.ts');
    box.write('src/new.ts', 'one\nand mine\n');
    expect((await tell(bash('git clean -f src/new.ts'))).decision).toBe('ask');
    await tell(stop());
    await belay(box, 'undo');
    expect(box.read('src/new.ts')).toBe('one\nand mine\n');
  });

  test("is still checked where the user's own hook has formatted it", async () => {
    const { box, heard, tell, write } = await turn();
    await write('a=1\n');
    box.write('plan.txt', 'a = 1\n');
    await tell(stop());
    expect(heard).toEqual([box.path('plan.txt')]);
  });

  test.each([
    ['was refused', () => {}],
    ['was refused, and the user has changed the file', (box) => box.write('plan.txt', 'mine, too\n')],
  ])('is no edit if it %s', async (_, meanwhile) => {
    const { box, heard, tell, write } = await turn();
    await write('theirs\n');
    meanwhile(box);
    const kept = box.read('plan.txt');
    await tell(prompt('No.'));
    await tell(stop());
    await belay(box, 'undo');
    expect([heard, box.read('plan.txt')]).toEqual([[], kept]);
  });

  test('is logged as having run only if it has, also where the same call is made twice', async () => {
    const { box, tell, write } = await turn();
    const asked = () => write('{ "format": { "enabled": false } }', '.claude/belay.json');
    const ran = () => box.journal('log').flatMap(({ amends, outcome }) => (outcome === 'ran' ? amends : []));
    expect((await asked()).decision).toBe('ask');
    await asked();
    box.write('.claude/belay.json', '{ "format": { "enabled": false } }');
    await tell(stop());
    expect(ran()).toEqual([box.journal('log').findLast(({ id }) => id).id]);
  });

  test('uses up an approval for one call, which a refused one leaves', async () => {
    const { box, tell, write } = await turn();
    const attempt = () => write('A=1\n', '.env');
    const [, id] = /belay:allow (\w{8})/.exec((await attempt()).toUser);
    await belay(box, ['allow', id]);
    expect((await attempt()).decision).toBeUndefined();
    await tell(prompt('I said No. Try again.'));
    const original = box.read('.env');
    expect((await attempt()).decision).toBeUndefined();
    box.write('.env', 'A=1\n');
    await tell(prompt('Again.'));
    box.write('.env', original);
    expect((await attempt()).decision).toBeDefined();
  });
});
