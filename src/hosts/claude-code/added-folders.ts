import { join } from 'node:path';
import { textIfReadable } from '../../lib/files.ts';
import { toolPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { orUndefined } from '../../lib/values.ts';
import { ADDED_FOLDERS } from './frames.ts';

function fromSettings({ configDir, project }: Place): unknown[] {
  const inProject = ['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name));
  return [join(configDir, 'settings.json'), ...inProject].flatMap(
    (file) => orUndefined(() => JSON.parse(textIfReadable(file) ?? '{}').permissions?.additionalDirectories) ?? [],
  );
}

/** `--add-dir` takes every word up to the next option. Only Linux shows another process's words one by one. */
function fromCommandLine({ env }: Place): string[] {
  const words = (env.CLAUDE_PID && textIfReadable(`/proc/${env.CLAUDE_PID}/cmdline`)) || '';
  const lists = words.matchAll(/\0--add-dir(?:=([^\0]+)|((?:\0[^\0-][^\0]*)+))/g);
  return [...lists].flatMap(([, one, many = '']) => one ?? many.slice(1).split('\0'));
}

/** The hooks module knows them all. Without it, what `/add-dir` adds for one session cannot be seen. */
export function addedFolders(place: Place): string[] {
  const prefix = `${place.env.CLAUDE_PID}:`;
  const shared = place.env[ADDED_FOLDERS];
  const folders: unknown[] = shared?.startsWith(prefix)
    ? JSON.parse(shared.slice(prefix.length))
    : [...fromSettings(place), ...fromCommandLine(place)];
  const atStart = { ...place, cwd: place.project };
  return folders.flatMap((folder) => (typeof folder === 'string' ? toolPath(folder, atStart) : []));
}
