import { join, relative, resolve } from 'node:path';
import { statOf } from '../files.ts';
import { checkoutOf } from '../git/checkout.ts';
import { unique } from '../values.ts';
import { type UserFolders, userFolders } from './user-folders.ts';

/** Where an event happens. Read the environment from here, never from `process.env`. */
export interface Place extends UserFolders {
  /** Follows `cd` and worktrees. */
  cwd: string;
  /** Where the agent was started. */
  project: string;
  /** The project's folder in its main working tree: the same for all its worktrees. */
  mainProject: string;
  /** The folders whose `.claude/` belongs to the project, nearest first. */
  roots: string[];
  /** Other folders that the user has given the agent to work in. Their `.claude/` does not count. */
  listAdded?: (place: Place) => string[];
  env: NodeJS.ProcessEnv;
}

/** `startedIn` is the session's first folder, where the agent tells it. */
export function placeOf(
  cwd: string,
  env: NodeJS.ProcessEnv,
  startedIn?: string,
  listAdded?: Place['listAdded'],
): Place {
  const started = startedIn && resolve(startedIn);
  const checkout = checkoutOf(started || cwd);
  const project = started || checkout?.root || cwd;
  const mainProject = checkout ? join(checkout.mainRoot, relative(checkout.root, project)) : project;
  const roots = unique(checkout ? [project, checkout.root, mainProject, checkout.mainRoot] : [project]);
  return { cwd, project, mainProject, roots, listAdded, env, ...userFolders(env) };
}

/** The `.claude` folders that count here: the user's, then the project's. */
export function claudeFolders({ configDir, roots }: Place): string[] {
  return unique([configDir, ...roots.map((root) => join(root, '.claude'))]);
}

/** The project's `.claude/<name>` that is in force: the nearest hides the others. */
export function nearestClaudeFile({ roots }: Place, name: string): string | undefined {
  return roots.map((root) => join(root, '.claude', name)).find((file) => statOf(file));
}
