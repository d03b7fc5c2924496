import { join } from 'node:path';
import { isInside, statOf } from '../../lib/files.ts';
import { unique } from '../../lib/values.ts';
import type { Check } from '../run-check.ts';

export interface GateSettings {
  command: string | undefined;
  /** Each package's command, by its folder. */
  packages: Record<string, string> | undefined;
  timeoutSeconds: number;
}

/** Stands for the files that are in none of the packages. */
export const ELSEWHERE = '';

/** The innermost packages that hold some files. `top` is the project's folder, as a real path like theirs. */
export function packagesOf(files: readonly string[], top: string, { packages = {} }: GateSettings): string[] {
  const folders = Object.keys(packages).sort((one, other) => other.length - one.length);
  return unique(files.map((file) => folders.find((folder) => isInside(file, join(top, folder))) ?? ELSEWHERE));
}

/** What must pass after a change to these packages. A change elsewhere may break any, unless `command` is there for it. */
export function checksFor(changed: readonly string[], top: string, settings: GateSettings): Check[] {
  const { command, packages = {}, timeoutSeconds } = settings;
  const isShared = changed.includes(ELSEWHERE);
  const own = Object.entries(packages)
    .filter(([folder]) => changed.includes(folder) || (isShared && !command))
    .map(([folder, line]) => ({ command: line, cwd: join(top, folder), timeoutSeconds }))
    // A package that has been removed has nothing left to test.
    .filter(({ cwd }) => statOf(cwd));
  return isShared && command ? [...own, { command, cwd: top, timeoutSeconds }] : own;
}
