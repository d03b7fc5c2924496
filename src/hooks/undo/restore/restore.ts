import { rmSync, unlinkSync } from 'node:fs';
import { isInside } from '../../../lib/files.ts';
import { newId } from '../../../lib/text.ts';
import { messageOf, unique } from '../../../lib/values.ts';
import { appendStep } from '../../../workspace/history/journal.ts';
import type { Change, Move } from '../../../workspace/history/step.ts';
import type { Restore } from '../../../workspace/history/timeline.ts';
import { isSameVersion } from '../../../workspace/history/version.ts';
import { contentsOf } from '../../../workspace/snapshots/commits.ts';
import { contentOf } from '../../../workspace/store/contents.ts';
import { withKeptObjects } from '../../../workspace/store/layout.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { nonEmpty } from '../../../workspace/tracker/settle.ts';
import { databaseOf } from './databases.ts';
import {
  draftFor,
  move,
  obstacleAbove,
  presentVersion,
  put,
  removeDraft,
  removeIfEmpty,
  removeNewFolders,
} from './disk.ts';
import { finishFolders, makeFolders, planFolders } from './folders.ts';
import { type GitPlan, movesRefs } from './git-plan.ts';
import { canRebuild, ensureObjects, rebuild, setGitState } from './git-restore.ts';
import { type FilePlan, type Plan, willChange, withDependents } from './plan.ts';
import type { Selection } from './select.ts';

export interface Failure {
  path: string;
  message: string;
}

/** What was done. After a failure the restore stays open, to be finished or reversed. */
export interface Result extends Plan {
  git: GitPlan;
  failures: Failure[];
}

function saveFirst(file: FilePlan, store: Store): FilePlan {
  if (!willChange(file) || file.before.kind !== 'file') return file;
  return isSameVersion(store.capture(file.source ?? ''), file.before) ? file : { ...file, left: 'edited' };
}

/** The small contents that would be restored and that only git holds. Each repository is asked once. */
export function* contentsInGit(files: readonly FilePlan[], store: Store): Generator<Buffer> {
  const wanted = files
    .filter(willChange)
    .flatMap(({ path, after }) =>
      after.kind === 'file' && after.git && !store.objects.has(after.hash)
        ? { ...after.git, path, size: after.size, mode: '' }
        : [],
    );
  for (const cwd of unique(wanted.map(({ repository }) => repository))) {
    const blobs = wanted.filter(({ repository }) => repository === cwd);
    const commonDir = blobs[0]?.commonDir;
    const git = commonDir ? withKeptObjects(commonDir, store.place) : { cwd, env: store.place.env };
    for (const [, bytes] of contentsOf(git, blobs)) yield bytes;
  }
}

function checkCopy(file: FilePlan, store: Store): FilePlan {
  const { after } = file;
  if (!willChange(file) || after.kind !== 'file') return file;
  const copy = store.objects.fileOf(after.hash);
  if (copy && contentOf(copy).hash === after.hash) return file;
  const trial = draftFor(`${store.folder}/trial`, newId());
  const isThere = !!after.git && store.copyTo(after, trial);
  rmSync(trial, { force: true });
  return isThere ? file : { ...file, left: 'copy-gone' };
}

/** A file that is left is in the restore's step only if a move has changed what is at its path. */
function changesOf(files: readonly FilePlan[]): Change[] {
  return files
    .filter(({ path, left, source }) => !left || source !== path)
    .map(({ path, left, found, before, after }) => ({ path, before: found, after: left ? before : after }));
}

function recordOf(selection: Selection, { files, moves }: Plan, git: GitPlan, subject: string): Restore {
  const { action, steps, named } = selection;
  if (action === 'finish' || action === 'reverse') return steps[0] as Restore;
  return {
    id: newId(),
    time: Date.now(),
    tool: action,
    subject,
    changes: changesOf(files),
    moves: nonEmpty(moves),
    folders: nonEmpty(planFolders(selection)),
    git: nonEmpty([...git.removed, ...git.changes]),
    undoes: steps.map(({ id }) => id),
    ...(named.length > 0 && { partial: true }),
    interrupted: true,
  };
}

/** Saves what is there, checks that all that is needed exists, and records what is about to be done. */
function prepare(selection: Selection, plan: Plan, git: GitPlan, subject: string, store: Store) {
  try {
    for (const change of git.changes) ensureObjects(change, store);
    // So that a killed restore has all that it needs.
    for (const bytes of contentsInGit(plan.files, store)) store.objects.put(bytes);
    const checked = plan.files.map((file) => checkCopy(saveFirst(file, store), store));
    const cleared = plan.cleared.map((file) => saveFirst(file, store));
    const essential = git.changes.some(movesRefs) ? checked.filter((file, at) => file !== plan.files[at]) : [];
    const lacking = [...cleared, ...essential].find(({ left }) => left);
    if (lacking) throw new Error(`${lacking.path} ${lacking.left === 'edited' ? 'is being written' : 'has no copy'}`);
    const files = withDependents(checked, selection);
    const record = recordOf(selection, { ...plan, files }, git, subject);
    appendStep(store, record);
    return { files, record };
  } catch (error) {
    throw new Error(`No file was changed, because the restore could not be prepared: ${messageOf(error)}`);
  }
}

