import { describe, expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { chooseHost } from '../../../src/core/runtime/choose-host.ts';
import { respond } from '../../../src/core/runtime/respond.ts';
import { analyse } from '../../../src/hooks/analyse.ts';
import { decodeCall } from '../../../src/hosts/copilot/tools.ts';
import { hosts } from '../../../src/hosts/index.ts';
import { workspace } from '../../../src/workspace/index.ts';
import { eventText } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const timestamp = '2027-01-04T10:00:00.000Z';
const event = { hook_event_name: 'PreToolUse', tool_name: 'Read', tool_input: {} };
const CLAUDE = { ...event, tool_use_id: 'toolu_1', permission_mode: 'default', transcript_path: '/t' };
const COPILOT = { ...event, timestamp };
const CURSOR = {
  ...event,
  hook_event_name: 'preToolUse',
  conversation_id: 'c',
  generation_id: 'g',
  cursor_version: '2.4.0',
};
const VS_CODE = { ...event, timestamp, tool_use_id: 'toolu_1__vscode-17', transcript_path: '/t' };
const IN_COPILOT = { COPILOT_CLI: '1' };

test.each([
  ['Claude Code started inside Copilot', CLAUDE, undefined, IN_COPILOT, 'claude-code'],
  ['Claude Code in the terminal of Cursor', CLAUDE, 'PreToolUse', { CURSOR_VERSION: '2.4.0' }, 'claude-code'],
  ['a Claude Code that dates its events', { ...CLAUDE, timestamp }, undefined, {}, 'claude-code'],
  ['an unreadable event', {}, 'PreToolUse', IN_COPILOT, 'claude-code'],
  ["an unreadable event from Copilot's manifest", {}, 'copilot:PreToolUse', {}, 'copilot'],
  ['Copilot started inside Claude Code', COPILOT, undefined, { ...IN_COPILOT, CLAUDECODE: '1' }, 'copilot'],
  ["Copilot's end of a turn", { timestamp, transcript_path: '/t', stop_reason: 'end_turn' }, 'Stop', {}, 'copilot'],
  ['a Copilot that gives calls an id', { ...COPILOT, tool_use_id: 'call_1' }, undefined, IN_COPILOT, 'copilot'],
  ["VS Code with Copilot's manifest", VS_CODE, 'copilot:PreToolUse', IN_COPILOT, 'vscode'],
  ["VS Code's start", { timestamp, transcript_path: '/t' }, 'SessionStart', {}, 'vscode'],
  ['Cursor', CURSOR, 'PreToolUse', {}, 'cursor'],
])('%s is told apart', (_, input, wiring, env, id) => {
  expect(chooseHost(hosts, input, wiring, env).host.id).toBe(id);
});

test.each([
  ['Cursor', CURSOR],
  ['VS Code', VS_CODE],
])('in %s nothing is blocked, and the user is told once', async (name, input) => {
  const box = sandbox();
  const request = { read: () => eventText(box, input), wiredTo: 'PreToolUse', env: box.env, transport: 'script' };
  const send = async () => (await respond({ hooks, hosts, workspace, analyse }, request)).reply;
  const first = await send();
  expect(first.systemMessage).toBe(`Belay does not support ${name}, so it is not guarding this session.`);
  expect(JSON.stringify(first)).not.toMatch(/deny|block/);
  expect(await send()).toBeUndefined();
});

describe("Copilot's tools", () => {
  const search = { pattern: 'x', output_mode: 'content' };
  const patch = '*** Begin Patch\n*** Delete File: a\n*** End Patch';
  test.each([
    ['Grep', search, [{ kind: 'search', path: '.' }]],
    ['Grep', { ...search, paths: 'a' }, [{ path: 'a' }]],
    ['Grep', { ...search, paths: ['a', 'b'] }, [{ path: 'a' }, { path: 'b' }]],
    ['Grep', { pattern: 'x', paths: 'a' }, []],
    ['Glob', { pattern: '.env*' }, []],
    ['read_bash', { shellId: '1' }, []],
    ['write_bash', { input: 'git push{enter}' }, [{ kind: 'command', text: 'git push\n' }]],
    ['Edit', { path: 'a', old_str: 'x' }, [{ kind: 'patch', edits: [{ old: 'x', new: '' }] }]],
    ['Edit', { command: 'view', path: 'a' }, [{ kind: 'read' }]],
    ['Edit', { command: 'insert', path: 'a', new_str: 'x' }, [{ kind: 'insert', text: 'x' }]],
    ['Edit', patch, [{ kind: 'apply-patch', text: patch }]],
    ['Edit', { input: patch }, [{ kind: 'apply-patch', text: patch }]],
    ['WebFetch', { url: 'https://example.com' }, [{ kind: 'request', text: 'https://example.com' }]],
    ['github-mcp-server-push_files', {}, [{ kind: 'mcp', name: 'github-mcp-server__push_files' }]],
    ['files-read-file', {}, [{ kind: 'mcp', name: 'files__read-file' }]],
  ])('%s %j', (tool, input, operations) => {
    expect(decodeCall(tool, input).operations()).toMatchObject(operations);
  });

  test('a command that is no string cannot be judged', () => {
    expect(() => decodeCall('Bash', '{"command": "ls').operations()).toThrow('the call has no command');
  });
});
