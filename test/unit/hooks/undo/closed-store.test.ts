import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bash, before, sendInProcess } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

const box = sandbox({ setup: 'ln -s ~/.claude/belay/undo shortcut' });
const copy = box.write(join(box.state, 'undo/objects/0a1b'), 'a copy of an env file\n');
box.write(join(box.state, 'log/today.jsonl'), '{}\n');
const decisionOn = async (event) => (await sendInProcess(box, event, { only: ['env-guard', 'redact'] })).decision;

test.each([
  ['cat ~/.claude/belay/undo/objects/0a1b', 'deny'],
  ['cat ~/.claude/belay/undo/*/*', 'deny'],
  ['cat shortcut/objects/0a1b', 'deny'],
  ['cp ~/.claude/belay/undo/objects/0a1b notes.txt', 'deny'],
  ['cp -r ~/.claude/belay /tmp/state', 'deny'],
  ['tar czf /tmp/state.tgz ~/.claude/belay/undo', 'deny'],
  ['grep -r PASSWORD ~/.claude/belay/undo', 'deny'],
  ['grep PASSWORD ~/.claude/belay/undo/objects/0a1b', 'deny'],
  ['find ~/.claude/belay/undo -type f -exec cat {} +', 'deny'],
  ['grep -r PASSWORD ~/.claude', 'ask'],
  ['grep -r PASSWORD --exclude-dir=undo ~/.claude', 'pass'],
  ["grep -r model --include='*.md' ~/.claude", 'pass'],
  ['grep -r deny ~/.claude/belay/log', 'pass'],
  ['ls -R ~/.claude/belay/undo', 'pass'],
  ['du -sh ~/.claude/belay', 'pass'],
])('%s: %s', async (command, decision) => {
  expect(await decisionOn(bash(command))).toBe(decision);
});

test('the Read and Grep tools are kept out too', async () => {
  expect(await decisionOn(before('Read', { file_path: copy }))).toBe('deny');
  const search = { pattern: 'env', path: join(box.state, 'undo'), output_mode: 'content' };
  expect(await decisionOn(before('Grep', search))).toBe('deny');
});
