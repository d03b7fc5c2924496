import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { statOf } from '../../../lib/files.ts';
import { filesUnder } from '../../../lib/folders.ts';
import { askGit, type GitFolder } from '../../../lib/git/query.ts';
import {
  type GitPaths,
  type GitState,
  isSamePosition,
  type Position,
  plumbingIn,
  reflogIn,
  stateOf,
} from '../../../lib/git/state.ts';
import { isSamePath } from '../../../lib/paths/paths.ts';
import { orUndefined, unique } from '../../../lib/values.ts';
import type { GitChange, Step } from '../../../workspace/history/step.ts';
import type { Store } from '../../../workspace/store/store.ts';
import type { Selection } from './select.ts';

export type Changed = GitChange & { kind: 'changed' };

/** Why git's state cannot be put back. */
export interface GitObstacle {
  why: 'unexplained' | 'moved' | 'pushed' | 'checked-out' | 'locked' | 'session' | 'files';
  change: GitChange & { kind: 'changed' | 'unexplained' };
  now: Position;
  /** The other worktrees that have a branch checked out which would change. */
  worktrees?: string[];
}

export interface GitPlan {
  /** Repositories and worktrees that are gone, each with the time as of which it comes back. */
  removed: (GitChange & { kind: 'removed'; time: number })[];
  /** From each repository's present state (`before`) to the one that it is to have (`after`). */
  changes: Changed[];
  obstacles: GitObstacle[];
}

type Recorded = GitChange & { step: Step };

export const refsOf = ({ before, after }: Pick<Changed, 'before' | 'after'>): string[] =>
  Object.keys({ ...before.refs, ...after.refs });

/** Whether more changes than the index. */
export const movesRefs = (change: Changed): boolean =>
  !isSamePosition(change.before, change.after) || refsOf(change).length > 0 || !!change.before.stash;

