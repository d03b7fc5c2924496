import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Hook } from '../core/hook.ts';
import { RUNTIME_FILE } from '../core/settings/own-hooks.ts';
import { namesIn } from '../lib/files.ts';
import { claudeFolders, type Place } from '../lib/paths/place.ts';
import { isFields, unique } from '../lib/values.ts';

const LOAD_SECONDS = 5;

/** The project's come before the user's. */
export function hooksFolders(place: Place): string[] {
  const folders = claudeFolders(place).map((folder) => join(folder, 'hooks'));
  return [...folders.slice(1), ...folders.slice(0, 1)];
}

export function ownHookNames(place: Place): string[] {
  const folders = hooksFolders(place).map(namesIn);
  const files = folders.filter((names) => names.includes(RUNTIME_FILE)).flat();
  return unique(files.flatMap((file) => /^([a-z0-9_-]+)\.mjs$/.exec(file)?.[1] ?? []));
}

/** Runs the file's code, and returns the hook that it exports. */
export async function importHook(folder: string, name: string): Promise<Hook> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, LOAD_SECONDS * 1000, new Error(`${name}.mjs took over ${LOAD_SECONDS} s to load`));
  });
  const loading = import(pathToFileURL(join(folder, `${name}.mjs`)).href);
  const { default: hook } = await Promise.race([loading, overdue]).finally(() => clearTimeout(timer));
  if (!isFields(hook) || !(hook.rules ? Array.isArray(hook.rules) : hook.on))
    throw new Error(`${name}.mjs must have "export default { ... }" with a list of "rules", or "on"`);
  return { summary: '', ...hook, name };
}
