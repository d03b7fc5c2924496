import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { checkoutOf } from '../git/checkout.ts';
import { unique } from '../support/values.ts';

/** Where an event happens. Read the environment from here, never from `process.env`. */
export interface Place {
  /** Follows `cd` and worktrees. */
  cwd: string;
  /** Where Claude Code was started. */
  project: string;
  /** The project's folder in its main working tree: the same for all its worktrees. */
  mainProject: string;
  /** The folders whose `.claude/` belongs to the project, nearest first. */
  roots: string[];
  home: string;
  /** `~/.claude`, or `CLAUDE_CONFIG_DIR`. */
  configDir: string;
  /** Logs and state. */
  stateDir: string;
  env: NodeJS.ProcessEnv;
}

export function placeOf(cwd: string, env: NodeJS.ProcessEnv): Place {
  const home = (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
  const configDir = resolve(env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
  const started = env.CLAUDE_PROJECT_DIR && resolve(env.CLAUDE_PROJECT_DIR);
  const checkout = checkoutOf(started || cwd);
  const project = started || checkout?.root || cwd;
  const mainProject = checkout ? join(checkout.mainRoot, relative(checkout.root, project)) : project;
  const roots = unique(checkout ? [project, checkout.root, mainProject, checkout.mainRoot] : [project]);
  return { cwd, project, mainProject, roots, home, configDir, stateDir: join(configDir, 'belay'), env };
}