/** `state` with some of its values, where it has `from`'s, changed to `to`'s. */
function patched(state: Record<string, string>, from: typeof state, to: typeof state): typeof state {
  const keys = Object.keys({ ...from, ...to }).filter((key) => from[key] !== to[key] && state[key] === from[key]);
  const entries = Object.entries({ ...state, ...Object.fromEntries(keys.map((key) => [key, to[key]])) });
  return Object.fromEntries(entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
}

function hasRefsOf(state: GitState, change: Changed, side: 'before' | 'after'): boolean {
  const { refs, stash } = change[side];
  const isElsewhere = isSamePosition(change.before, change.after) && !stash;
  return (
    (isElsewhere ? !refsOf(change).includes(state.branch ?? '') : isSamePosition(state, change[side])) &&
    refsOf(change).every((ref) => state.refs[ref] === refs[ref]) &&
    (!stash || isDeepStrictEqual(state.stash, stash))
  );
}

/** A restore that was interrupted has left each ref as it was or as it was to be. */
function isHalfway(state: GitState, change: Changed): boolean {
  const sides = [change.before, change.after];
  return (
    sides.some(({ branch, commit }) => state.branch === branch && (branch || state.commit === commit)) &&
    refsOf(change).every((ref) => sides.some(({ refs }) => state.refs[ref] === refs[ref]))
  );
}

/** The state before a change. Undefined where git is no longer as the change left it. */
function stateBefore(state: GitState, change: Changed & Recorded): GitState | undefined {
  const { before, after } = change;
  const refs = patched(state.refs, after.refs, before.refs);
  const config = state.config === after.config ? before.config : state.config;
  const whole = { ...before, refs, config, stash: before.stash ?? state.stash };
  if ('interrupted' in change.step && change.step.interrupted) return isHalfway(state, change) ? whole : undefined;
  // What was staged is unstaged file by file, unless it has been committed since.
  const staged = state.commit === after.commit ? patched(state.staged, after.staged, before.staged) : state.staged;
  if (!movesRefs(change)) return { ...state, staged };
  // The user has put it back already.
  if (hasRefsOf(state, change, 'before')) return state;
  if (!hasRefsOf(state, change, 'after')) return undefined;
  if (isSamePosition(before, after)) return { ...state, refs, config, staged, stash: whole.stash };
  return isDeepStrictEqual(state.staged, after.staged) ? whole : undefined;
}

const commitsIn = (git: GitFolder, revisions: string[]): string[] =>
  orUndefined(() => askGit(git, ['rev-list', '--ignore-missing', '--stdin'], { input: `${revisions.join('\n')}\n` }))
    ?.split('\n')
    .filter(Boolean) ?? [];

/** Whether a remote has commits that the change made, or has been sent any that it gave to a branch. */
function isPushed(change: Changed & Recorded, git: GitFolder): boolean {
  const { before, after, made, commonDir, step } = change;
  const logs = orUndefined(() => filesUnder(join(commonDir, 'logs/refs/remotes'), () => false, 20_000)) ?? [];
  const since = step.time - 1000;
  const pushes = logs
    .filter((log) => (statOf(log)?.mtimeMs ?? 0) >= step.time)
    .flatMap((log) => reflogIn(log).filter(({ time, message }) => time >= since && message === 'update by push'));
  const not = (commits: (string | undefined)[]): string[] => commits.flatMap((commit) => (commit ? `^${commit}` : []));
  const gained = refsOf(change)
    .filter((ref) => ref.startsWith('refs/heads/') && after.refs[ref] && pushes.length > 0)
    .map((ref) => [after.refs[ref] ?? '', ...not([before.refs[ref] ?? before.commit])])
    .filter(([, base]) => base || !before.commit);
  const isSent = (range: string[]): boolean =>
    commitsIn(git, range).length > commitsIn(git, [...range, ...not(pushes.map(({ commit }) => commit))]).length;
  const isOnRemote = (commit: string): boolean =>
    !!orUndefined(() => askGit(git, ['for-each-ref', '--count=1', '--contains', commit, 'refs/remotes']));
  return unique([...made.slice(0, 1), ...made.slice(-1)]).some(isOnRemote) || gained.some(isSent);
}

function otherWorktreesOn(change: Changed, git: GitFolder): string[] {
  const needed = [...refsOf(change), ...(change.after.branch === change.before.branch ? [] : [change.after.branch])];
  if (needed.length === 0) return [];
  const listing = askGit(git, ['worktree', 'list', '--porcelain']) ?? '';
  return [...listing.matchAll(/^worktree (.*)\n.*\nbranch (.*)$/gm)].flatMap(([, root = '', branch]) =>
    needed.includes(branch) && branch !== change.before.branch && !isSamePath(root, change.root) ? root : [],
  );
}

function changeBetween(paths: GitPaths, now: GitState, target: GitState): Changed {
  const differs = ([ref]: [string, string]): boolean => now.refs[ref] !== target.refs[ref];
  const narrow = (state: GitState): GitState => ({
    ...state,
    refs: Object.fromEntries(Object.entries(state.refs).filter(differs)),
    stash: isDeepStrictEqual(now.stash, target.stash) ? undefined : state.stash,
    config: now.config === target.config ? undefined : state.config,
  });
  return { ...paths, kind: 'changed', before: narrow(now), after: narrow(target), made: [] };
}

/** Goes back through one repository's changes, which are oldest first. */
function earliestState(recorded: Recorded[], now: GitState, git: GitFolder): GitState | GitObstacle {
  let state = now;
  for (const change of recorded.toReversed()) {
    if (change.kind === 'unexplained' && !isSamePosition(state, change.before))
      return { why: 'unexplained', change, now };
    if (change.kind !== 'changed') continue;
    const earlier = stateBefore(state, change);
    if (!earlier) return { why: 'moved', change, now };
    if (earlier !== state && isPushed(change, git)) return { why: 'pushed', change, now };
    state = earlier;
  }
  return state;
}

function planRepository(recorded: Recorded[], { place }: Store): Partial<GitPlan> {
  const [{ root, gitDir, commonDir, before, step }] = recorded as [Recorded];
  const [paths, git] = [{ root, gitDir, commonDir }, plumbingIn(root, place.env)];
  const now = stateOf(paths, place.env, 'refs');
  const wasRemoved = recorded.some(({ kind }) => kind === 'removed');
  if (!now) return wasRemoved ? { removed: [{ ...paths, kind: 'removed', before, time: step.time }] } : {};
  const target = earliestState(recorded, now, git);
  if ('why' in target) return { obstacles: [target] };
  const change = changeBetween(paths, now, target);
  if (!movesRefs(change) && isDeepStrictEqual(now.staged, target.staged)) return {};
  const worktrees = otherWorktreesOn(change, git);
  const why = statOf(join(gitDir, 'index.lock')) ? 'locked' : worktrees.length > 0 && 'checked-out';
  return why ? { obstacles: [{ why, change: reversed(change), now, worktrees }] } : { changes: [change] };
}

export const reversed = (change: Changed): Changed => ({ ...change, before: change.after, after: change.before });

/** What taking back a selection would do to git's state. Changes nothing. */
export function planGit({ parts }: Selection, store: Store): GitPlan {
  const recorded = parts.flatMap(({ git, step }) => git.map((change) => ({ ...change, step })));
  const recordedIn = (root: string): Recorded[] => recorded.filter((change) => change.root === root);
  const plans = unique(recorded.map(({ root }) => root)).map((root) => planRepository(recordedIn(root), store));
  return {
    removed: plans.flatMap(({ removed = [] }) => removed),
    changes: plans.flatMap(({ changes = [] }) => changes),
    obstacles: plans.flatMap(({ obstacles = [] }) => obstacles),
  };
}
