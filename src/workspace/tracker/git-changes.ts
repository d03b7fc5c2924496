import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../core/effect.ts';
import { isInside } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import {
  type GitPaths,
  type GitState,
  isSamePosition,
  type Position,
  positionOf,
  type ReflogEntry,
  reflogIn,
  stateOf,
  usesReftable,
} from '../../lib/git/state.ts';
import { sizeOf } from '../../lib/lines.ts';
import { realPath } from '../../lib/paths/paths.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import type { GitChange } from '../history/step.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import type { Store } from '../store/store.ts';
import { explains, type GitCommand, gitCommandsOf, makesCommit, rewritesHistory } from './git-commands.ts';

// Most calls run no git command. For them it is enough to notice that HEAD has moved, which takes no process.

/** A repository as a call found it. */
export interface WatchedRepository extends GitPaths {
  commands: GitCommand[];
  position: Position;
  /** Read only where the call has commands for this repository. */
  state?: GitState;
  reflogBytes: number;
}

const reflogOf = ({ gitDir }: GitPaths): string => join(gitDir, 'logs/HEAD');

function readState(paths: GitPaths, commands: GitCommand[], { place }: Store): GitState | undefined {
  if (commands.length === 0 || usesReftable(paths)) return undefined;
  return orUndefined(() => stateOf(paths, place.env, commands.some(rewritesHistory) ? 'refs' : undefined));
}

function watch({ root, gitDir, commonDir }: GitPaths, commands: GitCommand[], store: Store): WatchedRepository[] {
  const paths = { root, gitDir, commonDir };
  const position = orUndefined(() => positionOf(paths, store.place.env));
  if (!position) return [];
  const state = readState(paths, commands, store);
  return [{ ...paths, commands, position, state, reflogBytes: sizeOf(reflogOf(paths)) }];
}

/** The repositories of a working tree, before a call. Another worktree has its own history. */
export function watchRepositories(
  effects: readonly Effect[] | undefined,
  snapshot: Snapshot | undefined,
  store: Store,
): WatchedRepository[] | undefined {
  // An undo records its own step.
  if (effects?.some(({ kind }) => kind === 'undo')) return undefined;
  const rootOf = ({ folder }: GitCommand) => checkoutOf(realPath(folder, store.place))?.root;
  const commands = gitCommandsOf(effects ?? []);
  const isOwn = (root: string): boolean =>
    root === store.root || (isInside(root, store.root) && checkoutOf(root)?.mainRoot === root);
  const roots = [
    ...(snapshot?.repositories ?? []).map(({ root }) => root),
    ...commands.flatMap((command) => rootOf(command) ?? []).filter(isOwn),
  ];
  const watched = unique(roots).flatMap((root) => {
    const checkout = checkoutOf(root);
    const own = store.keepsCopies ? commands.filter((command) => rootOf(command) === root) : [];
    return checkout ? watch(checkout, own, store) : [];
  });
  return watched.length > 0 ? watched : undefined;
}

/** For a call that waits or runs while another changes the repository. */
export const watchAgain = (watched: WatchedRepository[], store: Store): WatchedRepository[] =>
  watched.flatMap((each) => watch(each, each.commands, store));

/** All worktrees share the branches and the stash, so of those only what the commands reach is the call's doing. */
function narrowed(before: GitState, after: GitState, commands: GitCommand[]): [GitState, GitState] {
  const named = new Set(commands.flatMap(({ args }) => args.flatMap((arg) => [arg, `refs/heads/${arg}`])));
  const isReached = (ref: string): boolean =>
    ref === before.branch || ref === after.branch || named.has(ref) || commands.some(rewritesHistory);
  const changed = Object.keys({ ...before.refs, ...after.refs }).filter(
    (ref) => before.refs[ref] !== after.refs[ref] && isReached(ref),
  );
  const hasStashed =
    !isDeepStrictEqual(before.stash, after.stash) &&
    commands.some(({ name }) => /^(?:stash|pull|rebase|merge|filter-repo)$/.test(name));
  // Git itself edits it when it makes, renames or deletes a branch, and a filter takes the remote out.
  const hasConfigured = before.config !== after.config && changed.some((ref) => !before.refs[ref] || !after.refs[ref]);
  const narrow = (state: GitState): GitState => ({
    ...state,
    refs: Object.fromEntries(changed.flatMap((ref) => (state.refs[ref] ? [[ref, state.refs[ref]]] : []))),
    stash: hasStashed ? state.stash : undefined,
    config: hasConfigured ? state.config : undefined,
  });
  return [narrow(before), narrow(after)];
}

function isExplained({ commands, position }: WatchedRepository, now: Position, entries: ReflogEntry[]): boolean {
  // A rewrite of history may empty the log.
  if (commands.some(rewritesHistory)) return true;
  const isLogged = !now.commit || now.commit === (entries.at(-1)?.commit ?? position.commit);
  return isLogged && explains(commands, entries);
}

function changeOf(watched: WatchedRepository, store: Store): GitChange | undefined {
  const { root, gitDir, commonDir, commands, position, state, reflogBytes } = watched;
  const paths = { root, gitDir, commonDir };
  const now = positionOf(paths, store.place.env);
  if (!now) return { ...paths, kind: 'removed', before: position };
  const after = state && readState(paths, commands, store);
  const entries = after ? reflogIn(reflogOf(paths), reflogBytes) : [];
  if (!state || !after || !isExplained(watched, now, entries))
    return isSamePosition(position, now) ? undefined : { ...paths, kind: 'unexplained', before: position, after: now };
  const [was, is] = narrowed(state, after, commands);
  const made = entries.filter(makesCommit).map(({ commit }) => commit);
  return JSON.stringify(was) === JSON.stringify(is)
    ? undefined
    : { ...paths, kind: 'changed', before: was, after: is, made };
}

/** What has become of the repositories that were watched. */
export function gitChanges(watched: readonly WatchedRepository[] = [], store: Store): GitChange[] {
  return watched.flatMap((each) => orUndefined(() => changeOf(each, store)) ?? []);
}
