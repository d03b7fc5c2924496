import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGitAsync, itemsOf } from '../../lib/git/query.ts';
import { digest } from '../../lib/text.ts';

const MOST_FILES = 20_000;
/** Without git there are no ignore rules, so these stand in for them. */
const NOT_SOURCE = ['node_modules', '.venv', 'venv', '__pycache__', 'target', '.claude'];

function stampOf(path: string): string {
  const stats = statOf(path) && lstatSync(path);
  return [path, stats?.size, stats?.mtimeMs, stats?.mode].join(' ');
}

/** The commit, and the size and time of each file that differs from it. Submodules are entered. */
async function stampsByGit(root: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  const ask = (...args: string[]): Promise<string | undefined> => askGitAsync({ cwd: root, env }, args, 10);
  const [tree = 'no commit', status, folders] = await Promise.all([
    ask('rev-parse', '--verify', '--quiet', 'HEAD^{tree}'),
    ask('status', '--porcelain', '-z', '--untracked-files=all', '--no-renames'),
    ask('ls-tree', '-r', '-d', '-z', 'HEAD'),
  ]);
  if (status === undefined) throw new Error('git gave no status');
  // Git is told not to look into submodules, so it does not list one whose files have changed.
  const submodules = itemsOf(folders).flatMap((entry) => /^160000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? []);
  const stamps: string[] = [];
  for (const name of new Set([...itemsOf(status).map((entry) => entry.slice('XY '.length)), ...submodules])) {
    const path = join(root, name);
    const isRepository = statOf(join(path, '.git')) && lstatSync(path).isDirectory();
    stamps.push(isRepository ? (await stampsByGit(path, env)).join() : stampOf(path));
  }
  // Staging a file moves it in git's list, and changes nothing.
  return [tree, ...stamps.sort()];
}

function stampsByWalk(root: string): string[] {
  return filesUnder(root, (entry) => entry.isDirectory() && NOT_SOURCE.includes(entry.name), MOST_FILES).map(stampOf);
}

/** A value that changes when any of the project's files does, by whatever means. Undefined when that cannot be told. */
export async function fingerprintOf(folder: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const root = checkoutOf(folder)?.root;
  try {
    return digest((root ? await stampsByGit(root, env) : stampsByWalk(folder)).join('\0'));
  } catch {
    return undefined;
  }
}
