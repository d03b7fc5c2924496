import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { scriptedApi } from './scripted-api.ts';

// The real program runs every call that no hook stops, so a scripted call must be harmless if it gets through.

const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');
export const CLAUDE = join(ROOT, 'node_modules/@anthropic-ai/claude-code/bin/claude.exe');
export const CLAUDE_WITHOUT_MODULES = join(ROOT, 'node_modules/claude-code-without-modules/bin/claude.exe');
export const TOOL_FLAGS = [
  '--permission-mode',
  'acceptEdits',
  '--allowedTools',
  'Bash,Read,Write,Edit,Grep,Glob,Skill,Agent',
];

/** The scripted API cannot review calls as the real one does, so auto mode is told to ask a model instead. */
const AUTO_MODE = { flags: ['--permission-mode', 'auto'], env: { CLAUDE_CODE_AUTO_MODE_SERVER: '0' } };

/** A scratch home, a dummy key and an API on loopback: nothing of the caller's own reaches the program. */
export function claudeEnv(box, apiUrl = 'http://127.0.0.1:9') {
  return {
    ...box.env,
    SHELL: '/bin/bash',
    ANTHROPIC_API_KEY: 'not-a-key',
    ANTHROPIC_BASE_URL: apiUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

/** Runs a command such as `plugin install`, and returns what it printed. */
export function claudeCommand(box, args, program = CLAUDE) {
  return execFileSync(program, args, { cwd: box.project, env: claudeEnv(box), encoding: 'utf8', stdio: 'pipe' });
}

export const call = (name, input) => ({ name, input });

/** Sends each of `prompts` once the turn before it has ended. Returns the output, and when each was sent. */
async function converse(child, prompts) {
  const waiting = [...prompts];
  const promptedAt = [];
  const lines = [];
  const sendNext = () => {
    if (waiting.length === 0) return child.stdin.end();
    promptedAt.push(performance.now());
    child.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content: waiting.shift() } })}\n`);
  };
  child.stdin.on('error', () => {});
  sendNext();
  for await (const line of createInterface({ input: child.stdout })) {
    lines.push(line);
    if (line.includes('"type":"result"') && JSON.parse(line).type === 'result') sendNext();
  }
  return { output: lines.join('\n'), promptedAt };
}

/** Plays `turns` (see `scriptedApi`) to the real Claude Code in print mode, after one `prompt` or several `prompts`. */
export async function runClaude(box, turns, options = {}) {
  const { plugins = [ROOT], prompt = 'Go.', prompts, env = {}, args = [], cwd = box.project } = options;
  const api = await scriptedApi(turns, options);
  const input = prompts ? ['--input-format', 'stream-json'] : [prompt];
  const mode = (options.autoMode ?? process.env.BELAY_TEST_AUTO_MODE) ? AUTO_MODE : { flags: TOOL_FLAGS };
  const flags = ['--output-format', 'stream-json', '--verbose', ...mode.flags];
  if (options.hookEvents ?? true) flags.push('--include-hook-events');
  flags.push(...plugins.flatMap((path) => ['--plugin-dir', path]), ...args);
  const startedAt = performance.now();
  const child = spawn(options.program ?? CLAUDE, ['-p', ...input, ...flags], {
    cwd,
    env: { ...claudeEnv(box, api.url), ...mode.env, ...env },
    timeout: options.timeout ?? 100_000,
  });
  const [{ output, promptedAt }, stderr] = await Promise.all([
    converse(child, prompts ?? []),
    text(child.stderr),
    once(child, 'close'),
  ]);
  api.close();
  const blocks = api.requests.flatMap(({ messages = [] }) => messages.flatMap(({ content }) => content));
  const results = new Map(
    blocks.filter(({ type }) => type === 'tool_result').map((block) => [block.tool_use_id, block]),
  );
  return {
    requests: api.requests,
    /** All that reached the model, as one text. */
    seen: JSON.stringify(api.requests.map(({ messages }) => messages)),
    /** Each call's result as the model got it, in order. */
    results: [...results.values()].map(({ content, is_error }) => ({
      text: typeof content === 'string' ? content : JSON.stringify(content),
      isError: is_error === true,
    })),
    /** The program's own stream, which holds what the user would be shown. */
    output,
    stderr,
    startedAt,
    promptedAt,
    timings: api.timings,
  };
}
