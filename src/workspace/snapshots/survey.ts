import { join, sep } from 'node:path';
import { statOf } from '../../lib/files.ts';
import type { Checkout } from '../../lib/git/checkout.ts';
import { askGit, type GitFolder, itemsOf } from '../../lib/git/query.ts';
import { entryAt } from '../../lib/paths/links.ts';

/** What `git status` does not tell about the tracked files. Paths are git's, from the top of the working tree. */
export interface Survey {
  /** The permissions that most files have, by git's mode for them. */
  modes: Record<string, number>;
  /** Files that git would not give back as they are, even when it calls them clean. */
  irregular: string[];
  submodules: string[];
  /** Symbolic links. */
  links?: string[];
  trackedCount: number;
}

interface Tracked {
  tag: string;
  mode: string;
  blob: string;
  path: string;
}

export const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';

function trackedIn(git: GitFolder): Tracked[] {
  return itemsOf(askGit(git, ['ls-files', '-z', '--stage', '-v'])).map((item) => {
    const tab = item.indexOf('\t');
    return { tag: item.charAt(0), mode: item.slice(2, 8), blob: item.slice(9, tab - 2), path: item.slice(tab + 1) };
  });
}

function mayConvert(git: GitFolder, { commonDir }: Checkout, tracked: Tracked[], listed: string[]): boolean {
  const config = git.config?.();
  const userFolder = git.env.XDG_CONFIG_HOME || join(git.env.HOME ?? '', '.config');
  return (
    !!(config?.flag('core.autocrlf') || config?.get('core.attributesFile')) ||
    [join(commonDir, 'info/attributes'), join(userFolder, 'git/attributes')].some(statOf) ||
    listed.some((path) => path.endsWith('.gitattributes')) ||
    tracked.some(({ path }) => path.endsWith('.gitattributes'))
  );
}

/** Files that git stores in another form. A change of line ends or encoding shows in the size; a filter's need not. */
function converted(git: GitFolder, files: (Tracked & { size: number })[]): string[] {
  const filtered = new Set(itemsOf(askGit(git, ['ls-files', '-z', '--', ':(exclude,attr:!filter)'])));
  const input = files.map(({ blob }) => `${blob}\n`).join('');
  const sizes = askGit(git, ['cat-file', '--buffer', '--batch-check=%(objectsize)'], { input })?.split('\n') ?? [];
  return files.filter(({ path, size }, at) => filtered.has(path) || Number(sizes[at]) !== size).map(({ path }) => path);
}

function commonestModes(files: { mode: string; permissions: number }[]): Survey['modes'] {
  const counts = new Map<string, Map<number, number>>();
  for (const { mode, permissions } of files) {
    const ofMode = counts.get(mode) ?? new Map<number, number>();
    counts.set(mode, ofMode.set(permissions, (ofMode.get(permissions) ?? 0) + 1));
  }
  const commonest = (ofMode: Map<number, number>): number =>
    [...ofMode].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
  return Object.fromEntries([...counts].map(([mode, ofMode]) => [mode, commonest(ofMode)]));
}

/** Looks at every tracked file, or only at those that may have changed since an `earlier` survey. */
export function surveyOf(
  git: GitFolder,
  checkout: Checkout,
  listed: string[],
  earlier?: { modes: Survey['modes']; changed: Set<string> },
): Survey {
  const tracked = trackedIn(git);
  const [irregular, submodules]: [string[], string[]] = [[], []];
  const files: (Tracked & { size: number; permissions: number })[] = [];
  for (const { tag, mode, blob, path } of tracked) {
    if (mode === SUBMODULE_MODE) submodules.push(path);
    else if (tag !== 'H' || !earlier || earlier.changed.has(path)) {
      const stats = entryAt(checkout.root + sep + path);
      // Git does not look at a file that is marked assume-unchanged or skip-worktree.
      if (stats && tag !== 'H') irregular.push(path);
      else if (stats?.isFile())
        files.push({ tag, mode, blob, path, size: stats.size, permissions: stats.mode & 0o7777 });
    }
  }
  const modes = { ...commonestModes(files), ...earlier?.modes };
  const odd = files.filter(({ mode, permissions }) => mode === LINK_MODE || permissions !== modes[mode]);
  const others = files.length > 0 && mayConvert(git, checkout, tracked, listed) ? converted(git, files) : [];
  return {
    modes,
    irregular: [...irregular, ...odd.map(({ path }) => path), ...others],
    submodules,
    links: tracked.flatMap(({ mode, path }) => (mode === LINK_MODE ? path : [])),
    trackedCount: tracked.length,
  };
}
