import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGitAsync, itemsOf } from '../../lib/git/query.ts';
import { isToolName } from '../../lib/paths/tool-names.ts';
import { unique } from '../../lib/values.ts';

export interface Fingerprint {
  /** The committed tree of each repository. */
  trees: Record<string, string>;
  /** The size and time of each file that differs from it. */
  stamps: Record<string, string>;
}

const MOST_FILES = 20_000;
/** Without git there are no ignore rules, so this stands in for them. */
const isNotSource = (name: string): boolean => isToolName(name) || ['venv', 'target', '.claude'].includes(name);

function stampOf(path: string): string {
  const stats = statOf(path) && lstatSync(path);
  return [stats?.size, stats?.mtimeMs, stats?.mode].join(' ');
}

/** Submodules are entered. */
async function addByGit(root: string, env: NodeJS.ProcessEnv, found: Fingerprint): Promise<void> {
  const ask = (...args: string[]): Promise<string | undefined> => askGitAsync({ cwd: root, env }, args, 10);
  const [tree = '', status, folders] = await Promise.all([
    ask('rev-parse', '--verify', '--quiet', 'HEAD^{tree}'),
    ask('status', '--porcelain', '-z', '--untracked-files=all', '--no-renames'),
    ask('ls-tree', '-r', '-d', '-z', 'HEAD'),
  ]);
  if (status === undefined) throw new Error('git gave no status');
  // Git is told not to look into submodules, so it does not list one whose files have changed.
  const submodules = itemsOf(folders).flatMap((entry) => /^160000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? []);
  found.trees[root] = tree.trim();
  for (const name of new Set([...itemsOf(status).map((entry) => entry.slice('XY '.length)), ...submodules])) {
    const path = join(root, name);
    const isRepository = statOf(join(path, '.git')) && lstatSync(path).isDirectory();
    if (isRepository) await addByGit(path, env, found);
    else found.stamps[path] = stampOf(path);
  }
}

const filesByWalk = (root: string): string[] =>
  filesUnder(root, (entry) => entry.isDirectory() && isNotSource(entry.name), MOST_FILES);

/** A value that changes when any of the project's files does, by whatever means. Undefined when that cannot be told. */
export async function fingerprintOf(folder: string, env: NodeJS.ProcessEnv): Promise<Fingerprint | undefined> {
  const root = checkoutOf(folder)?.root;
  const found: Fingerprint = { trees: {}, stamps: {} };
  try {
    if (root) await addByGit(root, env, found);
    else for (const path of filesByWalk(folder)) found.stamps[path] = stampOf(path);
    return found;
  } catch {
    return undefined;
  }
}

/** The files that differ between two fingerprints. Undefined when that cannot be told, as after a move to a worktree. */
export async function changedFiles(
  old: Fingerprint,
  now: Fingerprint,
  env: NodeJS.ProcessEnv,
): Promise<string[] | undefined> {
  const paths = Object.keys({ ...old.stamps, ...now.stamps });
  // A file that was only committed has left git's list, and is as it was.
  const changed = paths.filter((path) => old.stamps[path] !== (now.stamps[path] ?? stampOf(path)));
  for (const [root, tree] of Object.entries(now.trees)) {
    const before = old.trees[root];
    if (before === tree) continue;
    if (!before) return undefined;
    const names = await askGitAsync(
      { cwd: root, env },
      ['diff-tree', '-r', '-z', '--name-only', before, tree],
      10,
    ).catch(() => undefined);
    if (names === undefined) return undefined;
    for (const path of itemsOf(names).map((name) => join(root, name))) if (!(path in old.stamps)) changed.push(path);
  }
  return unique(changed);
}
