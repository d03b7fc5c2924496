import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export interface UserFolders {
  home: string;
  /** `~/.claude`, or `CLAUDE_CONFIG_DIR`. */
  configDir: string;
  /** Logs and state. */
  stateDir: string;
}

export function userFolders(env: NodeJS.ProcessEnv): UserFolders {
  const home = (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
  const configDir = resolve(env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
  return { home, configDir, stateDir: join(configDir, 'belay') };
}

export function codeCacheFolder({ stateDir }: UserFolders): string {
  return join(stateDir, 'code-cache');
}
