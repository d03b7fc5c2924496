import { expect, test } from 'vitest';
import { codex } from '../../../src/hosts/codex/host.ts';
import { bash, sendInProcess } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

test.each([
  ['has the exit code 0', 'pass', 0],
  ['has the exit code 1', 'deny', 1],
  ['has no known exit code', 'deny', undefined],
])('in Codex, a push after a required run that %s gets: %s', async (_, decision, code) => {
  const box = sandbox();
  box.settings({ 'house-rules': { require: [{ id: 'tests-first', run: 'npm test', before: 'push' }] } });
  const host = { ...codex, projectFolder: () => box.project };
  const hear = (event) => sendInProcess(box, event, { only: ['house-rules'], host });
  const run = bash('npm test');
  const line = JSON.stringify({ payload: { item: { id: run.tool_use_id, exit_code: code } } });
  const transcript = box.write(`${box.home}/rollout.jsonl`, `${line}\n`);
  await hear(run);
  await hear({ ...run, hook_event_name: 'PostToolUse', tool_response: '', transcript_path: transcript });
  expect((await hear(bash('git push'))).decision).toBe(decision);
});
