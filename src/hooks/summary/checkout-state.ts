import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit, type GitFolder, itemsOf } from '../../lib/git/query.ts';
import { type StatusEntry, statusIn } from '../../lib/git/status.ts';

/** The file that git keeps while each operation is under way. A rebase may have a merge's file too, so it comes first. */
const OPERATIONS = [
  ['rebase-merge', 'rebase'],
  ['rebase-apply/applying', 'git am'],
  ['rebase-apply', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert'],
  ['BISECT_LOG', 'bisect'],
] as const;

/** The operation that is unfinished in a working tree, and when it last moved on. */
export function operationIn(root: string): { name: string; time: number } | undefined {
  const checkout = checkoutOf(root);
  for (const [file, name] of checkout?.root === root ? OPERATIONS : []) {
    const time = statOf(join(checkout?.gitDir ?? '', file))?.mtimeMs;
    if (time) return { name, time };
  }
  return undefined;
}

/** Changed and untracked files, from the top of the working tree. Undefined where git sees no working tree. */
export function uncommittedIn({ cwd, env }: GitFolder): StatusEntry[] | undefined {
  const root = checkoutOf(cwd)?.root;
  const entries = root ? statusIn(root, { cwd: root, env }, 'untracked')?.entries : undefined;
  if (!entries?.some(({ code }) => code === 'D ')) return entries;
  // A file that was renamed counts once, under its new name.
  const renames = askGit({ cwd, env }, [
    'diff-index',
    '--cached',
    '-M',
    '--diff-filter=R',
    '--name-status',
    '-z',
    'HEAD',
  ]);
  const oldNames = new Set(itemsOf(renames).filter((_, index) => index % 3 === 1));
  return entries.filter(({ path }) => !oldNames.has(path));
}

/** One line for each, the latest first. */
export function latestCommits(count: number, folder: GitFolder): string[] {
  const log = askGit(folder, ['log', '--ignore-missing', '--format=%h %s', `--max-count=${count}`, 'HEAD', '--']);
  return log?.split('\n').filter(Boolean) ?? [];
}
