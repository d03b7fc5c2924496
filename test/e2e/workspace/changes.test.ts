import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { copilot } from '../../../src/hosts/copilot/host.ts';
import { belay } from '../../support/cli.ts';
import { bash, before, respondWith, sendInProcess } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';
import { guardedSession, session } from '../../support/undo.ts';

const only = ['bash-guard', 'undo'];

/** A call during which `act` changes files, whoever is meant to have done it. */
async function during(box, event, act) {
  await sendInProcess(box, event, { only });
  await pause(30);
  act();
  await pause(30);
  await sendInProcess(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, { only });
}

test.each([
  ['npm test', '', 'git reset --hard', 'discard-changes'],
  ['npm test && git commit -qam Save', 'git commit -qam Save', 'git reset --hard HEAD~1', 'lose-commits'],
])(
  'a file that is saved during `%s` is not discarded as the work of the agent',
  async (command, then, discard, rule) => {
    const box = sandbox({ setup: 'git stash -qu' });
    const agent = guardedSession(box);
    await agent.prompt();
    await during(box, bash(command), () => box.sh(`echo "// mine" >> src/config.ts; ${then}`));
    expect((await agent.attempt(discard)).toAgent).toContain(`bash-guard/${rule}`);
  },
);

test("undo counts such a change as the call's", async () => {
  const box = sandbox();
  const text = box.read('src/config.ts');
  await during(box, bash('npm run fix'), () => box.write('src/config.ts', 'fixed\n'));
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect(box.read('src/config.ts')).toBe(text);
});

test.each([
  ['git switch -qc spike && git commit -q --allow-empty -m Idea && git switch -q -', 'spike', 'git branch -D spike'],
  ['git stash -q', 'stash@{0}', 'git stash drop'],
])('without bash-guard, what `%s` made is saved when it is dropped', async (setup, name, drop) => {
  const box = sandbox({ setup });
  const commit = box.sh(`git rev-parse '${name}'`).trim();
  await session(box, 'session-1', ['undo']).turn(drop);
  box.sh('git reflog expire --expire=now --all && git gc -q --prune=now');
  expect(() => box.sh(`git cat-file -e ${commit}`)).toThrow();
  await belay(box, 'undo');
  expect(box.sh(`git cat-file -t ${commit}`)).toBe('commit\n');
});

test('a rule that lets the work of the agent go writes no copy itself', async () => {
  const box = sandbox();
  const agent = guardedSession(box);
  await agent.prompt();
  await agent.run('echo "// debug" >> src/config.ts');
  const copies = () => box.sh('ls ~/.claude/belay/undo/v1/objects');
  const held = copies();
  const env = { CLAUDE_CODE_SESSION_ID: 'session-1' };
  expect((await belay(box, ['explain', 'git checkout src/config.ts'], { env })).stdout).not.toContain(
    'discard-changes',
  );
  expect(copies()).toBe(held);
  await agent.attempt('git checkout src/config.ts');
  expect(copies()).not.toBe(held);
});

test('two edits of one file are undone one by one, where the agent announces both before it runs either', async () => {
  const box = sandbox({ setup: 'echo one > notes.md' });
  const undo = hooks.filter(({ name }) => name === 'undo');
  const send = (event) => respondWith(undo, box, event, { ...box.env, CLAUDE_PROJECT_DIR: box.project }, copilot);
  const edit = (old_str, new_str) => before('Edit', { path: box.path('notes.md'), old_str, new_str });
  const edits = [edit('one', 'two'), edit('two', 'three')];
  for (const event of edits) await send(event);
  for (const event of edits) {
    box.write('notes.md', `${event.tool_input.new_str}\n`);
    await send({ ...event, hook_event_name: 'PostToolUse', tool_result: { text_result_for_llm: 'Done.' } });
  }
  for (const text of ['two\n', 'one\n']) {
    expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
    expect(box.read('notes.md')).toBe(text);
  }
});

test("an edit of the user's after a Write is no reformatting, however small", async () => {
  const box = sandbox();
  const content = 'let a = b + c;\n';
  await during(box, before('Write', { file_path: box.path('new.ts'), content }), () => box.write('new.ts', content));
  box.write('new.ts', 'let a = b - c;\n');
  await belay(box, 'undo');
  expect(box.read('new.ts')).toBe('let a = b - c;\n');
});

test('a call that auto mode denies has changed nothing, whatever happens to its files', async () => {
  const box = sandbox();
  const agent = guardedSession(box);
  const event = bash('rm src/draft.ts; npm run tidy');
  await agent.prompt();
  await sendInProcess(box, event, { only });
  await sendInProcess(box, { ...event, hook_event_name: 'PermissionDenied', reason: 'No.' }, { only });
  await agent.meanwhile('echo mine > src/draft.ts');
  await agent.stop();
  expect((await belay(box, 'undo')).stdout).toContain('nothing to undo');
});
