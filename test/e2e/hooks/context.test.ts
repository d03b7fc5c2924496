import { expect, test } from 'vitest';
import { runClaude } from '../../support/claude.ts';
import { bash, prompt, send, sendInProcess, start } from '../../support/events.ts';
import { fakeProgram } from '../../support/listeners.ts';
import { sandbox } from '../../support/sandbox.ts';

const inZone = (TZ) => ({ script: 'context', env: { TZ } });
const dateIn = (box, zone) => box.sh(`TZ=${zone} date '+%A, %F'`).trim();
const noteAt = async (box, event) => (await sendInProcess(box, event, { only: ['context'] })).toAgent;

test('gives the local date and the branch without starting git', async () => {
  const box = sandbox();
  const git = fakeProgram(box, 'git');
  const { toAgent } = await send(box, start(), { script: 'context', env: { ...git.env, TZ: 'Etc/GMT-14' } });
  expect(toAgent).toBe(`Today is ${dateIn(box, 'Etc/GMT-14')}. The git branch is feature.`);
  expect(git.calls()).toEqual([]);
});

test('names the guards that are in force, and not how to switch them off', async () => {
  const box = sandbox();
  box.write('.claude/hooks/disabled', 'push-guard');
  const { toAgent } = await send(box, start());
  expect(toAgent).toContain('secrets-scan');
  expect(toAgent).not.toMatch(/push-guard|disabled|belay:off/);
});

test.each([
  ['a detached HEAD', 'git switch -q --detach', '.', /HEAD is detached\.$/],
  ['a worktree', 'git worktree add -qb fix/größe ../tree', '../tree/src', /branch is fix\/größe\.$/],
  ['no first commit', 'git init -qb trunk ../new', '../new', /branch is trunk\.$/],
  ['no repository', '', '../other', /^Today is \w+, [\d-]+\.$/],
])('works with %s', async (_, setup, cwd, expected) => {
  expect(await noteAt(sandbox({ setup }), { ...start(), cwd })).toMatch(expected);
});

test('asks git where HEAD does not hold the name', async () => {
  const box = sandbox();
  box.write('.git/HEAD', 'ref: refs/heads/.invalid\n');
  const { env } = fakeProgram(box, 'git', 'echo from-reftable');
  expect((await send(box, start(), { script: 'context', env })).toAgent).toContain('branch is from-reftable.');
});

test.each([
  ['prompt', prompt('Go on.')],
  ['call', bash('ls')],
])('speaks at a %s only when the date has changed, and then once', async (_, event) => {
  const box = sandbox();
  await send(box, start(), inZone('Etc/GMT+12'));
  const notes = [];
  for (const zone of ['Etc/GMT+12', 'Etc/GMT-14', 'Etc/GMT-14'])
    notes.push((await send(box, event, inZone(zone))).toAgent);
  expect(notes).toEqual([undefined, `Today is ${dateIn(box, 'Etc/GMT-14')}.`, undefined]);
});

test('says it all again after compaction, as it stands then', async () => {
  const box = sandbox();
  await noteAt(box, start());
  box.sh('git switch -qc next');
  expect(await noteAt(box, start('compact'))).toContain('branch is next.');
});

test('speaks although the state folder cannot be written', async () => {
  const box = sandbox();
  box.write(box.state, 'a file in the way');
  expect(await noteAt(box, start())).toContain('branch is feature.');
});

test('in Claude Code, the model is told once', async () => {
  const { seen } = await runClaude(sandbox(), ['Done.']);
  expect(seen.match(/Today is \w+, [\d-]+\.[^\\]*/g)).toEqual([expect.stringContaining('The git branch is feature.')]);
});
