import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { analyse } from '../../../src/analysis/analyse.ts';
import { respond } from '../../../src/core/runtime/respond.ts';
import { hosts } from '../../../src/hosts/index.ts';
import { workspace } from '../../../src/workspace/index.ts';
import { patchOf } from '../../support/codex.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

async function replyTo(box, event, available = hooks) {
  const read = () => JSON.stringify({ session_id: 's', turn_id: 't', model: 'm', cwd: box.project, ...event });
  const inProject = hosts.map((host) => ({ ...host, projectFolder: () => box.project }));
  return (
    await respond(
      { hooks: available, hosts: inProject, workspace, analyse },
      { read, env: box.env, transport: 'script' },
    )
  ).reply;
}

const patching = (...lines) => ({ tool_name: 'apply_patch', tool_input: { command: patchOf(...lines) } });

async function ruleFor(box, call) {
  const reply = await replyTo(box, { hook_event_name: 'PreToolUse', ...call });
  expect(JSON.stringify(reply ?? {})).not.toMatch(/Claude|\/belay:/);
  return /\(Belay: (.*?)\)/.exec(reply?.hookSpecificOutput?.permissionDecisionReason)?.[1];
}

test('a patch is judged by what it adds, and not by a key that the file holds already', async () => {
  const box = sandbox();
  const line = `const token = '${githubToken()}';`;
  box.write('src/old.ts', `${line}\nrun();\n`);
  const update = '*** Update File: src/old.ts';
  expect(await ruleFor(box, patching(update, ` ${line}`, '-run();', '+go();'))).toBeUndefined();
  expect(await ruleFor(box, patching(update, `-${line}`))).toBeUndefined();
  expect(await ruleFor(box, patching(update, '*** Move to: src/new.ts', '-run();', '+go();'))).toBeUndefined();
  const key = `+const other = '${githubToken('other')}';`;
  expect(await ruleFor(box, patching(update, '*** Move to: src/new.ts', '-run();', key))).toBe('secrets-scan/file');
  expect(await ruleFor(box, patching(update, '-no such line', key))).toBe('secrets-scan/file');
});

test("an MCP tool's arguments are judged, and its output is redacted", async () => {
  const box = sandbox();
  const token = githubToken();
  const call = { tool_name: 'mcp__notes__save', tool_input: { text: token } };
  expect(await ruleFor(box, call)).toMatch(/^secrets-scan/);
  const tool_response = { content: [{ type: 'text', text: `found ${token}` }] };
  const reply = await replyTo(box, { hook_event_name: 'PostToolUse', ...call, tool_input: null, tool_response });
  expect(reply).toMatchObject({ decision: 'block', reason: expect.stringContaining('"text":"found [belay-redacted') });
});

test('a formatter runs before the next other call, and its failure does not stop that call', async () => {
  const box = sandbox();
  const formatted = [];
  const edits = ({ files }) => Promise.reject(new Error(`broke on ${formatted.push(...files)} file`));
  const available = [{ name: 'format', summary: '', stage: 'fix', on: { edits } }];
  const file = box.write('a.txt', 'a\n');
  const edit = { hook_event_name: 'PostToolUse', ...patching('*** Add File: a.txt', '+a'), tool_response: '' };
  await replyTo(box, edit, available);
  expect(formatted).toEqual([]);
  const look = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'cat a.txt' } };
  expect(await replyTo(box, look, available)).toBeUndefined();
  expect(formatted).toEqual([file]);
});
