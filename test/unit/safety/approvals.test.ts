import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grant } from '../../../src/core/state/approvals.ts';
import { claudeCode } from '../../../src/hosts/claude-code/host.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { project } from '../../support/approvals.ts';
import { bash, sendInProcess } from '../../support/events.ts';

const REPEATABLE = 'gh auth token';

test.each([
  ['succeeds', 'pass', { hook_event_name: 'PostToolUse', tool_response: {} }],
  ['fails', 'ask', { hook_event_name: 'PostToolUseFailure', error: 'Exit code 1' }],
  ['is interrupted', 'ask', { hook_event_name: 'PostToolUse', tool_response: { interrupted: true } }],
  ['is refused', 'ask', { hook_event_name: 'PermissionDenied' }],
])('when a call that was asked about %s, its repeat gets: %s', async (_, decision, end) => {
  const { hear, verdict } = project();
  const call = bash(REPEATABLE);
  expect(await verdict(call)).toBe('ask');
  await hear({ ...call, ...end });
  expect(await verdict(REPEATABLE)).toBe(decision);
});

test('an approval in the folder that a sandbox provides allows nothing', async () => {
  const { box, idOf, verdict } = project();
  const push = 'git push origin main';
  const id = await idOf(push);
  const stored = readdirSync(box.state, { recursive: true }).find((name) => name.endsWith(`${id}.json`));
  grant(placeOf(box.project, box.env), JSON.parse(box.read(join(box.state, stored))), 'always');
  expect(await verdict(push)).toBe('pass');

  const host = { ...claudeCode, sandboxOf: () => ({ stateDir: box.state, fix: 'leave the sandbox' }) };
  expect((await sendInProcess(box, bash(push), { only: ['push-guard'], host })).decision).toBe('deny');
});
