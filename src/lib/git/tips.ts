import { unique } from '../values.ts';
import type { At, Commit } from './actions.ts';
import type { Repository } from './repository.ts';

/** What a ref would reach. */
export interface Tip {
  /** Commits on disk: ids, or their ancestors as `ID~2`. */
  revisions: string[];
  /** Commits that the command line would make on top of them, oldest first. */
  planned: At<Commit>[];
}

export const EMPTY_TIP: Tip = { revisions: [], planned: [] };

export function joined(tips: readonly Tip[]): Tip {
  return {
    revisions: unique(tips.flatMap((tip) => tip.revisions)),
    planned: unique(tips.flatMap((tip) => tip.planned)),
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
  return [...reached.revisions, ...held.revisions.map((revision) => `^${revision}`)].join('\n');
}

/** How many commits one tip reaches and another does not. */
export function countBeyond(repo: Repository, reached: Tip, held: Tip): number {
  const planned = reached.planned.filter((commit) => !held.planned.includes(commit)).length;
  if (reached.revisions.every((revision) => held.revisions.includes(revision))) return planned;
  const count = repo.require(['rev-list', '--count', '--ignore-missing', '--stdin'], { input: rangeOf(reached, held) });
  return planned + Number(count);
}
