import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { namesIn } from '../files.ts';
import { codeOf, orUndefined } from '../values.ts';

interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
}

/** What `ps` would print for a process. Its name, in brackets before the rest, may hold any character. */
function rowInProc(pid: string): string {
  const stat = orUndefined(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  return stat ? `${pid} ${stat.slice(stat.lastIndexOf(')') + 2)}` : '';
}

/** Many Linux containers have no `ps`, and macOS has no `/proc`. */
function rows(): string[] {
  if (process.platform === 'linux') return namesIn('/proc').flatMap((name) => (Number(name) ? rowInProc(name) : []));
  const columns = ['pid=', 'state=', 'ppid=', 'pgid='].flatMap((column) => ['-o', column]);
  return String(spawnSync('ps', ['-A', ...columns], { timeout: 2000 }).stdout).split('\n');
}

/** The machine's processes, less those that have ended and only wait to be collected. */
export function runningProcesses(): ProcessEntry[] {
  return rows().flatMap((row) => {
    const [pid, state, parent, group] = row.trim().split(/\s+/);
    return !group || state?.startsWith('Z') ? [] : { pid: Number(pid), parent: Number(parent), group: Number(group) };
  });
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
