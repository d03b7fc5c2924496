import { join } from 'node:path';
import { isInside } from '../../../lib/files.ts';
import { checkoutOf } from '../../../lib/git/checkout.ts';
import { askGit, itemsOf } from '../../../lib/git/query.ts';
import { plumbingIn } from '../../../lib/git/state.ts';
import { lazy } from '../../../lib/memoize.ts';
import { isSamePath, realPath } from '../../../lib/paths/paths.ts';
import { type Holder, holdersOf } from '../../../lib/process/open-files.ts';
import { orUndefined, unique } from '../../../lib/values.ts';
import type { Timeline } from '../../../workspace/history/timeline.ts';
import { partsOf } from '../../../workspace/store/databases.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { runningSessions } from '../../../workspace/turns/sessions.ts';
import { databaseOf } from './databases.ts';
import { type Changed, type GitObstacle, type GitPlan, movesRefs, reversed } from './git-plan.ts';
import type { History } from './locate.ts';
import { type FilePlan, type Plan, willChange } from './plan.ts';
import { Scope } from './scope.ts';
import type { Selection } from './select.ts';

/** Why a restore changes nothing at all: doing only a part of it would leave a trap. */
export type Refusal =
  | { kind: 'later-work'; paths: string[]; isByCalls: boolean }
  | { kind: 'open-database'; path: string; holders: Holder[] }
  | ({ kind: 'git'; files?: FilePlan[] } & GitObstacle);

/** The files of the selected calls that later calls have changed, and that no undo has put back. */
function changedLater({ parts, steps }: Selection, timeline: Timeline): string[] {
  const others = timeline.calls.filter((step) => !steps.includes(step));
  return parts.flatMap(({ step, changes, moves }) => {
    const certain = changes.filter(({ uncertain }) => !uncertain).map(({ path }) => path);
    const scope = new Scope([...certain.flatMap(partsOf), ...moves.flatMap(({ from, to }) => [from, to])]);
    const later = others.filter(({ time }) => time > step.time);
    const changed = later.flatMap((each) => timeline.openChanges(each)).filter(({ uncertain }) => !uncertain);
    const moved = later.flatMap((each) => (each.moves ? timeline.openMoves(each) : [])).map(({ from }) => from);
    return [
      ...[...changed.map(({ path }) => path), ...moved].filter((path) => scope.has(path)),
      ...scope.list().filter((path) => moved.some((folder) => isInside(path, folder))),
    ];
  });
}

function laterWork(selection: Selection, { files }: Plan, { timeline }: History): Refusal[] {
  const byCalls = changedLater(selection, timeline);
  const edited = files.filter(({ left }) => left === 'edited').map(({ path }) => path);
  const paths = unique([...byCalls, ...edited]).sort();
  return paths.length > 0 ? [{ kind: 'later-work', paths, isByCalls: byCalls.length > 0 }] : [];
}

function openDatabases({ cleared, files }: Plan): Refusal[] {
  const paths = [
    ...[...cleared, ...files.filter(willChange)].map(({ path }) => path),
    ...files.flatMap(({ path, source }) => (source && source !== path ? source : [])),
  ];
  return unique(paths.flatMap((path) => databaseOf(path) ?? [])).flatMap((path) => {
    const holders = holdersOf(partsOf(path));
    return holders.length > 0 ? { kind: 'open-database', path, holders } : [];
  });
}

/** The files that git would see differently after a change, but for a stash's untracked ones. */
function trackedIn({ root, before, after }: Changed, { place }: Store): string[] {
  const diff = (...revisions: string[]): string[] =>
    itemsOf(
      orUndefined(() => askGit(plumbingIn(root, place.env), ['diff-tree', '-r', '-z', '--name-only', ...revisions])),
    );
  const stashes = (before.stash ?? [])
    .filter((entry) => !after.stash?.includes(entry))
    .map((entry) => entry.split(' ')[0]);
  return [
    ...(before.commit && after.commit ? diff(before.commit, after.commit) : []),
    ...stashes.flatMap((commit) => diff(`${commit}^`, `${commit}`)),
    ...Object.keys({ ...before.staged, ...after.staged }).filter((path) => before.staged[path] !== after.staged[path]),
  ].map((path) => join(root, path));
}

/** The files that changed together with git's state and cannot go back with it. Those that git ignores need not. */
function filesLeftBehind(change: Changed, { parts }: Selection, { files }: Plan, store: Store): FilePlan[] {
  const { root } = change;
  const changes = parts.flatMap(({ git, changes }) => (git.some((each) => each.root === root) ? changes : []));
  // A change that came after the call had ended may still be on top of the call's own.
  const tracked = lazy(() => new Scope(trackedIn(change, store)));
  const together = changes.filter(({ path, uncertain }) => !uncertain || tracked().has(path));
  const scope = new Scope(together.map(({ path }) => path));
  const left = files.filter(({ path, left }) => left && left !== 'git' && isInside(path, root) && scope.has(path));
  if (left.length === 0) return [];
  const input = left.map(({ path }) => path).join('\0');
  const ignored = itemsOf(askGit({ cwd: root, env: store.place.env }, ['check-ignore', '-z', '--stdin'], { input }));
  return left.filter(({ path }) => !ignored.includes(path));
}

function isSharedWithAnother({ root }: Changed, own: ReadonlySet<unknown>, { place }: Store): boolean {
  const isHere = (cwd: string | undefined): boolean => !!cwd && isSamePath(checkoutOf(realPath(cwd))?.root ?? '', root);
  return runningSessions(place).some(({ id, turns }) => {
    const calls = own.has(id) ? [] : turns.callsSince(turns.current().time);
    // Until its first call, a session counts as being in the main working tree.
    return !own.has(id) && (calls.length > 0 ? calls.some(({ cwd }) => isHere(cwd)) : isHere(place.mainProject));
  });
}

/** `session` is the one from which the command was run. */
export function refusalsOf(
  selection: Selection,
  plan: Plan,
  git: GitPlan,
  history: History,
  session?: string,
): Refusal[] {
  const { store, id, timeline } = history;
  const undone = timeline.calls.filter((call) => selection.steps.some(({ undoes }) => undoes?.includes(call.id)));
  const own = new Set([session, ...[...selection.steps, ...undone].map((step) => step.session)]);
  const ofGit = git.changes.filter(movesRefs).flatMap((change): Refusal[] => {
    const about = { kind: 'git', change: reversed(change), now: change.before } as const;
    if (isSharedWithAnother(change, own, store)) return [{ ...about, why: 'session' }];
    const files = filesLeftBehind(change, selection, plan, store);
    return files.length > 0 ? [{ ...about, why: 'files', files }] : [];
  });
  const later = id && selection.action === 'undo' ? laterWork(selection, plan, history) : [];
  if (later.length > 0) return later;
  return [...openDatabases(plan), ...git.obstacles.map((each) => ({ kind: 'git', ...each }) as const), ...ofGit];
}
