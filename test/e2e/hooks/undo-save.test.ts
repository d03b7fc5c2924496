import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { listSteps } from '../../../src/workspace/history/history.ts';
import { Store } from '../../../src/workspace/store/store.ts';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../support/claude.ts';
import { belay } from '../../support/cli.ts';
import { bash, send, stop } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';
import { large, saving, script } from '../../support/saving.ts';
import { treeOf } from '../../support/undo.ts';

/** For each step, what its files held before. */
function savedIn(box) {
  const store = new Store(placeOf(box.project, box.env), {
    maxFileMegabytes: 200,
    maxStoreMegabytes: 2000,
    keepDays: 14,
  });
  const entryOf = ({ path, before }) => [relative(box.project, path), before.hash && String(store.read(before))];
  return listSteps(store).map(({ changes }) => Object.fromEntries(changes.map(entryOf)));
}

test.each([
  ['the worker', CLAUDE],
  ['the script', CLAUDE_WITHOUT_MODULES],
])('in Claude Code, %s saves what each kind of call destroys', async (_, program) => {
  const box = sandbox({
    setup: `mkdir notes; echo a > notes/a.md; echo b > notes/b.md; echo rows > dev.sqlite3; echo '*.sqlite3' >> .gitignore
      echo 'import os; [os.remove(f) for f in os.listdir(".") if f.startswith("CLAUDE")]; exit(1)' > tidy.py`,
  });
  const commands = ['rm notes/*.md', 'rm dev.sqlite3', 'git show HEAD:src/app.ts > src/app.ts', 'python3 tidy.py'];
  const turns = [...commands, 'mv src/env.ts src/draft.ts', "sed -i 's/Shop/x/' docs/env.md"].map((command) =>
    call('Bash', { command }),
  );
  await runClaude(box, [...turns, call('Write', { file_path: box.path('new.md'), content: 'x' })], { program });
  expect(savedIn(box)).toEqual([
    { 'notes/a.md': 'a\n', 'notes/b.md': 'b\n' },
    { 'dev.sqlite3': 'rows\n' },
    { 'src/app.ts': 'export {};\n// work in progress\n' },
    { 'CLAUDE.md': '# Shop\n' },
    { 'src/env.ts': 'export {};\n', 'src/draft.ts': '// not yet added\n' },
    { 'docs/env.md': '# Shop\n' },
    { 'new.md': undefined },
  ]);
});

test('undo.cjs works alone, and its processes share the store', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const box = sandbox({ setup: names.map((name) => `echo ${name} > ${name}`).join('\n') });
  const calls = names.map((name, at) => bash(at % 2 ? `rm ${name}` : `some-tool ${name}`));
  const sendAll = (events) => Promise.all(events.map((event) => send(box, event, { script: 'undo' })));
  await sendAll(calls);
  box.sh(`rm ${names.join(' ')}`);
  await sendAll(calls.map((event) => ({ ...event, hook_event_name: 'PostToolUse', tool_response: {} })));
  await sendAll([stop(), stop()]);
  expect(savedIn(box).flatMap(Object.values).sort()).toEqual(names.map((name) => `${name}\n`));
});

test('undo.cjs stops no call that it cannot read', async () => {
  const box = sandbox();
  for (const event of ['{', bash(7)]) expect((await send(box, event, { script: 'undo' })).decision).toBe('pass');
});

test.each([
  ['a rename loop', 'for f in clips/*.mov; do mv "$f" "$f.mp4"; done'],
  ["a script's renames", script('mv clips films')],
  ['a copy', 'cp -r clips more'],
])('undo takes back %s of more files than one call may read', async (_, command) => {
  const { box, run } = saving(large(2, 'clips/a.mov', 'clips/b.mov', 'clips/c.mov'), { maxStoreMegabytes: 12 });
  const before = treeOf(box.project);
  await run(command);
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect(treeOf(box.project)).toEqual(before);
});
