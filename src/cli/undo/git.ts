import { relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Changed, type GitObstacle, refsOf } from '../../hooks/undo/restore/git-plan.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { isSamePosition, type Position, plumbingIn } from '../../lib/git/state.ts';
import { isSamePath, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { plural } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import type { GitChange } from '../../workspace/history/step.ts';
import { shellWord } from './names.ts';

const shortRef = (ref: string): string => ref.replace(/^refs\/heads\//, '');
const shortId = (commit = ''): string => commit.slice(0, 7);
const headOf = ({ branch, commit }: Position): string => (branch ? shortRef(branch) : `commit ${shortId(commit)}`);

function refPhrases(change: Changed): string[] {
  const branches = refsOf(change).filter((ref) => ref.startsWith('refs/heads/'));
  const others = refsOf(change).length - branches.length;
  const phrases = branches.map((ref) => {
    const [was, is] = [change.before.refs[ref], change.after.refs[ref]];
    return is ? `${shortRef(ref)} ${was ? 'goes to' : 'is made at'} ${shortId(is)}` : `${shortRef(ref)} is deleted`;
  });
  return others > 0 ? [...phrases, `${plural(others, 'other ref')} ${others > 1 ? 'change' : 'changes'}`] : phrases;
}

/** What a change does to git's state, a phrase for each part. */
export function gitPhrases(change: GitChange): string[] {
  if (change.kind === 'removed') return ['the repository is removed'];
  const { before, after } = change;
  const isSwitch =
    before.branch !== after.branch || (before.commit !== after.commit && (!after.branch || change.kind !== 'changed'));
  const phrases = [
    isSwitch && `HEAD goes to ${before.branch === after.branch ? shortId(after.commit) : headOf(after)}`,
    before.operation && before.operation !== after.operation && `the ${before.operation} ends`,
    after.operation && `the ${after.operation} is in progress`,
  ].filter((phrase) => typeof phrase === 'string');
  if (change.kind !== 'changed') return phrases;
  const stashes = change.after.stash ? [`the stash list holds ${plural(change.after.stash.length, 'item')}`] : [];
  const isStaged = !isDeepStrictEqual(change.before.staged, change.after.staged);
  const staged = isStaged ? [`the index holds ${plural(Object.keys(change.after.staged).length, 'change')}`] : [];
  return [...phrases, ...refPhrases(change), ...stashes, ...staged];
}

function refCommands(change: Changed): string[] {
  const { before, after } = change;
  const others = refsOf(change).filter((ref) => ref !== before.branch && ref.startsWith('refs/heads/'));
  const refs = others.map((ref) => {
    const [name, commit] = [shellWord(shortRef(ref)), before.refs[ref]];
    return commit ? `branch -f ${name} ${commit}` : `branch -d ${name}`;
  });
  const idsIn = (stash: string[] = []): string[] => stash.map((entry) => entry.split(' ')[0] ?? '');
  const [was, is] = [idsIn(before.stash), idsIn(after.stash)];
  return [
    ...refs,
    ...is.filter((id) => !was.includes(id)).map((id) => `stash apply ${id}`),
    ...was.filter((id) => !is.includes(id)).map((id) => `stash store -m restored ${id}`),
  ];
}

/** For a branch that the call has moved. */
function resetCommands({ why, change: { before, after, root }, now }: GitObstacle, place: Place): string[] {
  const [from = '', to = ''] = [before.commit, after.commit];
  if (why !== 'pushed' && isSamePosition(now, after)) return [`reset ${from}`];
  const answer = orUndefined(() => askGit(plumbingIn(root, place.env), ['merge-base', '--is-ancestor', from, to]));
  return [answer === undefined ? `branch restored-${shortId(from)} ${from}` : `revert ${from}..${to}`];
}

function headCommands(obstacle: GitObstacle, place: Place): string[] {
  const [{ before, after }, { operation }] = [obstacle.change, obstacle.now];
  if (operation && !before.operation) return [operation === 'bisect' ? 'bisect reset' : `${operation} --abort`];
  if (isSamePosition(before, after) || !before.commit) return [];
  if (!before.branch) return [`switch --detach ${before.commit}`];
  return before.branch === after.branch
    ? resetCommands(obstacle, place)
    : [`switch ${shellWord(shortRef(before.branch))}`];
}

/** The git commands with which the user can take a change back. */
export function gitCommandsFor(obstacle: GitObstacle, place: Place): string[] {
  const { change, why, worktrees = [] } = obstacle;
  const cwd = realPath(place.cwd, place);
  const gitIn = (root: string): string =>
    isSamePath(checkoutOf(cwd)?.root ?? '', root) ? 'git' : `git -C ${shellWord(relative(cwd, root))}`;
  const rest = change.kind === 'changed' && why !== 'pushed' && !obstacle.now.operation ? refCommands(change) : [];
  return [
    // Git refuses to change a branch that is checked out.
    ...worktrees.map((root) => `${gitIn(root)} switch --detach`),
    ...[...headCommands(obstacle, place), ...rest.slice(0, 5)].map((command) => `${gitIn(change.root)} ${command}`),
  ];
}
