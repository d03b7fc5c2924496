import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { run } from '../../src/lib/process/run.ts';
import { publishedRepository, urlOf } from './published.ts';
import { ROOT } from './sandbox.ts';

// The real program runs every call that no hook stops, so a scripted call must be harmless if it gets through.

export const CODEX = join(ROOT, 'node_modules/@openai/codex/bin/codex.js');
const NOWHERE = 'http://127.0.0.1:9';

export const CONFIG = `model_provider = "scripted"
check_for_update_on_startup = false
web_search = "disabled"
chatgpt_base_url = "${NOWHERE}"
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
features = { apps = false, remote_plugin = false, daemon_auto_start = false, api_key_model_discovery = false }

[model_providers.scripted]
name = "scripted"
base_url = "${NOWHERE}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`;

/** Codex fetches a list of plugins at its start, whatever the settings say. */
export const OFFLINE = { GIT_ALLOW_PROTOCOL: 'file', HTTPS_PROXY: NOWHERE };

export const configOf = (box) => join(box.home, '.codex/config.toml');

export async function codexCommand(box, args, env = {}) {
  const child = spawn(process.execPath, [CODEX, ...args], {
    cwd: box.project,
    env: { ...box.env, ...OFFLINE, SHELL: '/bin/bash', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 100_000,
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(`codex ${args.join(' ')} failed: ${stderr}`);
  return stdout + stderr;
}

let repository = '';

/** Installs the plugin from a git URL with Codex's own commands. Returns the folder that Codex runs it from. */
export async function installInCodex(box) {
  repository ||= publishedRepository();
  box.write(configOf(box), CONFIG);
  await codexCommand(box, ['plugin', 'marketplace', 'add', urlOf(repository, box)]);
  // Otherwise Codex does this at its first start, and so changes the files that the user has just trusted.
  await codexCommand(box, ['plugin', 'marketplace', 'upgrade']);
  return /Installed plugin root: (.*)/.exec(await codexCommand(box, ['plugin', 'add', 'belay@belay']))[1];
}

/** Records what Codex records when the user trusts the hooks as they are now. */
export async function trustHooks(box) {
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } },
    { id: 2, method: 'hooks/list', params: { cwds: [box.project] } },
  ];
  const input = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
  const options = { cwd: box.project, env: { ...box.env, ...OFFLINE }, input, openUntil: /"id":2/, timeoutMs: 60_000 };
  const { stdout } = await run({ program: CODEX, args: ['app-server'] }, options);
  for (const { key, currentHash } of JSON.parse(/^\{"id":2.*/m.exec(stdout.toString())[0]).result.data[0].hooks) {
    const [line, files] = currentHash.split('/');
    // Only a plugin's hooks are trusted together with their files.
    const trust = `trusted_hash = "${line}"${files ? `\ntrusted_content_hash = "${files}"` : ''}`;
    appendFileSync(configOf(box), `\n[hooks.state."${key}"]\n${trust}\n`);
  }
}

export const shell = (cmd, rest) => ({
  type: 'function_call',
  name: 'exec_command',
  arguments: JSON.stringify({ cmd, ...rest }),
});
export const patchOf = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
export const patch = (...lines) => ({ type: 'custom_tool_call', name: 'apply_patch', input: patchOf(...lines) });
/** Newer models call tools from JavaScript. */
export const script = (input) => ({ type: 'custom_tool_call', name: 'exec', input });

/** A Responses API on loopback that answers each request with the next of `turns`: a call, a text that ends the turn, or a function that gives one. */
async function scriptedResponses(turns) {
  const requests = [];
  const server = createServer(async (request, response) => {
    if (!request.url.endsWith('/responses')) return response.writeHead(404).end();
    const index = requests.push(await json(request)) - 1;
    const turn = (typeof turns[index] === 'function' ? await turns[index]() : turns[index]) ?? 'Done.';
    const message = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: turn }] };
    const item = typeof turn === 'string' ? message : { ...turn, call_id: `call_${index}` };
    const events = [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `response_${index}` } },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, requests, url: `http://127.0.0.1:${server.address().port}/v1` };
}

/** Plays `turns` to the real Codex. Unless `trusts` is false, a flag stands for the user's review of the hooks. */
export async function runCodex(box, turns, { prompt = 'Go.', model = 'gpt-5.5', trusts = true, env, sandbox } = {}) {
  const { server, requests, url } = await scriptedResponses(turns);
  // Codex's sandbox needs namespaces, which a CI container may not give.
  const args = ['exec', '--model', model, '--sandbox', sandbox ?? 'danger-full-access'];
  args.push('-c', `model_providers.scripted.base_url="${url}"`, ...(trusts ? ['--dangerously-bypass-hook-trust'] : []));
  const output = await codexCommand(box, [...args, prompt], env).finally(() => server.close());
  const items = requests.at(-1)?.input ?? [];
  const results = items
    .filter(({ type }) => type.endsWith('call_output'))
    .map(({ output }) => (typeof output === 'string' ? output : output.map((part) => part.text).join('\n')));
  return { output, requests, results, seen: JSON.stringify(items) };
}
