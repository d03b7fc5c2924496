import type { Context } from '../../core/context.ts';
import type { CallRecord, CallStop, Check } from '../../core/turn.ts';
import { fileTimeSlack } from '../../lib/clock.ts';
import { statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { memoize } from '../../lib/memoize.ts';
import { realPath } from '../../lib/paths/paths.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { firstFew, oneLine, printable } from '../../lib/text.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { netChanges } from '../../workspace/changes.ts';
import { listAllSteps } from '../../workspace/history/history.ts';
import { type Step, verbOf } from '../../workspace/history/step.ts';
import { Timeline } from '../../workspace/history/timeline.ts';
import type { Store } from '../../workspace/store/store.ts';
import { DailyLog } from '../../workspace/turns/daily-log.ts';
import { stopsAmong } from '../../workspace/turns/stops.ts';
import { operationIn } from './checkout-state.ts';
import { type Made, madeBy } from './commits.ts';
import { mayHoldConfig } from './config-changes.ts';
import { editsOf, inProject, ownChanges, type ProjectChange } from './edits.ts';
import { byImportance, type Finding, failedChecks, fileList, findingIf, findingsInEdits } from './findings.ts';
import { foreignFiles } from './foreign-files.ts';
import { languageOf } from './languages.ts';
import { lossesAmong } from './losses.ts';

/** What a turn did. All its text is masked. */
export interface TurnReport {
  id: string;
  session: string;
  /** When this was worked out. */
  time: number;
  startedAt: number;
  /** The project's folder in its main working tree. */
  project: string;
  /** The working trees that it worked in. */
  roots: string[];
  findings: Finding[];
  /** How many files it changed, and the first of them. */
  fileCount: number;
  files: { name: string; change: string }[];
  commits: Pick<Made, 'id' | 'subject' | 'branch' | 'isPushed'>[];
  stashes: string[];
  /** Those that have run, in their order. */
  checks: (Check & { time: number })[];
  stops: CallStop[];
  /** When it last changed a source file. */
  sourceChangedAt?: number;
  /** When the agent handed it back. Absent if it still runs, or was cut short. */
  endedAt?: number;
  /** The agent's last message ends in a question. */
  asks?: boolean;
  /** In US dollars, as the agent estimates it. */
  cost?: number;
  /** Source has changed since the session's tests last passed. */
  isUntested?: boolean;
}

/** A turn that stops several times has a report for each, and the last one counts. */
export const reportLog = new DailyLog<TurnReport>('reports');

export interface TurnId {
  id: string;
  session: string;
  /** When it began. */
  time: number;
}

export interface Tree {
  store: Store;
  timeline: Timeline;
}

const MOST_FILES = 100;
const LOSSES_SHOWN = 5;

/** A working tree with its steps since a time. Without a time, or where the store is broken, it has none. */
export function treeOf(store: Store, since: number | undefined): Tree {
  const steps = since === undefined ? [] : orUndefined(() => listAllSteps(store, since));
  return { store, timeline: new Timeline(steps ?? []) };
}

/** The working trees with a history in which calls have run, beside the session's present one. */
export function rootsOf(calls: CallRecord[], store: Store): string[] {
  const folders = unique(calls.flatMap(({ cwd, scope }) => (scope !== 'none' && cwd) || []));
  const rootAround = (folder: string): string | undefined =>
    [...upwardFrom(realPath(folder, store.place))].find((each) => statOf(store.at(each).folder));
  return unique([store.root, ...folders.flatMap((folder) => rootAround(folder) ?? [])]);
}

const stepsByTurn = memoize(({ calls }: Timeline) => {
  const byTurn = new Map<string | undefined, Step[]>();
  for (const step of calls) byTurn.set(step.turn, [...(byTurn.get(step.turn) ?? []), step]);
  return byTurn;
});

export const stepsOf = ({ id, session }: Omit<TurnId, 'time'>, { timeline }: Tree): Step[] =>
  (stepsByTurn(timeline).get(id) ?? []).filter((step) => step.session === session);

/** The changes to the project's files that are surely a turn's, oldest first, whether or not they were undone since. */
export function changesOf(turn: Omit<TurnId, 'time'>, trees: Tree[]): ProjectChange[] {
  const changes = trees.flatMap((tree) => {
    const steps = stepsOf(turn, tree);
    return inProject(
      steps.flatMap((step) => step.changes.map((change) => ({ ...change, step, uncertain: false }))),
      tree.store,
    );
  });
  return changes.sort((one, other) => one.step.time - other.step.time);
}

function losses(turn: TurnId, tree: Tree): Finding[] {
  const { store, timeline } = tree;
  const steps = stepsOf(turn, tree);
  const changes = steps.flatMap((step) => timeline.openChanges(step)).filter(({ uncertain }) => !uncertain);
  const lost = statOf(store.root) ? lossesAmong(changes, store) : [];
  const phrases = ['removed', 'overwrote'].flatMap((verb) => {
    const paths = lost.filter(({ how }) => how === verb).map(({ path }) => shownPath(path, store.place));
    return paths.length > 0 ? `${verb} ${fileList(paths, LOSSES_SHOWN)}` : [];
  });
  const dropped = steps
    .flatMap((step) => (timeline.isInEffect(step) && step.dropped) || [])
    .map(({ kind, commit }) => `the dropped ${kind} ${commit.slice(0, 7)}`);
  return [
    ...findingIf(phrases, 'lost', `Of your uncommitted files, this turn ${phrases.join(', and ')}.`),
    ...findingIf(dropped, 'dropped', `Undo has saved ${firstFew(dropped)}.`),
  ];
}

export function unfinishedIn(root: string, name: string, { place }: Pick<Context, 'place'>): Finding {
  const where = root === realPath(place.mainProject, place) ? '' : ` in ${shownPath(root, place)}`;
  return { kind: 'unfinished', text: `A ${name} was left unfinished${where}.` };
}

/** An operation of the user's own is no news, unless the turn has worked on it. */
function unfinished(
  turn: TurnId,
  roots: string[],
  changes: ProjectChange[],
  context: Pick<Context, 'place'>,
): Finding[] {
  return roots.flatMap((root) => {
    const operation = operationIn(root);
    if (!operation) return [];
    const isTouched =
      operation.time + fileTimeSlack(operation.time) >= turn.time || changes.some((each) => each.root === root);
    return isTouched ? unfinishedIn(root, operation.name, context) : [];
  });
}

export const shownSubject = (subject: string, { secrets }: Pick<Context, 'secrets'>): string =>
  oneLine(secrets().mask(printable(subject)), 120);

/** Works out what a turn did. `trees` are those of `rootsOf`, the session's own first. */
export function reportOn(
  turn: TurnId,
  calls: CallRecord[],
  trees: [Tree, ...Tree[]],
  context: Pick<Context, 'place' | 'secrets'>,
): TurnReport {
  const [{ store }] = trees;
  const mask = (text: string): string => context.secrets().mask(printable(text));
  const changes = changesOf(turn, trees);
  const made = orUndefined(() => madeBy(calls, store.root, context.place)) ?? [];
  const commits = made.filter(({ isStash }) => !isStash);
  const own = ownChanges(changes, calls, new Set(commits.flatMap(({ files }) => files.map(({ path }) => path))));
  const worthReading = own.filter(({ name }) => languageOf(name) || mayHoldConfig(name));
  const edits = editsOf(worthReading, [...commits.flatMap(({ base }) => base ?? []).slice(0, 1), 'HEAD'], store);
  const checks = calls.flatMap(({ checks = [], time, returnedAt = time }) =>
    checks
      .filter(({ outcome }) => outcome)
      .map(({ chain, decidesStatus, ...check }) => ({ ...check, time: returnedAt })),
  );
  const withSteps = trees.map((tree) => ({ store: tree.store, steps: stepsOf(turn, tree) }));
  const foreign = foreignFiles(commits, turn, withSteps).map(({ name }) => name);
  const roots = unique([...trees.map((tree) => tree.store.root), ...calls.flatMap(({ commitsIn = [] }) => commitsIn)]);
  const findings = [
    ...trees.flatMap((tree) => orUndefined(() => losses(turn, tree)) ?? []),
    ...findingsInEdits(edits),
    ...failedChecks(checks),
    ...(calls.some(({ scope }) => scope !== 'none') ? unfinished(turn, roots, changes, context) : []),
    ...findingIf(foreign, 'foreign', `Committed new files that the agent did not write: ${fileList(foreign)}.`),
  ];
  const net = netChanges(own);
  const names = net.slice(0, MOST_FILES).map(({ name }) => oneLine(name, 300));
  const masked = names.length > 0 ? mask(names.join('\n')).split('\n') : [];
  return {
    id: turn.id,
    session: turn.session,
    time: Date.now(),
    startedAt: turn.time,
    project: context.place.mainProject,
    roots,
    findings: findings.sort(byImportance).map(({ kind, text }) => ({ kind, text: mask(text) })),
    fileCount: net.length,
    files: net.slice(0, MOST_FILES).map((change, at) => ({ name: masked[at] ?? '', change: verbOf(change) })),
    commits: commits.map(({ id, subject, branch, isPushed }) => ({
      id,
      subject: shownSubject(subject, context),
      branch: branch && mask(branch),
      isPushed,
    })),
    stashes: made.filter(({ isStash }) => isStash).map(({ subject }) => shownSubject(subject, context)),
    checks,
    stops: stopsAmong(calls),
    sourceChangedAt: own.reduce<number | undefined>(
      (last, { name, step }) => (languageOf(name) ? Math.max(last ?? 0, step.time) : last),
      undefined,
    ),
  };
}
