import { sep } from 'node:path';
import { minimatch } from 'minimatch';
import { relativeInside } from '../../../lib/files.ts';

/** The files that one of the project's scripts or commit hooks gives to a formatter. */
export interface Selection {
  includes(file: string): boolean;
  /** It comes from a task with another purpose, such as generating code, so it does not rule out other files. */
  isIncidental?: boolean;
}

export const EVERY_FILE: Selection = { includes: () => true };

/** Selects among the files under `folder` by their relative paths, which have forward slashes. */
export function selectionIn(folder: string, test: (path: string) => boolean): Selection {
  return {
    includes(file) {
      const path = relativeInside(folder, file)?.replaceAll(sep, '/');
      return path !== undefined && test(path);
    },
  };
}

/** As in commit hooks' configs, where a glob with no slash matches a name at any depth. */
export const matchesHookGlob = (path: string, glob: string): boolean =>
  minimatch(path, glob.replace(/^\.\//, ''), {
    dot: true,
    matchBase: !glob.includes('/'),
    nonegate: glob.startsWith('!('),
  });
