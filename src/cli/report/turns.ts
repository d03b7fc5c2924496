import type { Setup } from '../../core/runtime/setup.ts';
import {
  reportLog,
  reportOn,
  rootsOf,
  stepsOf,
  type Tree,
  type TurnId,
  type TurnReport,
} from '../../hooks/summary/turn-report.ts';
import { type Prompt, promptsIn } from '../../workspace/turns/prompts.ts';
import { SessionTurns } from '../../workspace/turns/session-turns.ts';
import type { Session } from '../../workspace/turns/sessions.ts';

/** All that is stored of one turn. */
interface Stored extends TurnId {
  /** Where it began. */
  tree: Tree;
  prompt?: Prompt;
  report?: TurnReport;
  /** The time of the last thing that it is known to have done. */
  activeAt: number;
}

export interface KnownTurn extends TurnReport {
  prompt?: Prompt;
  /** The working trees that it worked in, where it began first. */
  trees: [Tree, ...Tree[]];
  isRunning: boolean;
}

/** A turn may have any of a prompt, a report and steps, since hooks can be off and records expire. */
export function storedTurns(trees: Tree[], sessions: Map<string, Session>, since: number): Stored[] {
  const turns = new Map<string, Stored>();
  const add = ({ id, session, time }: TurnId, tree: Tree, activeAt: number, fields?: Partial<Stored>): void => {
    const known = turns.get(id) ?? { id, session, time, tree, activeAt };
    known.activeAt = Math.max(known.activeAt, activeAt);
    turns.set(id, Object.assign(known, fields));
  };
  for (const tree of trees)
    for (const prompt of promptsIn(tree.store, since)) add(prompt, tree, prompt.time, { prompt });
  const reports = trees.flatMap((tree) => reportLog.read(tree.store, since).map((report) => ({ report, tree })));
  for (const { report, tree } of reports.sort((one, other) => one.report.time - other.report.time))
    add({ id: report.id, session: report.session, time: report.startedAt }, tree, report.endedAt ?? report.startedAt, {
      report,
    });
  const steps = trees.flatMap((tree) => tree.timeline.calls.map((step) => ({ step, tree })));
  for (const { step, tree } of steps)
    if (step.turn && step.session) add({ id: step.turn, session: step.session, time: step.time }, tree, step.time);
  for (const { latestTurn } of sessions.values()) {
    const { id, activeAt } = latestTurn();
    const turn = turns.get(id);
    if (turn) add(turn, turn.tree, activeAt);
  }
  return [...turns.values()].sort((one, other) => one.time - other.time);
}

/** The report that the end of a turn stored or, where it has gone on or never ended, one that is worked out now. */
export function knownTurn(stored: Stored, all: Tree[], session: Session | undefined, setup: Setup): KnownTurn {
  const { id, time, tree, prompt, report } = stored;
  const isLatest = session?.latestTurn().id === id;
  const isRunning = isLatest && ['working', 'waiting'].includes(session.state());
  const treesAt = (roots: string[]): KnownTurn['trees'] => [
    tree,
    ...all.filter((other) => other !== tree && roots.includes(other.store.root)),
  ];
  // A session that has been silent since its report has nothing to add.
  if (report && (!isLatest || stored.activeAt <= report.time))
    return { ...report, prompt, trees: treesAt(report.roots), isRunning };
  const turns = session?.turns ?? new SessionTurns(setup.place, stored.session);
  const calls = turns.callsSince(time).filter((call) => call.turn === id);
  if (report && calls.every((call) => call.time <= report.time))
    return { ...report, prompt, trees: treesAt(report.roots), isRunning };
  const withSteps = all.filter((each) => stepsOf(stored, each).length > 0).map(({ store }) => store.root);
  const trees = treesAt([...rootsOf(calls, tree.store), ...withSteps]);
  const endedAt = isLatest ? session.latestTurn().stoppedAt : stored.activeAt;
  return { ...reportOn(stored, calls, trees, setup), endedAt, prompt, trees, isRunning };
}