/** Looks once more just before it acts, since an editor or another session may be at work. */
function carryOut(file: FilePlan, { id }: Restore, store: Store): FilePlan {
  const { path, before, after } = file;
  const now = presentVersion(path, store);
  if (isSameVersion(now, after)) return file;
  if (now.kind !== 'absent' && !isSameVersion(now, before)) return { ...file, left: 'edited' };
  if (obstacleAbove(path)) return { ...file, left: 'obstacle' };
  // SQLite makes the log's index anew, and one of another moment would mislead it.
  const database = databaseOf(path);
  if (database) rmSync(`${database}-shm`, { force: true });
  if (after.kind === 'absent') unlinkSync(path);
  else if (after.kind !== 'unsaved') put(path, after, draftFor(path, id), store);
  return file;
}

class Run {
  readonly failures: Failure[] = [];

  constructor(
    private readonly record: Restore,
    private readonly store: Store,
  ) {}

  /** Returns whether all has gone well so far. */
  attempt(path: string, work: () => void): boolean {
    try {
      work();
    } catch (error) {
      this.failures.push({ path, message: messageOf(error) });
    }
    return this.failures.length === 0;
  }

  change(files: readonly FilePlan[]): FilePlan[] {
    return files.flatMap((file) => {
      let done: FilePlan[] = [];
      this.attempt(file.path, () => {
        done = [willChange(file) ? carryOut(file, this.record, this.store) : file];
      });
      return done;
    });
  }

  /** Each move counts on those before it, so the first failure ends them. */
  move(moves: readonly Move[]): Move[] {
    const isMade = ({ from, to }: Move): boolean =>
      this.failures.length === 0 && this.attempt(from, () => move(from, to, draftFor(to, this.record.id)));
    return moves.filter(isMade);
  }
}

function changeFiles(
  selection: Selection,
  files: FilePlan[],
  { moves, emptied }: Plan,
  folders: Folders,
  run: Run,
  store: Store,
) {
  const { cwd } = store.place;
  // Removals come first: a link or a file may stand where a folder is to be, or the other way round.
  const removed = run.change(files.filter(({ after }) => after.kind === 'absent'));
  makeFolders(folders);
  const written = run.change(files.filter(({ after }) => after.kind !== 'absent'));
  for (const folder of emptied) if (!isInside(cwd, folder)) removeIfEmpty(folder);
  for (const path of [...removed.filter(willChange).map((file) => file.path), ...moves.map(({ from }) => from)])
    if (!obstacleAbove(path)) removeNewFolders(path, selection.steps[0]?.time ?? Date.now(), cwd);
  // That may have taken a folder which is to stay, empty.
  makeFolders(folders);
  finishFolders(folders, cwd);
  return [...written, ...removed];
}

type Folders = ReturnType<typeof planFolders>;

/** Changes files first and git's state last, so that no ref moves unless the files agree with it. */
export function restore(selection: Selection, plan: Plan, git: GitPlan, subject: string, store: Store): Result {
  const folders = planFolders(selection);
  const { files: checked, record } = prepare(selection, plan, git, subject, store);
  for (const draft of new Set(checked.map(({ path }) => draftFor(path, record.id)))) removeDraft(draft);
  const run = new Run(record, store);
  const { failures } = run;
  const cleared = run.change(plan.cleared);
  const moves = run.move(plan.moves);
  const files = failures.length > 0 ? [] : changeFiles(selection, checked, plan, folders, run, store);
  const removed = git.removed.filter(
    (each) =>
      failures.length === 0 && (!canRebuild(each, store) || run.attempt(each.gitDir, () => rebuild(each, store))),
  );
  const changes = git.changes.filter(
    (each) => failures.length === 0 && run.attempt(each.gitDir, () => setGitState(each, store)),
  );
  if (failures.length === 0) {
    const left = new Set(files.filter((file) => file.left && file.source === file.path).map(({ path }) => path));
    const reversed = { changes: [], moves: undefined, folders: undefined, git: undefined, undoes: [] };
    const outcome =
      selection.action === 'reverse' ? reversed : { changes: record.changes.filter(({ path }) => !left.has(path)) };
    const done: Restore = { ...record, ...outcome, interrupted: undefined };
    appendStep(store, done);
  }
  return { ...plan, cleared, moves, files, git: { ...git, removed, changes }, failures };
}
