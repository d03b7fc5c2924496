import { spawn } from 'node:child_process';
import type { Hosts } from '../../core/host.ts';
import type { Runtime } from '../../core/runtime/respond.ts';
import { userFolders } from '../../lib/paths/user-folders.ts';
import { HAND_OVER, WORKER_FLAG, WORKER_NODE_FLAGS } from '../claude-code/frames.ts';
import { claudeCode } from '../claude-code/host.ts';
import { serveModule } from '../claude-code/serve-module.ts';
import { isInSandbox } from '../copilot/sandbox.ts';
import { serveRelay } from './relay.ts';
import { claimRelayFolder } from './relay-folder.ts';
import { Worker } from './worker.ts';

/** An agent that stays open for days need not keep a worker through its long pauses. */
const UNUSED_MS = 60 * 60 * 1000;

/** Runs as the worker: with no arguments for the hooks module, and otherwise for the relay in the given folder. */
export function runWorker(runtime: Runtime, [folder, agentPid]: string[]): void {
  const worker = new Worker();
  if (folder) {
    const unused = setTimeout(() => process.exit(0), UNUSED_MS);
    const onEvent = (): void => void unused.refresh();
    // Where there can be no pipes, this worker stays in the folder, so that every event does not start another.
    serveRelay(worker, runtime, { folder, agentPid: Number(agentPid), onEvent }).catch(() => {});
    return;
  }
  serveModule(worker, { ...runtime, hosts: [claudeCode] });
  // The events that the module cannot answer come by the relay. Without one, they start the script.
  const claude = Number(process.env.CLAUDE_PID);
  const claimed = claude > 0 && claimRelayFolder(userFolders(process.env), claude);
  if (claimed) serveRelay(worker, runtime, { folder: claimed, agentPid: claude }).catch(() => {});
}

/** What `hooks/launch.sh` says of the worker: `wanted` or `failed`. The script's own commands do not inherit it. */
export function takeRelayState(env: NodeJS.ProcessEnv): string | undefined {
  const state = env.BELAY_RELAY;
  delete env.BELAY_RELAY;
  return state;
}

/** The hosts for an event that a worker may have begun on, so that its call is neither logged nor counted twice. */
export function retrying([first, ...rest]: Hosts): Hosts {
  const asRetry = (host: Hosts[0]): Hosts[0] => ({
    ...host,
    receive(...args) {
      const message = host.receive(...args);
      return (
        message && {
          ...message,
          decode: (complete) => message.decode((call) => complete({ ...call, retried: true })),
        }
      );
    },
  });
  return [asRetry(first), ...rest.map(asRetry)];
}

/** Starts a worker for an agent's later events, unless it has one. The script calls this once it has answered. */
export function startWorker(wiredTo: string, env: NodeJS.ProcessEnv): void {
  const agentPid = Number(env.BELAY_AGENT_PID);
  // The hooks module starts its own. In Copilot's sandbox, no process outlives its hook.
  const hasModule = !wiredTo.includes(':') && env[HAND_OVER]?.startsWith(`${env.CLAUDE_PID}:`);
  if (!(agentPid > 1) || process.platform === 'win32' || hasModule) return;
  if (wiredTo.startsWith('copilot:') && isInSandbox()) return;
  const folder = claimRelayFolder(userFolders(env), agentPid);
  if (!folder) return;
  const args = [...WORKER_NODE_FLAGS, process.argv[1] ?? '', WORKER_FLAG, folder, String(agentPid)];
  // As in hooks/launch.sh: each event brings the certificates for the processes that need them.
  const options = { env: { ...env, NODE_EXTRA_CA_CERTS: undefined }, detached: true, stdio: 'ignore' } as const;
  spawn(process.execPath, args, options).on('error', () => {});
}
