import { spawn, spawnSync } from 'node:child_process';
import type { Socket } from 'node:net';
import { orUndefined } from '../values.ts';
import { runningProcesses } from './table.ts';

const IS_WINDOWS = process.platform === 'win32';
/** How long a process has to clean up between SIGTERM and SIGKILL. */
const GRACE_MS = 300;

/** The group may have ended already. */
function signalGroup(group: number, signal: NodeJS.Signals): void {
  orUndefined(() => process.kill(-group, signal));
}

/** The leader's process group, and those that its descendants have started, as test runners and `timeout` do. */
function groupsUnder(leader: number): Set<number> {
  const processes = runningProcesses();
  const groups = new Set([leader]);
  const members = new Set(processes.filter(({ group }) => group === leader));
  for (const { pid, group } of members) {
    groups.add(group);
    for (const child of processes) if (child.parent === pid) members.add(child);
  }
  return groups;
}

/** Ends a running command and everything that it has started. */
export async function endTree(leader: number): Promise<void> {
  if (IS_WINDOWS) {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { windowsHide: true });
    return;
  }
  const groups = groupsUnder(leader);
  for (const group of groups) signalGroup(group, 'SIGTERM');
  await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
  for (const group of groups) signalGroup(group, 'SIGKILL');
}

const asChild = (program: string, args: string[]): [string, string[]] => [program, args];

/**
 * Ties a command's process group to Belay's life. A shell waits on a pipe from Belay, which closes however Belay ends,
 * by SIGKILL too. (On Windows, Node's own job object ends the command.) The returned function ends what is left now.
 */
export function killOnExit(leader: number, launch = asChild): () => void {
  if (IS_WINDOWS) return () => {};
  const script = 'read _ <&4 || kill -s KILL -- "-$0"';
  const watcher = spawn(...launch('/bin/sh', ['-c', script, String(leader)]), {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ignore', 'pipe'],
  });
  watcher.on('error', () => {}).unref();
  const pipe = (watcher.stdio?.[4] as Socket | undefined)?.on('error', () => {}).unref();
  return () => {
    signalGroup(leader, 'SIGKILL');
    pipe?.end('\n');
  };
}
