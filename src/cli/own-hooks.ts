import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Hook } from '../core/hook.ts';
import { RUNTIME_FILE } from '../core/settings/own-hooks.ts';
import type { Verdict } from '../core/verdict.ts';
import { ownHook } from '../hooks/own/hook.ts';
import { namesIn } from '../lib/files.ts';
import { claudeFolders, type Place } from '../lib/paths/place.ts';
import { messageOf, unique } from '../lib/values.ts';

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

function hintFor(error: unknown, file: string): string {
  // Node does not tell the importer where a syntax error is.
  if (error instanceof SyntaxError) return `. To see the line, run: node ${file}`;
  const message = messageOf(error);
  if (message.includes("package 'belay'")) return '. Remove that import: there is nothing to install';
  return message.includes('in ES module scope') ? '. Use "import" and "export default"' : '';
}

/** Runs the file's code, and returns the hook that it exports. */
export async function importHook(folder: string, name: string): Promise<Hook> {
  // Standard output belongs to the reply.
  console.log = console.info = console.debug = console.error;
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, LOAD_SECONDS * 1000, new Error(`it took over ${LOAD_SECONDS} s`));
  });
  const file = `.claude/hooks/${name}.mjs`;
  try {
    const loaded = await Promise.race([import(pathToFileURL(join(folder, `${name}.mjs`)).href), overdue]);
    return ownHook(name, loaded.default);
  } catch (error) {
    throw new Error(`${file} cannot be loaded: ${messageOf(error)}${hintFor(error, file)}`);
  } finally {
    clearTimeout(timer);
  }
}

/** Takes the place of a hook that could not be loaded, and fails as that kind of hook must. */
export function standIn(name: string, error: unknown, isGuard: boolean): Hook {
  const message = messageOf(error);
  const fail = (): Verdict => ({ failure: { message }, toUser: `Belay: ${message}` });
  if (!isGuard)
    return { name, summary: '', on: { start: fail, prompt: fail, call: fail, stop: fail, attention: fail } };
  const matchCall = (): never => {
    throw new Error(message);
  };
  const examples = { stops: [], passes: [] };
  return { name, summary: '', rules: [{ id: 'broken', action: 'deny', reason: '', instead: '', examples, matchCall }] };
}
