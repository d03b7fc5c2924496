import type { UndoRequest } from '../../../core/undo-request.ts';
import { isInside } from '../../../lib/files.ts';
import { unique } from '../../../lib/values.ts';
import { changesNothing, type Step } from '../../../workspace/history/step.ts';
import type { OpenChange, Restore, Timeline } from '../../../workspace/history/timeline.ts';
import type { History } from './locate.ts';

/** What a request comes to. */
export interface Selection {
  action: 'undo' | 'redo' | 'finish' | 'reverse';
  /** Oldest first, like the changes. */
  steps: Step[];
  changes: OpenChange[];
  /** The paths that the user named. */
  named: string[];
}

export class UnknownStep extends Error {}

function changesOf(step: Restore): OpenChange[] {
  return step.changes.map((change) => ({ ...change, step, uncertain: false }));
}

/** An interrupted restore is finished by the command that began it, and reversed by the opposite one. */
function resumption(step: Restore, { redo }: UndoRequest): Selection {
  const about = { steps: [step], named: [] };
  if (!!redo !== (step.tool === 'redo')) return { ...about, action: 'reverse', changes: changesOf(step) };
  const changes = changesOf(step).map((change) => ({ ...change, before: change.after, after: change.before }));
  return { ...about, action: 'finish', changes };
}

const redoable = (undo: Step, timeline: Timeline): OpenChange[] =>
  timeline.openChanges(undo).filter((change) => !changesNothing(change));

function redoOf(timeline: Timeline, request: UndoRequest): Selection | undefined {
  const last = timeline.restores.find(({ tool, interrupted }) => tool === 'undo' || interrupted);
  if (!last || last.interrupted) return last && resumption(last, request);
  return { action: 'redo', steps: [last], changes: redoable(last, timeline), named: [] };
}

/** What the last undo of a path did to it, even where a redo of the rest has left that file. */
function undoneUnder(named: string, timeline: Timeline): OpenChange[] {
  const undos = timeline.steps.filter(({ tool, undoes }) => tool === 'undo' && undoes?.length);
  const changes = undos.map((undo) => redoable(undo, timeline).filter(({ path }) => isInside(path, named)));
  return changes.findLast(({ length }) => length > 0) ?? [];
}

function callsFrom(id: string, { calls, steps }: Timeline): Step[] {
  const matches = calls.filter((step) => step.id.startsWith(id));
  const [first] = matches;
  if (!first && steps.some((step) => step.id.startsWith(id)))
    throw new UnknownStep(`"${id}" is an undo or a redo, and --to takes the id of a call. --redo reverses an undo.`);
  if (!first) throw new UnknownStep(`No call has the id "${id}". The option --list shows the ids.`);
  if (matches.length > 1) throw new UnknownStep(`Several ids start with "${id}". The option --list shows the ids.`);
  return calls.slice(calls.indexOf(first));
}

/** The calls to take back, of those that `counts` accepts as having changed something. */
function callsFor(
  { to, turn, paths, session }: UndoRequest,
  timeline: Timeline,
  counts: (step: Step) => boolean,
): Step[] {
  if (to !== undefined) return callsFrom(to, timeline);
  const own = session && (turn || paths.length === 0) ? timeline.calls.filter((step) => step.session === session) : [];
  const last = own.findLast(counts) ?? timeline.calls.findLast(counts);
  if (!last) return [];
  return turn ? timeline.turnOf(last) : [last];
}

function changesUnder(named: string, request: UndoRequest, timeline: Timeline): OpenChange[] {
  const changesIn = (step: Step): OpenChange[] =>
    timeline.openChanges(step).filter(({ path }) => isInside(path, named));
  // What may be the user's own edit is the last change only of a file that no call is known to have changed.
  const certain = callsFor(request, timeline, (step) => changesIn(step).some(({ uncertain }) => !uncertain));
  const calls = certain.length > 0 ? certain : callsFor(request, timeline, (step) => changesIn(step).length > 0);
  return calls.flatMap(changesIn);
}

/** Undefined where there is nothing to take back. */
export function select(request: UndoRequest, { timeline, named }: History): Selection | undefined {
  if (request.redo && named.length === 0) return redoOf(timeline, request);
  const interrupted = timeline.restores.find((restore) => restore.interrupted);
  if (interrupted && interrupted.time >= (timeline.lastCall()?.time ?? 0)) return resumption(interrupted, request);

  if (named.length > 0) {
    const all = named.flatMap((path) =>
      request.redo ? undoneUnder(path, timeline) : changesUnder(path, request, timeline),
    );
    const distinct = new Map(all.map((change) => [`${change.step.id} ${change.uncertain} ${change.path}`, change]));
    const changes = [...distinct.values()].sort((one, other) => one.step.time - other.step.time);
    const steps = unique(changes.map(({ step }) => step));
    return steps.length > 0 ? { action: request.redo ? 'redo' : 'undo', steps, changes, named } : undefined;
  }
  const calls = callsFor(request, timeline, (step) => timeline.isInEffect(step));
  const steps = calls.filter((step) => timeline.isInEffect(step) || timeline.openChanges(step).length > 0);
  const changes = steps.flatMap((step) => timeline.openChanges(step));
  return steps.length > 0 ? { action: 'undo', steps, changes, named } : undefined;
}
