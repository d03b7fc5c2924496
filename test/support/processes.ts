import { spawnSync } from 'node:child_process';

/** A zombie has ended too: in a container there may be nobody to collect it. */
export function isRunning(pid) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid).trim()], { encoding: 'utf8' }).stdout.trim();
  return state !== '' && !state.startsWith('Z');
}

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { timeout: 30_000 };
