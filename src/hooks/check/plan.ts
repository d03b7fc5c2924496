import { dirname, relative, resolve, sep } from 'node:path';
import { matchesGlobs, pathInProject } from '../../lib/paths/globs.ts';
import { addedRootOf } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { takesFiles } from '../../lib/process/invocation.ts';
import { projectFolderFor } from '../../lib/process/project.ts';
import type { Check } from '../run-check.ts';

/** An entry of `check.commands`. */
export interface CheckEntry {
  command: string;
  glob?: string | readonly string[];
  cwd?: string;
  timeoutSeconds?: number;
}

export interface CheckSettings {
  commands: readonly CheckEntry[];
  timeoutSeconds: number;
}

/** A command, and the changed files that call for it. */
export interface Planned extends Check {
  changed: string[];
}

/** Well within what a command line can hold: 8,191 characters for cmd.exe, and at least 256 KB elsewhere. */
const ARGUMENT_CHARACTERS = process.platform === 'win32' ? 4000 : 100_000;

export function isFor({ glob }: CheckEntry, file: string, place: Place): boolean {
  const isOurs = (pathInProject(file, place) ?? addedRootOf(file, place)) !== undefined;
  return isOurs && (glob === undefined || matchesGlobs(file, [glob].flat(), place));
}

/** One run for each command and worktree. */
export function planChecks(files: readonly string[], settings: CheckSettings, place: Place): Planned[] {
  return settings.commands.flatMap((entry) => {
    const { command, timeoutSeconds = settings.timeoutSeconds } = entry;
    const byFolder = new Map<string, Planned>();
    for (const file of files.filter((file) => isFor(entry, file, place))) {
      const cwd = resolve(projectFolderFor(dirname(file), place), entry.cwd ?? '.');
      const planned = byFolder.get(cwd) ?? { command, cwd, timeoutSeconds, changed: [] };
      planned.changed.push(file);
      byFolder.set(cwd, planned);
    }
    return [...byFolder.values()];
  });
}

/** A name that starts with `-`, `@` or `!` would be read as something else. */
function argumentFor(file: string, cwd: string): string {
  const path = relative(cwd, file);
  return /^[\w.]/.test(path) ? path : `.${sep}${path}`;
}

/** The changed files as arguments, in as many lists as a command line's length calls for. */
export function argumentLists({ command, changed, cwd }: Planned): string[][] {
  if (!takesFiles(command)) return [[]];
  const lists: string[][] = [];
  let room = 0;
  for (const path of changed.map((file) => argumentFor(file, cwd))) {
    if (path.length > room) {
      lists.push([]);
      room = ARGUMENT_CHARACTERS;
    }
    lists.at(-1)?.push(path);
    room -= path.length + 1;
  }
  return lists;
}
