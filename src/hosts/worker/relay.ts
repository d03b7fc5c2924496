import { spawn } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join, resolve } from 'node:path';
import type { Response, Runtime } from '../../core/runtime/respond.ts';
import { EVENT_MEGABYTES } from '../../core/runtime/stdio.ts';
import { now } from '../../lib/clock.ts';
import { textIfReadable } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { asOrphan } from '../../lib/process/orphan.ts';
import { orUndefined } from '../../lib/values.ts';
import { lineReader } from '../claude-code/frames.ts';
import { exportedVariables } from './exported-variables.ts';
import { openPipes, type Slot, Slots, systemEnv } from './slots.ts';
import { pluginFolder, type Worker } from './worker.ts';

// The worker's end of hooks/relay.sh.

const DETAILS = /^(.*)\n([^\0]*)\0/;

function close(slot: Slot, response: Response | undefined): void {
  const lines = [response?.reply ?? []].flat().map((line) => `${JSON.stringify(line)}\n`);
  slot.close(lines.length > 0 ? 'text' : response ? 'pass' : 'skip', lines.join(''));
}

/** Gives the process what a script would have had from its hook. Undefined where only a script can have that. */
function adopt({ details, event }: Slot): { wiredTo: string; env: NodeJS.ProcessEnv } | undefined {
  const [head = '', wiredTo = '', cwd = ''] = DETAILS.exec(details) ?? [];
  const env = exportedVariables(details.slice(head.length));
  const isOwn = resolve(env.CLAUDE_PLUGIN_ROOT ?? '/') === pluginFolder();
  if (!isOwn || event.length >= EVENT_MEGABYTES * MEGABYTE) return undefined;
  return orUndefined(() => {
    // One Codex process can serve sessions in several folders, and tells them apart by where it runs their hooks.
    process.chdir(cwd);
    return { wiredTo, env };
  });
}

/** From here on, the worker and its folder go together, and neither outlives the agent. */
function supervise(folder: string, agentPid: number): void {
  const pidFile = join(folder, 'worker');
  writeFileSync(pidFile, `${process.pid}\n`, { flag: 'wx' });
  const args = [join(pluginFolder(), 'hooks/supervise.sh'), folder, String(agentPid), String(process.pid)];
  spawn(...asOrphan('/bin/sh', args), { cwd: '/', env: systemEnv(), detached: true, stdio: 'ignore' });
  process.on('exit', () => {
    if (Number(textIfReadable(pidFile)) === process.pid) rmSync(folder, { recursive: true, force: true });
  });
}

/** Gives the worker the events that command hooks leave in `folder`. `onEvent` is told of each. */
export async function serveRelay(
  worker: Worker,
  runtime: Runtime,
  { folder, agentPid, onEvent }: { folder: string; agentPid: number; onEvent?(): void },
): Promise<void> {
  supervise(folder, agentPid);
  const slots = new Slots(folder);
  const [[wake]] = await Promise.all([openPipes([join(folder, 'wake')]), slots.fill()]);

  function take(name: string): void {
    const slot = slots.take(name);
    if (!slot) return;
    onEvent?.();
    const request = adopt(slot);
    const heartbeat = (): void => {
      // The agent has ended the hook, as when the user interrupts a stop gate. Exiting ends the commands that run for it.
      if (!slot.keepWaiting()) process.exit(0);
      writeFileSync(join(folder, 'heartbeat'), `${now()}\n`);
    };
    const reply = (response?: Response): void => {
      close(slot, response);
      void slots.fill();
    };
    const event = new TextDecoder().decode(slot.event);
    if (!request) reply();
    else void worker.answer({ ...request, runtime, event, transport: 'relay', begin: slot.begin, heartbeat, reply });
  }

  new Socket({ fd: wake, readable: true, writable: false }).setEncoding('latin1').on('data', lineReader(take));
}
