import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { run } from '../../lib/process/run.ts';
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
  const ask = async (...words: string[]): Promise<string | undefined> => {
    const args = ['--no-optional-locks', '-c', 'core.fsmonitor=false', ...words];
    const result = await run({ program: 'git', args }, { cwd: root, env, timeoutMs: 10_000, megabytes: 16 });
    return result.status === 'passed' && !result.isCut ? result.stdout.toString() : undefined;
  };
  const [tree = 'no commit', status] = await Promise.all([
    ask('rev-parse', '--verify', '--quiet', 'HEAD^{tree}'),
    ask('status', '--porcelain', '-z', '--untracked-files=all', '--no-renames'),
  ]);
  if (status === undefined) throw new Error('git gave no status');
  const stamps: string[] = [];
  for (const entry of status.split('\0').filter(Boolean)) {
    const path = join(root, entry.slice('XY '.length));
    const isRepository = statOf(join(path, '.git')) && lstatSync(path).isDirectory();
    stamps.push(isRepository ? (await stampsByGit(path, env)).join() : stampOf(path));
  }
  // Staging a file moves it in git's list, and changes nothing.
  return [tree, ...stamps.sort()];
}

function stampsByWalk(root: string): string[] {
  const stamps: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!entry.isDirectory()) stamps.push(stampOf(join(folder, entry.name)));
      else if (!NOT_SOURCE.includes(entry.name)) folders.push(join(folder, entry.name));
    }
    if (stamps.length + folders.length > MOST_FILES) throw new Error('there are too many files');
  }
  return stamps;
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
