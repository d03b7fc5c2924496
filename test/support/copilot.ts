import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { inject } from 'vitest';
import { ROOT } from './sandbox.ts';

// The real program runs every call that no hook stops, so a scripted call must be harmless if it gets through.

export const COPILOT = join(ROOT, 'node_modules/.bin/copilot');

/** Copilot's own offline mode, with a scratch home, a dummy key and an API on loopback. */
export const copilotEnv = (box, apiUrl = 'http://127.0.0.1:9') => ({
  ...box.env,
  SHELL: '/bin/bash',
  // It unpacks itself there, which takes seconds.
  COPILOT_CACHE_HOME: box.env.COPILOT_CACHE_HOME ?? join(inject('scratch'), 'copilot-cache'),
  COPILOT_OFFLINE: 'true',
  COPILOT_AUTO_UPDATE: 'false',
  COPILOT_PROVIDER_BASE_URL: `${apiUrl}/v1`,
  COPILOT_PROVIDER_API_KEY: 'not-a-key',
});

/** Runs a command such as `plugin install`, and returns what it printed. */
export async function copilotCommand(box, args, env = {}) {
  const options = { cwd: box.project, env: { ...copilotEnv(box), ...env }, timeout: 100_000 };
  const running = promisify(execFile)(COPILOT, args, options);
  running.child.stdin.end();
  return (await running).stdout;
}

export const bash = (command) => ({ name: 'bash', input: { command, description: 'A step' } });

/** A string as `input` is a free-form call. */
const toolCallOf = ({ name, input }, id) =>
  typeof input === 'string'
    ? { index: 0, id, type: 'custom', custom: { name, input } }
    : { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(input) } };

function completionOf(turn, body, count) {
  const isText = typeof turn === 'string';
  const said = isText ? { content: turn } : { tool_calls: [toolCallOf(turn, `call_${count}`)] };
  const choice = { index: 0, finish_reason: isText ? 'stop' : 'tool_calls' };
  choice[body.stream ? 'delta' : 'message'] = { role: 'assistant', ...said };
  return JSON.stringify({
    id: `chat_${count}`,
    object: 'chat.completion.chunk',
    created: 1,
    model: body.model,
    choices: [choice],
  });
}

/** A Chat Completions API that answers each request with the next of `turns`: a call, a text that ends the turn, or a function that gives one. */
export async function chatApi(turns) {
  const requests = [];
  const server = createServer(async (request, response) => {
    if (!request.url.endsWith('/chat/completions')) return response.writeHead(404).end();
    const body = await json(request);
    const next = body.tools?.length && turns[requests.push(body) - 1];
    const turn = (typeof next === 'function' ? await next() : next) || 'Done.';
    const reply = completionOf(turn, body, requests.length);
    response.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' });
    response.end(body.stream ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close: () => server.close() };
}

/** Plays `turns` to the real Copilot CLI, in a folder that it trusts. The model's name decides which tools there are. */
export async function runCopilot(box, turns, options = {}) {
  const { plugins = [ROOT], prompt = 'Go.', model = 'claude-sonnet-4.5', args = [], env = {} } = options;
  const api = await chatApi(turns);
  const flags = ['--model', model, ...plugins.flatMap((path) => ['--plugin-dir', path]), ...args, '--prompt', prompt];
  const variables = { ...copilotEnv(box, api.url), COPILOT_ALLOW_ALL: 'true', ...env };
  // It reports a prompt that was blocked as an error.
  const heldBack = (error) =>
    /blocked your prompt|prompt was blocked/.test(error.stderr?.replace(/\s+/g, ' '))
      ? error.stderr
      : Promise.reject(error);
  const output = await copilotCommand(box, flags, variables).catch(heldBack).finally(api.close);
  const messages = api.requests.at(-1)?.messages ?? [];
  return {
    requests: api.requests,
    /** All that reached the model, as one text. */
    seen: JSON.stringify(api.requests.map((request) => request.messages)),
    results: messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
    /** What the user is shown, without the breaks at which Copilot wraps it. */
    shown: output.replace(/\s+/g, ' '),
  };
}
