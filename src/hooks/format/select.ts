import { realpathSync } from 'node:fs';
import type { Context } from '../../core/context.ts';
import { relativeInside, statOf } from '../../lib/files.ts';
import { matchesGlobs, pathInProject } from '../../lib/paths/globs.ts';
import { addedRootOf } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type Job, jobFor, type OwnCommand } from './job.ts';
import { isFixture } from './scope/index.ts';

export type FormatContext = Context<{
  commands: readonly OwnCommand[];
  exclude: readonly string[];
  restyle: boolean;
  timeoutSeconds: number;
}>;

/** Links are followed first, so that one cannot lead a formatter out of the project. */
export function jobIn(realFile: string, { place, settings }: FormatContext): Job | undefined {
  const real: Place = {
    ...place,
    roots: place.roots.filter((root) => statOf(root)).map((root) => realpathSync(root)),
    mainProject: statOf(place.mainProject) ? realpathSync(place.mainProject) : place.mainProject,
  };
  const added = (root?: string): string | undefined => root && relativeInside(root, realFile);
  const path = pathInProject(realFile, real) ?? added(addedRootOf(realFile, place));
  if (path === undefined || /(^|[\\/])(node_modules|\.git)[\\/]/.test(path)) return undefined;
  const job = matchesGlobs(realFile, settings.exclude, real) ? undefined : jobFor(realFile, settings.commands, real);
  return job?.builtIn && isFixture(path) ? undefined : job;
}

/** Names the notice that a formatter hangs. The limit is part of it, so that a formatter is tried again once the user has raised that. */
export const hangKey = ({ name }: Job, { settings }: FormatContext): string =>
  `${name} hangs for ${settings.timeoutSeconds} s`;
