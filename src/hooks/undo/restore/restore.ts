import { unlinkSync } from 'node:fs';
import { newId } from '../../../lib/text.ts';
import { messageOf, unique } from '../../../lib/values.ts';
import { appendStep } from '../../../workspace/history/journal.ts';
import type { Change } from '../../../workspace/history/step.ts';
import type { Restore } from '../../../workspace/history/timeline.ts';
import { isSameVersion } from '../../../workspace/history/version.ts';
import { contentsOf } from '../../../workspace/snapshots/commits.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { draftFor, obstacleAbove, presentVersion, put, removeDraft, removeNewFolders } from './disk.ts';
import { finishFolders, makeFolders, planFolders } from './folders.ts';
import { type Move, willMove, withObstacles } from './plan.ts';
import type { Selection } from './select.ts';

export interface Result extends Move {
  /** Why the file could not be written. The restore then stays open, to be finished or reversed. */
  failure?: string;
}

function saveFirst(move: Move, store: Store): Move {
  if (!willMove(move) || move.before.kind !== 'file') return move;
  return isSameVersion(store.capture(move.path), move.before) ? move : { ...move, left: 'edited' };
}

/** The contents that moves would restore and only git holds. Each repository is asked once. */
export function* contentsInGit(moves: readonly Move[], store: Store): Generator<Buffer> {
  const wanted = moves
    .filter(willMove)
    .flatMap(({ path, after }) =>
      after.kind === 'file' && after.git && !store.objects.has(after.hash)
        ? { ...after.git, path, size: after.size, mode: '' }
        : [],
    );
  for (const cwd of unique(wanted.map(({ repository }) => repository))) {
    const blobs = wanted.filter(({ repository }) => repository === cwd);
    for (const [, bytes] of contentsOf({ cwd, env: store.place.env }, blobs)) yield bytes;
  }
}

function checkCopy(move: Move, store: Store): Move {
  if (!willMove(move) || move.after.kind !== 'file') return move;
  return store.read(move.after) ? move : { ...move, left: 'copy-gone' };
}

function recordOf(selection: Selection, moves: readonly Move[], subject: string): Restore {
  const { action, steps, named } = selection;
  if (action === 'finish' || action === 'reverse') return steps[0] as Restore;
  const folders = planFolders(selection);
  return {
    id: newId(),
    time: Date.now(),
    tool: action,
    subject,
    changes: moves.filter(({ left }) => !left).map(({ path, before, after }): Change => ({ path, before, after })),
    ...(folders.length > 0 && { folders }),
    undoes: steps.map(({ id }) => id),
    ...(named.length > 0 && { partial: true }),
    interrupted: true,
  };
}

/** Looks once more just before it acts, since an editor or another session may be at work. */
function carryOut(move: Move, record: Restore, store: Store): Move {
  const { path, before, after } = move;
  const now = presentVersion(path, store);
  if (isSameVersion(now, after)) return move;
  if (now.kind !== 'absent' && !isSameVersion(now, before)) return { ...move, left: 'edited' };
  if (obstacleAbove(path)) return { ...move, left: 'obstacle' };
  const draft = draftFor(path, record.id);
  if (after.kind === 'absent') unlinkSync(path);
  if (after.kind === 'link') put(path, after, draft);
  if (after.kind !== 'file') return move;
  const bytes = store.read(after);
  if (!bytes) return { ...move, left: 'copy-gone' };
  put(path, { bytes, mode: after.mode }, draft);
  return move;
}

function attempt(move: Move, record: Restore, store: Store): Result {
  try {
    return move.left ? move : carryOut(move, record, store);
  } catch (error) {
    return { ...move, failure: messageOf(error) };
  }
}

function prepare(selection: Selection, planned: readonly Move[], subject: string, store: Store) {
  try {
    // So that a killed restore has all that it needs.
    for (const bytes of contentsInGit(planned, store)) store.objects.put(bytes);
    const saved = planned.map((move) => saveFirst(move, store)).map((move) => checkCopy(move, store));
    const moves = withObstacles(saved, selection);
    const record = recordOf(selection, moves, subject);
    appendStep(store, record);
    return { moves, record };
  } catch (error) {
    throw new Error(`No file was changed, because the current files could not be saved first: ${messageOf(error)}`);
  }
}

/** Saves what is there, records what it is about to do, and only then changes files. */
export function restore(selection: Selection, planned: readonly Move[], subject: string, store: Store): Result[] {
  const folders = planFolders(selection);
  const { moves, record } = prepare(selection, planned, subject, store);
  for (const draft of new Set(moves.map(({ path }) => draftFor(path, record.id)))) removeDraft(draft);
  // Removals come first: a link or a file may stand where a folder is to be, or the other way round.
  const removed = moves.filter(({ after }) => after.kind === 'absent').map((move) => attempt(move, record, store));
  makeFolders(folders);
  const written = moves.filter(({ after }) => after.kind !== 'absent').map((move) => attempt(move, record, store));
  for (const { path } of removed.filter(willMove))
    if (!obstacleAbove(path)) removeNewFolders(path, selection.steps[0]?.time ?? record.time, store.place.cwd);
  // That may have taken a folder which is to stay, empty.
  makeFolders(folders);
  finishFolders(folders, store.place.cwd);

  const results = [...written, ...removed];
  if (results.some(({ failure }) => failure)) return results;
  const left = new Set(results.filter((result) => result.left).map(({ path }) => path));
  const changes = record.changes.filter(({ path }) => !left.has(path));
  const outcome = selection.action === 'reverse' ? { changes: [], folders: undefined, undoes: [] } : { changes };
  const done: Restore = { ...record, ...outcome, interrupted: undefined };
  appendStep(store, done);
  return results;
}
