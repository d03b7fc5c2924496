import type { At, Commit } from './effects.ts';
import { isKnown } from './names.ts';
import type { Repository } from './repository.ts';

/** What a ref would reach. */
export interface Tip {
  /** Revisions that exist on disk. */
  revisions: string[];
  /** Commits that the command line would make on top of them, oldest first. */
  planned: At<Commit>[];
}

export const NOTHING: Tip = { revisions: [], planned: [] };

export function joined(tips: readonly Tip[]): Tip {
  return {
    revisions: [...new Set(tips.flatMap((tip) => tip.revisions))],
    planned: [...new Set(tips.flatMap((tip) => tip.planned))],
  };
}

/** The tip so many commits back. */
export function ancestorOf({ revisions, planned }: Tip, generations: number): Tip {
  const beyond = generations - planned.length;
  if (beyond <= 0) return { revisions, planned: planned.slice(0, -beyond) };
  return { revisions: revisions.slice(0, 1).map((revision) => `${revision}~${beyond}`), planned: [] };
}

/** The input of `--stdin` that selects what one tip reaches and another does not. */
export function rangeOf(reached: Tip, held: Tip): string {
  const usable = (tip: Tip): string[] =>
    tip.revisions.filter((revision) => isKnown(revision) && /^[^-\s]\S*$/.test(revision));
  return [...usable(reached), ...usable(held).map((revision) => `^${revision}`)].map((line) => `${line}\n`).join('');
}

/** How many commits one tip reaches and another does not. */
export function countBeyond(repo: Repository, reached: Tip, held: Tip): number {
  const planned = reached.planned.filter((commit) => !held.planned.includes(commit)).length;
  if (reached.revisions.every((revision) => held.revisions.includes(revision))) return planned;
  const count = repo.demand(['rev-list', '--count', '--ignore-missing', '--stdin'], { input: rangeOf(reached, held) });
  return planned + Number(count);
}
