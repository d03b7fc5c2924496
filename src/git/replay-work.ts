import { isInside } from '../support/files.ts';
import { unique } from '../support/values.ts';
import type { Site, Step } from './effects.ts';
import { pathIn } from './pathspec.ts';
import { codesOfUnlisted, REACHES, type Reach, statusOf } from './status.ts';
import { Work } from './work.ts';

function replay({ repo }: Site, steps: Step[], reach: Reach, under?: string[]): Work | undefined {
  const needed = new Set([reach, ...steps.map((step) => step.kind === 'stage' && step.takes)]);
  const entries = statusOf(repo, REACHES.findLast((wider) => needed.has(wider)) ?? reach, under);
  if (!entries) return undefined;
  const listed = new Set(entries.map(({ path }) => path));
  const written = steps.flatMap((step) => ('site' in step ? [] : pathIn(repo.root, step.path)));
  const unlisted = codesOfUnlisted(
    repo,
    unique(written).filter((path) => !listed.has(path)),
  );
  const work = new Work(repo, [...entries, ...unlisted]);
  for (const step of steps) work.apply(step);
  return work;
}

function stepsIn({ repo, earlier }: Site): Step[] {
  return earlier().filter((step) =>
    'site' in step ? step.site.repo.root === repo.root : isInside(step.path, repo.root),
  );
}

/**
 * Where the work that is on disk now would be, after the line's earlier git commands. `reach` is how far the caller
 * needs to see, and `under` narrows the look to some paths. Undefined where git cannot tell.
 */
export function workAt(site: Site, reach: Reach, under?: string[]): Work | undefined {
  return replay(
    site,
    stepsIn(site).filter((step) => 'site' in step),
    reach,
    under,
  );
}

/** The same, with the files that the line itself writes and removes. */
export function workWithWritesAt(site: Site): Work | undefined {
  return replay(site, stepsIn(site), 'tracked');
}
