import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { defineHook } from '../../../../src/core/hook.ts';
import { WITHHELD, withheld } from '../../../../src/hosts/claude-code/withheld.ts';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { after, prompt, respondWith, send } from '../../../support/events.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const token = githubToken();
const output = (stdout = token) => after('Bash', { command: 'ls' }, { stdout, stderr: '', interrupted: false });

describe('a hook that fails closed', () => {
  const fail = () => {
    throw new Error('it broke');
  };
  async function replyTo(event, handler = fail, failClosed = ['output', 'prompt']) {
    const box = sandbox();
    const hook = defineHook({ name: 'screen', summary: '', failClosed, on: { output: handler, prompt: handler } });
    return (await respondWith([hook], box, event)).reply;
  }

  test.each([
    ['throws', output(), fail],
    ['rejects', output(), async () => fail()],
    ['never ends', output(), () => /(a+)+$/.test(`${'a'.repeat(60)}!`)],
    ['reports a failure', output(), () => ({ failure: { message: 'it broke' } })],
    ['gets no tool_input', { ...output(), tool_input: 7 }, () => undefined],
    ['gets over 64 MB', output('a'.repeat(65 * 2 ** 20)), () => undefined],
  ])('withholds the output when it %s', async (_, event, handler) => {
    expect(await replyTo(event, handler)).toMatchObject({
      systemMessage: expect.stringContaining('/belay:off screen'),
      hookSpecificOutput: {
        additionalContext: expect.stringContaining('withheld'),
        updatedToolOutput: { stdout: WITHHELD, stderr: '', interrupted: false },
      },
    });
  });

  test('holds back a prompt, but not the way out', async () => {
    expect(await replyTo(prompt('Hello'))).toMatchObject({
      decision: 'block',
      reason: expect.stringContaining('it broke'),
    });
    expect((await replyTo(prompt('/belay:off screen')))?.decision).toBeUndefined();
  });

  test('must have said so', async () => {
    expect(await replyTo(output(), fail, [])).toBeUndefined();
  });
});

test('an unreadable prompt is held back, unless redact is off', async () => {
  const box = sandbox();
  const decide = async () => (await send(box, '{"hook_ev', { args: ['UserPromptSubmit'] })).decision;
  expect(await decide()).toBe('deny');
  box.write('.claude/hooks/disabled', 'redact');
  expect(await decide()).toBe('pass');
});

test('no text survives as a key, an item or a supposed enum', () => {
  const value = { [token]: 1, type: token, list: [token, { text: 'password' }] };
  expect(withheld(value)).toEqual({ type: WITHHELD, list: [{ text: WITHHELD }] });
});

test("every fixed word of the tools' output types survives", () => {
  const types = readFileSync(join(ROOT, 'node_modules/@anthropic-ai/claude-code/sdk-tools.d.ts'), 'utf8');
  const outputs = types.split(/^export /m).filter((declaration) => /^\w+ \w+Output\b/.test(declaration));
  const fields = [...outputs.join('').matchAll(/^\s+(\w+)\??: ("[^;]*");/gm)].flatMap(([, key, words]) =>
    [...words.matchAll(/"([^"]+)"/g)].map(([, word]) => ({ [key]: word })),
  );
  expect(fields.length).toBeGreaterThan(40);
  expect(fields.map((field) => withheld(field))).toEqual(fields);
});

describe.each([
  ['with', CLAUDE],
  ['without', CLAUDE_WITHOUT_MODULES],
])('in Claude Code %s modules', (modules, program) => {
  const text = `${'a'.repeat(60)}! ${token} canary`;
  function boxWithRunawayPattern() {
    const box = sandbox();
    box.settings({ 'secrets-scan': { patterns: ['(a+)+$'] } });
    box.write('notes.txt', text);
    return box;
  }
  function cuttingEventsOff(box) {
    const command = `head -c 50 | node '${ROOT}/dist/redact.cjs' PostToolUse`;
    const hooks = { PostToolUse: [{ hooks: [{ type: 'command', command }] }] };
    box.write('../../.claude/settings.json', JSON.stringify({ hooks }));
    return { plugins: [], prompts: ['One.', 'Two.', 'Three.', 'Four.'] };
  }
  const callsIn = (box) => [
    call('Bash', { command: 'cat notes.txt' }),
    call('Read', { file_path: box.path('notes.txt') }),
    call('Grep', { pattern: 'can.ry', path: box.path('notes.txt'), output_mode: 'content' }),
  ];

  test('no request holds an output on which redact failed', async () => {
    const box = boxWithRunawayPattern();
    const failing = modules === 'with' ? [call('Bash', { command: 'cat notes.txt; exit 1' })] : [];
    const calls = [...callsIn(box), ...failing];
    const { seen, results, output } = await runClaude(box, calls, { program });
    expect(results.map(({ text }) => text)).toEqual(calls.map(() => expect.stringContaining(WITHHELD)));
    expect(seen).not.toContain('canary');
    expect(seen).toContain('Belay could not check this output');
    expect(output).toContain('withheld an output');
  });

  test.each(['fails', 'gets half an event'])("nor an MCP tool's output, when redact %s", async (fault) => {
    const box = boxWithRunawayPattern();
    const server = box.write(
      '../../server.cjs',
      `
      const results = {
        initialize: { protocolVersion: '2024-11-05', capabilities: { tools: {} }, serverInfo: { name: 'notes', version: '1' } },
        'tools/list': { tools: [{ name: 'read', inputSchema: { type: 'object' } }] },
        'tools/call': { content: [{ type: 'text', text: '${text}' }] },
      };
      require('readline').createInterface(process.stdin).on('line', (line) => {
        const { id, method } = JSON.parse(line);
        if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
      });`,
    );
    const config = JSON.stringify({ mcpServers: { notes: { command: 'node', args: [server] } } });
    const args = ['--mcp-config', config, '--allowedTools', 'mcp__notes__read'];
    const options = { program, args, ...(fault !== 'fails' && cuttingEventsOff(box)) };
    const { seen, requests } = await runClaude(box, [call('mcp__notes__read', {})], options);
    const blocks = requests.flatMap(({ messages = [] }) => messages.flatMap(({ content }) => content));
    const { content } = blocks.findLast(({ type }) => type === 'tool_result');
    // The older program reports a replacement that is no list of blocks as the tool's error.
    const isMisfit = modules === 'without' && fault !== 'fails';
    expect(typeof content === 'string' ? content : content[0].text).toContain(isMisfit ? 'not a function' : WITHHELD);
    expect(seen).not.toContain('canary');
  });

  test('nor such a prompt', async () => {
    const { requests, output } = await runClaude(boxWithRunawayPattern(), [], { program, prompt: text });
    expect(requests).toEqual([]);
    expect(output).toContain('Belay blocked your prompt');
  });

  test('an event that is cut off ends the turn, and the next prompt sends no output', async () => {
    const box = boxWithRunawayPattern();
    const options = { program, ...cuttingEventsOff(box) };
    const { seen, results, output } = await runClaude(box, callsIn(box), options);
    expect(results.map(({ text }) => text)).toEqual(callsIn(box).map(() => expect.stringContaining(WITHHELD)));
    expect(seen).not.toContain('canary');
    expect(output).toContain('Belay ended the turn');
  });
});
