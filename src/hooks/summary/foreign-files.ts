import { pathIn } from '../../lib/git/pathspec.ts';
import { lazy } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { foldFully } from '../../lib/paths/spelling.ts';
import { unique } from '../../lib/values.ts';
import { lastWriterOf } from '../../workspace/authors/last-writer.ts';
import { readJournal } from '../../workspace/history/journal.ts';
import type { Step } from '../../workspace/history/step.ts';
import type { Store } from '../../workspace/store/store.ts';
import type { Made } from './commits.ts';

/** Each takes a look at every session's calls. Past it, the journal alone decides. */
const MOST_LOOKUPS = 100;

/** A worktree's files are compared by their names, since the commit does not say in which one it was made. */
function namesWrittenBy(steps: Step[], root: string): string[] {
  const written = steps.flatMap(({ changes, uncertain = [] }) => [...changes, ...uncertain]);
  return written.filter(({ after }) => after.kind !== 'absent').map(({ path }) => foldFully(pathIn(root, path)));
}

/** The new files in a turn's commits that neither its session has written, nor another agent before the turn began. */
export function foreignFiles(
  commits: Made[],
  { session, time }: { session: string; time: number },
  trees: { store: Store; steps: Step[] }[],
): Made['files'] {
  const inTurn = new Set(trees.flatMap(({ store, steps }) => namesWrittenBy(steps, store.root)));
  const isAgents = (step: Step): boolean => !!step.session && (step.session === session || step.time < time);
  const earlier = lazy(
    () => new Set(trees.flatMap(({ store }) => namesWrittenBy(readJournal(store.folder).filter(isAgents), store.root))),
  );
  let lookups = 0;
  return unique(commits.flatMap(({ files }) => files)).filter(({ path, name, isNew }) => {
    if (!isNew || inTurn.has(foldFully(name)) || earlier().has(foldFully(name))) return false;
    const [place, changedAt] = [trees[0]?.store.place, entryAt(path)?.ctimeMs];
    // A file that is not here was committed in another worktree, where Belay may not have looked.
    if (!place || !changedAt) return false;
    const writer = lookups++ < MOST_LOOKUPS ? lastWriterOf(path, place) : undefined;
    return !writer || writer.by === 'user' || (writer.session !== session && changedAt >= time);
  });
}
