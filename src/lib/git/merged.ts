import { PATCH_FLAGS, parsePatch } from './patch.ts';
import type { Repository } from './repository.ts';
import { literalPathspecs } from './status.ts';
import { rangeOf, type Tip } from './tips.ts';

/** How many later commits to the same files are compared. */
const MOST_COMMITS = 200;
const FLAGS = [...PATCH_FLAGS.split(' '), '--no-renames', '--no-ext-diff', '--no-textconv'];

/** A patch without what depends on the commit that it is made against. */
const changeIn = (patch: string): string =>
  patch
    .replace(/^index .*\n(?!Binary)/gm, '')
    .replace(/^@@.*/gm, '@@')
    .trim();

/** Whether a tip's own changes are in another's history under new ids: as one commit, or commit by commit. */
export function isMergedInto(repo: Repository, tip: string, held: Tip): boolean {
  const range = rangeOf({ revisions: [tip], planned: [] }, held);
  const listed = repo.lines(['rev-list', '--boundary', '--ignore-missing', '--stdin'], { input: range });
  const forks = listed.filter((line) => line.startsWith('-')).map((line) => line.slice(1));
  const base = forks.length > 1 ? repo.ask(['merge-base', tip, ...forks])?.trim() : forks[0];
  const whole = base && repo.ask(['diff-tree', '-r', ...FLAGS, base, tip]);
  if (!whole) return false;
  const paths = literalPathspecs(parsePatch(whole, '').map(({ path }) => path.replaceAll('\\', '/')));
  const changesOf = (input: string, ...more: string[]): string[] => {
    const log = [
      'log',
      '--ignore-missing',
      '--no-show-signature',
      '--no-relative',
      '--format=%x00',
      ...FLAGS,
      '--stdin',
      ...more,
    ];
    return (repo.ask(log, { input }) ?? '').split('\0').slice(1).map(changeIn);
  };
  const later = new Set(
    changesOf([...held.revisions, `^${base}`].join('\n'), '--no-merges', `--max-count=${MOST_COMMITS}`, '--', ...paths),
  );
  if (later.has(changeIn(whole))) return true;
  const own = later.size > 0 ? changesOf(range) : [];
  return own.length > 0 && own.every((change) => change !== '' && later.has(change));
}
