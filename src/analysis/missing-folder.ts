import type { Effect } from '../core/effect.ts';
import { isInside, statOf } from '../lib/files.ts';
import { absolutePath } from '../lib/paths/paths.ts';
import { writeScopeOf } from './write-scope.ts';

/** What these run has effects of its own. */
const FOLLOWED = /^(?:(?:ba|z|da)?sh|cmd|pwsh|powershell|sudo|env)$|\.sh$/;

function mayMake(effect: Effect, folder: string): boolean {
  if (effect.kind === 'write') return isInside(effect.path, folder) || isInside(folder, effect.path);
  if (effect.kind !== 'run') return writeScopeOf([effect]) === 'anywhere';
  const { program, args, cwd } = effect;
  if (cwd === folder || FOLLOWED.test(program)) return false;
  if (program.toLowerCase() !== 'mkdir') return writeScopeOf([effect]) === 'anywhere';
  return args.some(
    ({ known, text }) => !known || !cwd || isInside(absolutePath(text.replaceAll('\\', '/'), cwd), folder),
  );
}

/** Whether a `cd` to the folder is sure to fail: it does not exist, and nothing earlier in the call can have made it. */
export const isMissingFolder = (folder: string | undefined, earlier: readonly Effect[]): boolean =>
  folder !== undefined && !statOf(folder) && !earlier.some((effect) => mayMake(effect, folder));
