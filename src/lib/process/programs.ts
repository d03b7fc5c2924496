import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { isExecutable, statOf } from '../files.ts';
import { inMainCheckout } from '../git/checkout.ts';
import type { Place } from '../paths/place.ts';
import { unique } from '../values.ts';
import { foldersAbove } from './project.ts';

const IS_WINDOWS = process.platform === 'win32';
const VIRTUALENV_BIN = IS_WINDOWS ? 'Scripts' : 'bin';

/** Windows spells it `Path`, and a copy of the environment no longer hides the difference. */
const pathKeyOf = (env: NodeJS.ProcessEnv): string =>
  (IS_WINDOWS && Object.keys(env).find((key) => key.toUpperCase() === 'PATH')) || 'PATH';

/** The folders of the project's own tools, nearest first. A fresh worktree borrows those of the main working tree. */
function projectBins(folder: string, place: Place): string[] {
  const above = unique([
    ...foldersAbove(folder, place),
    ...foldersAbove(inMainCheckout(folder), place),
    ...place.roots,
  ]);
  const own = above.flatMap((parent) => [
    join(parent, 'node_modules', '.bin'),
    join(parent, '.venv', VIRTUALENV_BIN),
    join(parent, 'venv', VIRTUALENV_BIN),
  ]);
  const active = place.env.VIRTUAL_ENV;
  if (active) own.push(join(active, VIRTUALENV_BIN));
  return own.filter((bin) => statOf(bin));
}

const userBins = ({ env }: Place): string[] => env[pathKeyOf(env)]?.split(delimiter) ?? [];

/** The first of `names` that is installed for a folder. Never a launcher such as npx, which would download it. */
export function findProgram(names: readonly string[], folder: string, place: Place): string | undefined {
  const bins = [...projectBins(folder, place), ...userBins(place)].filter((bin) => isAbsolute(bin));
  const files = IS_WINDOWS ? names.flatMap((name) => [`${name}.exe`, `${name}.cmd`]) : names;
  return bins.flatMap((bin) => files.map((file) => join(bin, file))).find(isExecutable);
}

/** The environment for a project's command: its own tools come first, as under `npm run`. */
export function toolEnv(folder: string, place: Place, bins: string[] = projectBins(folder, place)): NodeJS.ProcessEnv {
  // Where Belay had to search for Node, a tool that starts with `#!/usr/bin/env node` needs the same one.
  const node = findProgram(['node'], folder, place) ? [] : [dirname(process.execPath)];
  const path = [...bins, ...userBins(place), ...node].join(delimiter);
  return { ...place.env, [pathKeyOf(place.env)]: path, NO_COLOR: '1', FORCE_COLOR: undefined };
}
