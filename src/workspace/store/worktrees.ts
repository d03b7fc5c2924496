import { dirname, join, resolve } from 'node:path';
import { writeRecord } from '../../core/state/records.ts';
import { readText, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { isSamePath, realPath } from '../../lib/paths/paths.ts';
import type { Change, Step } from '../history/step.ts';
import { worktreesIn } from './git-states.ts';
import type { Store } from './store.ts';

/** A snapshot's cost follows the size of the index. This is about ten thousand files. */
const MOST_INDEX_BYTES = MEGABYTE;
const MOST_WORKTREES = 3;
/** For so long after an agent's call in a working tree, what changes there is taken for that agent's doing. */
const IN_USE_MS = 60 * 60_000;

const inUseFile = ({ folder }: Store): string => join(folder, 'in-use');

function othersOf({ root, place }: Store): { root: string; gitDir: string }[] {
  const checkout = checkoutOf(root);
  if (!checkout) return [];
  const linked = worktreesIn(checkout.commonDir).map((gitDir) => {
    const pointer = readText(join(gitDir, 'gitdir'))?.trim() ?? '.git';
    return { root: dirname(resolve(gitDir, pointer)), gitDir };
  });
  return [{ root: checkout.mainRoot, gitDir: checkout.commonDir }, ...linked]
    .filter((each) => statOf(join(each.root, '.git')))
    .map((each) => ({ ...each, root: realPath(each.root, place) }))
    .filter((each) => !isSamePath(each.root, root));
}

/** Tells the sessions in the repository's other worktrees that an agent is at work in this one. */
export function noteInUse(store: Store): void {
  if (othersOf(store).length > 0) writeRecord(inUseFile(store), { v: 1 });
}

/** The other worktrees in which no agent is at work: as many of those used last as a call can wait for. */
export function idleWorktrees(store: Store): string[] {
  const idle = othersOf(store)
    .filter(({ root }) => Date.now() - (statOf(inUseFile(store.at(root)))?.mtimeMs ?? 0) > IN_USE_MS)
    .map(({ root, gitDir }) => ({ root, index: statOf(join(gitDir, 'index')) }))
    .sort((one, other) => (other.index?.mtimeMs ?? 0) - (one.index?.mtimeMs ?? 0));
  let bytes = 0;
  return idle.slice(0, MOST_WORKTREES).flatMap(({ root, index }) => {
    bytes += index?.size ?? 0;
    return bytes <= MOST_INDEX_BYTES ? root : [];
  });
}

/**
 * What changes in such a worktree during a call is more likely the user's doing. So only lost work is recorded: a removed
 * file, whose return overwrites nothing, and an overwritten one, which comes back only if the user names it.
 */
export function onlyLosses({ changes, uncertain = [], missing: _, ...step }: Step): Step {
  const isWork = ({ before }: Change): boolean => before.kind === 'file' && !before.git;
  const removed = changes.filter((change) => isWork(change) && change.after.kind === 'absent');
  const others = [...changes, ...uncertain].filter((change) => isWork(change) && !removed.includes(change));
  return { ...step, changes: removed, ...(others.length > 0 && { uncertain: others }) };
}
