import { runningProcesses } from '../../src/lib/process/table.ts';

export const isRunning = (pid) => runningProcesses().some((entry) => entry.pid === Number(pid));

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { timeout: 30_000 };
