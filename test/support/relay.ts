import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { eventText } from './events.ts';
import { eventually } from './listeners.ts';
import { ROOT } from './sandbox.ts';

export function relayFolders(box) {
  const parent = join(box.state, 'relay.v1');
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
}

/** The workers and supervisors that name this sandbox's relay. */
export function relayProcesses(box) {
  const lines = box.sh('ps -A -ww -o pid= -o args=').split('\n');
  // Not by the home folder's own name, since ps may not print all of its letters.
  return lines
    .filter((line) => line.includes(dirname(box.home)) && line.includes('relay.v1'))
    .map((line) => ({ pid: Number.parseInt(line, 10), isWorker: line.includes('--worker') }));
}

/** Waits until the sandbox's worker takes events, and returns its process id. */
export function readyWorker(box, other) {
  return eventually(() => {
    const [folder] = relayFolders(box);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['wake', expect.stringMatching(/\.pipe$/)]));
    const pid = Number(readFileSync(join(folder, 'worker'), 'utf8'));
    expect(pid).not.toBe(other);
    return pid;
  });
}

export const nothingIsLeft = (box) =>
  eventually(() => expect([...relayFolders(box), ...relayProcesses(box)]).toEqual([]));

/** A process that stands for Claude Code, and a way to run the plugin's hook lines for it in a shell. */
export function standInAgent(box, [shell, ...shellArgs], { plugin = ROOT, env = {} } = {}) {
  const agent = spawn('sleep', ['600']);
  onTestFinished(async () => {
    agent.kill();
    await nothingIsLeft(box);
  });
  const { hooks } = JSON.parse(readFileSync(join(ROOT, 'hooks/hooks.json'), 'utf8'));
  const variables = { CLAUDE_PID: String(agent.pid), CLAUDE_PROJECT_DIR: box.project, CLAUDE_PLUGIN_ROOT: plugin };

  function startHook(event, moreEnv) {
    const line = hooks[event.hook_event_name][0].hooks[0].command;
    const options = { cwd: box.project, env: { ...box.env, ...variables, ...env, ...moreEnv } };
    const child = spawn(shell, [...shellArgs, '-c', line], options);
    child.stdin.on('error', () => {}).end(eventText(box, event));
    return child;
  }

  async function hook(event, moreEnv) {
    const child = startHook(event, moreEnv);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    expect([code, stderr]).toEqual([0, '']);
    return stdout;
  }
  return { agent, hook, startHook };
}

/** How each event of a name reached Belay. A slow hook writes an entry at its start too, which is left out. */
export const transports = (box, name = 'PreToolUse') =>
  box
    .journal('telemetry')
    .flatMap(({ event, road, runs }) => (event === name && runs[0]?.result !== 'started' ? road : []));
