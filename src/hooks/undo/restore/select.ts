import type { UndoRequest } from '../../../core/undo-request.ts';
import { isInside } from '../../../lib/files.ts';
import { unique } from '../../../lib/values.ts';
import {
  changesNothing,
  type FolderChange,
  type GitChange,
  type Move,
  type Step,
} from '../../../workspace/history/step.ts';
import type { OpenChange, Restore, Timeline } from '../../../workspace/history/timeline.ts';
import { partsOf } from '../../../workspace/store/databases.ts';
import { callsWithId, UnknownStep } from './ids.ts';
import type { History } from './locate.ts';
import { Scope } from './scope.ts';

/** What is to be taken back of one step. */
export interface Part {
  step: Step;
  changes: OpenChange[];
  moves: Move[];
  folders: FolderChange[];
  git: GitChange[];
}

/** What a request comes to. */
export interface Selection {
  action: 'undo' | 'redo' | 'finish' | 'reverse';
  /** Oldest first, like their parts. */
  steps: Step[];
  parts: Part[];
  /** The paths that the user named. A database's name stands for its log too. */
  named: string[];
}

const selectionOf = (action: Selection['action'], parts: Part[], named: string[] = []): Selection | undefined =>
  parts.length > 0 ? { action, steps: parts.map(({ step }) => step), parts, named } : undefined;

const swapped = <Item extends { before?: unknown; after?: unknown }>(item: Item): Item => ({
  ...item,
  before: item.after,
  after: item.before,
});

/** An interrupted restore is finished by the command that began it, and reversed by the opposite one. */
function resumption(step: Restore, { redo }: UndoRequest): Selection | undefined {
  const { moves = [], folders = [], git = [] } = step;
  const changes = step.changes.map((change) => ({ ...change, step, uncertain: false }));
  if (!!redo !== (step.tool === 'redo')) return selectionOf('reverse', [{ step, changes, moves, folders, git }]);
  const opposite = {
    step,
    changes: changes.map(swapped),
    moves: moves.map((move) => ({ ...move, from: move.to, to: move.from })).reverse(),
    folders,
    git: git.map((change) => (change.kind === 'removed' ? change : swapped(change))),
  };
  return selectionOf('finish', [opposite]);
}

function wholeOf(step: Step, timeline: Timeline): Part {
  return {
    step,
    // An undo's step also lists the files that it found put back already, and those that a move replaced with their like.
    changes: timeline.openChanges(step).filter((change) => step.moves || !changesNothing(change)),
    moves: timeline.openMoves(step),
    folders: step.folders ?? [],
    git: timeline.isUndone(step) ? [] : (step.git ?? []),
  };
}

/** No ref moves for a path. A repository that is gone does come back with its folder. */
function narrowed({ step, changes, moves, folders, git }: Part, scope: Scope): Part {
  // A file that the user may have made is never removed, so that is no change to take back.
  const isUsers = ({ uncertain, before }: OpenChange): boolean => uncertain && before.kind === 'absent';
  return {
    step,
    changes: changes.filter((change) => scope.has(change.path) && !isUsers(change)),
    moves: moves.flatMap((move) => scope.shareOf(move)),
    folders: folders.filter(({ path }) => scope.has(path)),
    git: git.filter(({ kind, root }) => kind === 'removed' && scope.has(root)),
  };
}

const hasWork = ({ changes, moves, git }: Part): boolean => changes.length + moves.length + git.length > 0;

/** The calls to take back, of those that `counts` accepts as having changed something. */
function callsFor(request: UndoRequest, { timeline, id, named }: History, counts: (step: Step) => boolean): Step[] {
  const { to, turn, session } = request;
  const { calls } = timeline;
  if (to !== undefined) return calls.slice(calls.indexOf(callsWithId(to, timeline)[0] as Step));
  const own = session && (turn || named.length === 0) ? calls.filter((step) => step.session === session) : [];
  const chosen = id ? callsWithId(id, timeline) : [own.findLast(counts) ?? calls.findLast(counts) ?? []].flat();
  return turn && chosen[0] ? timeline.turnOf(chosen[0]) : chosen;
}

function stepsUnder(path: string, request: UndoRequest, history: History): Step[] {
  const { timeline } = history;
  const scope = new Scope(partsOf(path));
  const partOf = (step: Step): Part => narrowed(wholeOf(step, timeline), scope);
  if (request.redo) {
    const undos = timeline.steps.filter(({ tool, undoes }) => tool === 'undo' && undoes?.length);
    return [undos.findLast((undo) => hasWork(partOf(undo))) ?? []].flat();
  }
  const isCertain = (step: Step): boolean => {
    const part = partOf(step);
    return hasWork({ ...part, changes: part.changes.filter(({ uncertain }) => !uncertain) });
  };
  const certain = callsFor(request, history, isCertain);
  if (certain.length > 0) return certain;
  // What may be the user's own edit is the last change only of a file that no later call is known to have changed.
  // Otherwise a repeated undo would go on from the agent's edits to the user's.
  const isAgents = ({ path }: OpenChange, since: number): boolean =>
    timeline.calls.some(({ time, changes }) => time > since && changes.some((each) => isInside(each.path, path)));
  return callsFor(request, history, (step) => partOf(step).changes.some((change) => !isAgents(change, step.time)));
}

function partsUnder(request: UndoRequest, history: History): Part[] {
  const { timeline, named } = history;
  const chosen = named.map((path) => ({ path, steps: stepsUnder(path, request, history) }));
  const wholes = unique(chosen.flatMap(({ steps }) => steps))
    .sort((one, other) => one.time - other.time)
    .map((step) => wholeOf(step, timeline));
  const scopes = chosen.map(({ path, steps }) => {
    const moves = wholes.flatMap(({ step, moves }) => (steps.includes(step) ? moves : []));
    return { steps, paths: new Scope(partsOf(path)).follow(moves).list() };
  });
  const scopeOf = ({ step }: Part) =>
    new Scope(scopes.flatMap(({ steps, paths }) => (steps.includes(step) ? paths : [])));
  return wholes.map((whole) => narrowed(whole, scopeOf(whole))).filter(hasWork);
}

function redoOf(timeline: Timeline, request: UndoRequest): Selection | undefined {
  const last = timeline.restores.find(({ tool, interrupted }) => tool === 'undo' || interrupted);
  return last && (last.interrupted ? resumption(last, request) : selectionOf('redo', [wholeOf(last, timeline)]));
}

/** Undefined where there is nothing to take back. */
export function select(request: UndoRequest, history: History): Selection | undefined {
  const { timeline, id, named } = history;
  if (id && (request.redo || request.to))
    throw new UnknownStep(`"${id}" is no file, and an id cannot be used with ${request.redo ? '--redo' : '--to'}.`);
  if (request.redo && named.length === 0) return redoOf(timeline, request);
  const interrupted = timeline.restores.find((restore) => restore.interrupted);
  if (interrupted && interrupted.time >= (timeline.lastCall()?.time ?? 0)) return resumption(interrupted, request);
  if (named.length > 0)
    return selectionOf(request.redo ? 'redo' : 'undo', partsUnder(request, history), named.flatMap(partsOf));
  const calls = callsFor(request, history, (step) => timeline.isInEffect(step));
  const parts = calls.map((step) => wholeOf(step, timeline));
  return selectionOf(
    'undo',
    parts.filter(({ step, changes }) => timeline.isInEffect(step) || changes.length > 0),
  );
}
