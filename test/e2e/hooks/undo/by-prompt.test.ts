import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { bash, sendInProcess } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { session, treeOf } from '../../../support/undo.ts';

async function afterPrompts(prompts) {
  const box = sandbox({ setup: 'echo plan > docs/design.md' });
  const agent = session(box);
  for (const [words, commands] of Object.entries(prompts)) {
    await agent.prompt(words);
    for (const command of commands) await agent.run(command);
    await agent.stop();
  }
  return { box, agent, steps: (await belay(box, 'undo --list --json')).entries() };
}

const THREE = {
  'Drop the design\nand more': ['rm docs/design.md', 'echo 1 > one.txt'],
  'Rename the app': ['mv src/app.ts src/main.ts'],
  'Count on': ['echo 2 >> one.txt'],
};

test('the list has a line for each prompt and each of its calls, and --since leaves out what is older', async () => {
  const { box, steps } = await afterPrompts(THREE);
  const { lines } = await belay(box, 'undo --list');
  expect(lines.map((line) => line.replace(/\d{4}-\S+ \S+/, 'TIME'))).toEqual([
    `${steps[0].turn}  TIME  Drop the design`,
    `  ${steps[0].id}  Bash rm docs/design.md  removed docs/design.md`,
    `  ${steps[1].id}  Bash echo [content] > one.txt  created one.txt`,
    `${steps[2].turn}  TIME  Rename the app`,
    `  ${steps[2].id}  Bash mv src/app.ts src/main.ts  moved src/app.ts`,
    `${steps[3].turn}  TIME  Count on`,
    `  ${steps[3].id}  Bash echo [content] >> one.txt  changed one.txt`,
  ]);
  expect((await belay(box, ['undo', '--list', '--since', steps[2].time])).lines).toEqual(lines.slice(3));
  expect((await belay(box, 'undo --list --since 2999-01-01')).stdout).toContain('No change');
});

test('a long turn shows its last calls, and all of them under its id', async () => {
  const { box, steps } = await afterPrompts({ Many: [...'abcdefghijk'].map((name) => `touch ${name}`) });
  const { lines } = await belay(box, 'undo --list');
  expect([lines.length, lines[1]]).toEqual([10, `  3 earlier calls: belay undo --list ${steps[0].turn}`]);
  expect((await belay(box, `undo --list ${steps[0].turn}`)).lines).toHaveLength(23);
});

test.each([
  ['a turn', (steps) => steps[2].turn, 'src/app.ts'],
  ['a call', (steps) => steps[0].id, 'docs/design.md'],
  ['a call, by the start of its id', (steps) => steps[0].id.slice(0, 6), 'docs/design.md'],
])('%s is undone alone, and later work stays', async (_, idOf, file) => {
  const { box, steps } = await afterPrompts(THREE);
  const end = treeOf(box.project);
  expect((await belay(box, ['undo', idOf(steps)])).code).toBe(0);
  expect([box.exists(file), box.read('one.txt')]).toEqual([true, '1\n2\n']);
  expect(await belay(box, ['undo', idOf(steps)])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('already'),
  });
  await belay(box, 'undo --redo');
  expect(treeOf(box.project)).toEqual(end);
});

test('where later work has changed one of its files, nothing changes, and --to is offered', async () => {
  const { box, steps } = await afterPrompts(THREE);
  const end = treeOf(box.project);
  const { code, stdout } = await belay(box, ['undo', steps[0].turn]);
  expect([code, treeOf(box.project)]).toEqual([1, end]);
  expect(stdout).toContain(`these files:\n  one.txt\nTo undo all later calls too: belay undo --to ${steps[0].turn}`);
  expect((await belay(box, ['undo', steps[0].turn, 'docs'])).code).toBe(0);
  await belay(box, ['undo', '--to', steps[0].turn]);
  expect(['docs/design.md', 'src/app.ts', 'one.txt'].map(box.exists)).toEqual([true, true, false]);
});

test.each([
  ["the user's edit", (agent) => agent.meanwhile('echo mine >> docs/design.md')],
  ['a move of its folder', (agent) => agent.turn('mv docs manual')],
])('%s is later work too', async (_, work) => {
  const { box, agent, steps } = await afterPrompts({ Edit: ['echo x > docs/design.md; rm README.md'] });
  await work(agent);
  expect((await belay(box, ['undo', steps[0].id])).stdout).toContain('docs/design.md');
  expect(box.exists('README.md')).toBe(false);
});

test('an existing path wins over an id', async () => {
  const { box, steps } = await afterPrompts(THREE);
  box.write(steps[0].id, 'mine\n');
  expect((await belay(box, ['undo', steps[0].id])).stdout).toContain(`nothing to undo for ${steps[0].id}`);
  expect(box.exists('docs/design.md')).toBe(false);
});

test('what was meant is suggested, and an unknown id is named as one', async () => {
  const { box } = await afterPrompts(THREE);
  for (const typed of ['design.md', 'Design.md', 'doc/design.md', 'design'])
    expect((await belay(box, ['undo', typed])).stdout).toContain('Did you mean docs/design.md?');
  expect((await belay(box, 'undo 0badc0de')).stderr).toContain('No call has the id');
});

test("the guards judge the agent's undo of an id by that call", async () => {
  const { box, steps } = await afterPrompts({ Env: ['echo A=1 > .env', 'rm README.md'] });
  const decisionOn = async (args) =>
    (await sendInProcess(box, bash(`belay undo ${args}`), { only: ['env-guard', 'bash-guard'] })).decision;
  expect([await decisionOn(steps[0].id), await decisionOn(steps[1].id)]).toEqual(['deny', 'pass']);
  expect(await decisionOn('--purge --yes')).toBe('ask');
});

test('--purge deletes the copies and the prompts, but only with a yes', async () => {
  const { box, agent } = await afterPrompts(THREE);
  expect(await belay(box, 'undo --purge')).toMatchObject({ code: 1, stdout: expect.stringContaining('add --yes') });
  expect((await belay(box, 'undo --purge --yes docs')).code).toBe(2);
  expect((await belay(box, 'undo --list')).stdout).toContain('Drop the design');
  expect((await belay(box, 'undo --purge --yes')).code).toBe(0);
  expect(existsSync(join(box.state, 'undo'))).toBe(false);
  await agent.turn('rm src/draft.ts');
  await belay(box, 'undo');
  expect(box.exists('src/draft.ts')).toBe(true);
});
