import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { hooks } from '#generated/hooks';
import { callOf } from '../../src/cli/decision.ts';
import { respond } from '../../src/core/runtime/respond.ts';
import { analyse } from '../../src/hooks/analyse.ts';
import { claudeCode } from '../../src/hosts/claude-code/host.ts';
import { workspace } from '../../src/workspace/index.ts';
import { ROOT } from './sandbox.ts';

let callsMade = 0;

const toolEvent = (name, tool, input) => ({
  hook_event_name: name,
  tool_name: tool,
  tool_input: input,
  tool_use_id: `toolu_${callsMade++}`,
});

export const before = (tool, input) => toolEvent('PreToolUse', tool, input);
export const bash = (command) => before('Bash', { command });
export const after = (tool, input, response = {}) => ({
  ...toolEvent('PostToolUse', tool, input),
  tool_response: response,
});
export const batch = () => ({ hook_event_name: 'PostToolBatch', tool_calls: [] });
export const start = (source = 'startup') => ({ hook_event_name: 'SessionStart', source });
export const prompt = (words) => ({ hook_event_name: 'UserPromptSubmit', prompt: words });
export const stop = (more = {}) => ({
  hook_event_name: 'Stop',
  stop_hook_active: false,
  background_tasks: [],
  ...more,
});

const envOf = (box, env) => ({ ...box.env, CLAUDE_PROJECT_DIR: box.project, CLAUDE_PLUGIN_ROOT: ROOT, ...env });

export function eventText(box, event) {
  if (typeof event === 'string') return event;
  return JSON.stringify({ session_id: 'session-1', ...event, cwd: resolve(box.project, event.cwd ?? '.') });
}

function summary(reply = {}) {
  const specific = reply.hookSpecificOutput ?? {};
  return {
    reply,
    decision: specific.permissionDecision ?? (reply.decision === 'block' ? 'deny' : 'pass'),
    toAgent: specific.permissionDecisionReason ?? specific.additionalContext ?? reply.reason,
    toUser: reply.systemMessage,
  };
}

/** Sends an event, or any text, to a shipped bundle: `belay`, a hook's name, or a path. */
export async function send(box, event, { script = 'belay', env = {}, args = [], nodeArgs = [] } = {}) {
  const file = script.includes('/') ? script : join(ROOT, 'dist', `${script}.cjs`);
  const child = spawn(process.execPath, [...nodeArgs, file, ...args], { cwd: box.home, env: envOf(box, env) });
  child.stdin.on('error', () => {}).end(eventText(box, event));
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(`${script} exited with ${code}: ${stderr}`);
  return { ...summary(stdout ? JSON.parse(stdout) : undefined), stdout, stderr };
}

/** Puts an event before some hooks, in this process. */
export function respondWith(chosen, box, event, env = box.env, host = claudeCode) {
  return respond(
    { hooks: chosen, hosts: [host], workspace, analyse },
    { read: () => eventText(box, event), env, transport: 'script' },
  );
}

/** The same without a process, for tests that judge hundreds of calls. `only` names the hooks to run. */
export async function sendInProcess(box, event, { only, env = {}, host = claudeCode } = {}) {
  const chosen = hooks.filter((hook) => only?.includes(hook.name) ?? true);
  const { reply } = await respondWith(chosen, box, event, envOf(box, env), host);
  return summary(reply);
}

/** Writes a file as the agent's Write tool would, and ends the batch. Returns the reply to that. */
export async function save(box, file, content, options) {
  await send(box, after('Write', { file_path: box.write(file, content), content }), options);
  return send(box, batch(), options);
}

export const effectsOfTool = (tool, input, place) => callOf(tool, input, place).effects();
