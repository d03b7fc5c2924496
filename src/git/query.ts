import { spawnSync } from 'node:child_process';
import { MEGABYTE } from '../support/limits.ts';

export interface GitFolder {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** What a read-only git command prints, or undefined when it exits with an error. Throws when git cannot answer. */
export function askGit(where: GitFolder, args: readonly string[]): string | undefined {
  const result = spawnSync('git', ['--no-pager', '--no-optional-locks', '-c', 'core.fsmonitor=false', ...args], {
    cwd: where.cwd,
    env: where.env,
    encoding: 'utf8',
    timeout: 5000,
    maxBuffer: 64 * MEGABYTE,
  });
  if (result.error) throw result.error;
  return result.status === 0 ? result.stdout : undefined;
}
