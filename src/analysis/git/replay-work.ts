import { isInside } from '../../lib/files.ts';
import type { Site, Stage, Step } from '../../lib/git/actions.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import type { Repository } from '../../lib/git/repository.ts';
import {
  STAGE_SCOPES,
  type StageScope,
  type StatusEntry,
  stagedIn,
  statusOf,
  statusOfUnlisted,
} from '../../lib/git/status.ts';
import { unique } from '../../lib/values.ts';
import { Work } from './work.ts';

function stepsIn({ repo, earlier }: Site): Step[] {
  return earlier().filter((step) =>
    'site' in step ? step.site.repo.root === repo.root : isInside(step.path, repo.root),
  );
}

const stagesAmong = (steps: Step[]): Stage[] => steps.filter((step) => step.kind === 'stage');

/** How far the status must see for a caller and for the steps before it. */
function widest(scope: StageScope, steps: Step[]): StageScope {
  const needed = [scope, ...stagesAmong(steps).map(({ takes }) => takes)];
  return STAGE_SCOPES.findLast((wider) => needed.includes(wider)) ?? scope;
}

function replay(repo: Repository, entries: StatusEntry[], steps: Step[]): Work {
  const work = new Work(repo, entries);
  for (const step of steps) work.apply(step);
  return work;
}

/**
 * Where the work that is on disk now would be, after the command's earlier git commands. `scope` is how far the caller
 * needs to see, and `under` narrows the look to some paths. Undefined where git cannot tell.
 */
export function workAt(site: Site, scope: StageScope, under?: string[]): Work | undefined {
  const steps = stepsIn(site).filter((step) => 'site' in step);
  const entries = statusOf(site.repo, widest(scope, steps), under);
  return entries && replay(site.repo, entries, steps);
}

/** The index, and as much of the working tree as the command stages: to look at every file takes the most time. */
function entriesToCommit(repo: Repository, steps: Step[]): StatusEntry[] | undefined {
  const within = unique(stagesAmong(steps).flatMap((stage) => stage.within));
  const status = (under: string[]): StatusEntry[] | undefined => statusOf(repo, widest('tracked', steps), under);
  const staged = within.includes('') ? undefined : stagedIn(repo);
  if (!staged) return status([]);
  const named = (within.length > 0 && status(within)) || [];
  const listed = new Set(named.map(({ path }) => path));
  return [...staged.filter(({ path }) => !listed.has(path)), ...named];
}

/** The work that a commit would find, with the files that the command itself writes and removes. */
export function workToCommitAt(site: Site): Work | undefined {
  const { repo } = site;
  const steps = stepsIn(site);
  const entries = entriesToCommit(repo, steps);
  if (!entries) return undefined;
  const listed = new Set(entries.map(({ path }) => path));
  const touched = unique(steps.flatMap((step) => ('site' in step ? [] : pathIn(repo.root, step.path))));
  const unlisted = touched.filter((path) => path && !listed.has(path));
  return replay(repo, [...entries, ...statusOfUnlisted(repo, unlisted)], steps);
}
