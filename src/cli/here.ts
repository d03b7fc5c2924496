import { join } from 'node:path';
import { hooks } from '#generated/hooks';
import { readSetup, type Setup } from '../core/runtime/setup.ts';
import { isInside, shownFrom, statOf } from '../lib/files.ts';
import { upwardFrom } from '../lib/folders.ts';
import { type Place, placeOf } from '../lib/paths/place.ts';

/** A file of the package, from its `dist/` folder, where this code runs. */
export function shipped(...path: string[]): string {
  return join(__dirname, ...path);
}

/** Where Claude Code would be started for a folder: the nearest with a `.claude/` or a `.git`. */
export function placeAround(cwd: string): Place {
  const { home } = placeOf(cwd, process.env);
  const project = [...upwardFrom(cwd)].find(
    (folder) => folder !== home && (statOf(join(folder, '.git')) || statOf(join(folder, '.claude'))),
  );
  return placeOf(cwd, { ...process.env, CLAUDE_PROJECT_DIR: project ?? cwd });
}

export function placeHere(): Place {
  return process.env.CLAUDE_PROJECT_DIR ? placeOf(process.cwd(), process.env) : placeAround(process.cwd());
}

export function setupHere(): Setup {
  return readSetup(hooks, placeHere());
}

/** A path as short as it can be told: from the project, or from `~`. */
export function shownPath(path: string, { project, home }: Place): string {
  if (isInside(path, project) && !isInside(home, project)) return shownFrom(project, path);
  return isInside(path, home) ? join('~', shownFrom(home, path)) : path;
}
