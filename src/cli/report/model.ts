import { relative } from 'node:path';
import type { Setup } from '../../core/runtime/setup.ts';
import type { CallStop, Check } from '../../core/turn.ts';
import { stillFailing } from '../../hooks/summary/check-results.ts';
import { operationIn } from '../../hooks/summary/checkout-state.ts';
import { unpushedIn } from '../../hooks/summary/commits.ts';
import { byImportance, type Finding, failedChecks } from '../../hooks/summary/findings.ts';
import { shownSubject, stepsOf, type TurnReport, treeOf, unfinishedIn } from '../../hooks/summary/turn-report.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { lazy } from '../../lib/memoize.ts';
import { firstFew } from '../../lib/text.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import type { SessionState } from '../../workspace/turns/liveness.ts';
import { type Session, sessionsIn } from '../../workspace/turns/sessions.ts';
import { historiesOf } from './histories.ts';
import { type KnownTurn, knownTurn, storedTurns } from './turns.ts';

// The report as `--json` prints it. docs/report.md describes each field. Times are in ISO 8601.

export interface ReportedTurn
  extends Pick<TurnReport, 'id' | 'session' | 'findings' | 'fileCount' | 'files' | 'commits' | 'stashes' | 'cost'> {
  time: string;
  endedAt?: string;
  state: 'running' | 'done' | 'cut-short';
  agent?: string;
  prompt?: string;
  /** From this working tree. Absent for this one. */
  worktree?: string;
  checks: (Pick<Check, 'kind' | 'name' | 'outcome'> & { runs: number })[];
  stops: CallStop[];
  isUntested: boolean;
  /** `possible`: `belay undo` takes the turn's id. */
  undo?: 'possible' | 'done';
}

export interface ReportedSession {
  id: string;
  agent?: string;
  state: SessionState;
  activeAt: string;
  turns: number;
  cost?: number;
}

export interface Attention {
  kind: Finding['kind'] | 'waiting' | 'cut-short' | 'stopped';
  text: string;
  session: string;
  turn: string;
}

export interface Report {
  v: 1;
  project: string;
  since: string;
  attention: Attention[];
  sessions: ReportedSession[];
  /** Newest first. */
  turns: ReportedTurn[];
}

/** A turn that began this long before the report's time may still have run into it. */
const LONGEST_TURN_MS = 2 * DAY_MS;
const STATE_ORDER: SessionState[] = ['waiting', 'working', 'idle', 'ended'];

const iso = (time: number): string => new Date(time).toISOString();

function undoOf(turn: KnownTurn): ReportedTurn['undo'] {
  if (turn.trees.some((tree) => stepsOf(turn, tree).some((step) => tree.timeline.isInEffect(step)))) return 'possible';
  const ids = new Set(turn.trees.flatMap((tree) => stepsOf(turn, tree).map(({ id }) => id)));
  const isUndone =
    ids.size > 0 &&
    turn.trees.some(({ timeline }) => timeline.restores.some(({ undoes }) => undoes.some((id) => ids.has(id))));
  return isUndone ? 'done' : undefined;
}

/** Each check once, with the outcome of its last run. */
function checksOf({ checks }: KnownTurn): ReportedTurn['checks'] {
  const byName = new Map<string, ReportedTurn['checks'][number]>();
  for (const { kind, name, outcome } of checks) {
    const runs = (byName.get(`${kind} ${name}`)?.runs ?? 0) + 1;
    byName.delete(`${kind} ${name}`);
    if (outcome === 'failed' || !['commit', 'push', 'format'].includes(kind))
      byName.set(`${kind} ${name}`, { kind, name, outcome, runs });
  }
  return [...byName.values()].filter(
    (check, at, all) => all.findIndex(({ name, outcome }) => name === check.name && outcome === check.outcome) === at,
  );
}

function reported(turn: KnownTurn, here: string, isPushed: (subject: string) => boolean): ReportedTurn {
  const { id, session, startedAt, endedAt, prompt, isRunning, findings, fileCount, files, stashes, stops, cost } = turn;
  return {
    id,
    session,
    time: iso(startedAt),
    endedAt: endedAt && !isRunning ? iso(endedAt) : undefined,
    state: isRunning ? 'running' : endedAt ? 'done' : 'cut-short',
    agent: prompt?.agent,
    prompt: prompt?.line,
    worktree: relative(here, turn.trees[0].store.root) || undefined,
    findings,
    fileCount,
    files,
    commits: turn.commits.map((commit) =>
      commit.isPushed === false && turn.roots.length === 1 ? { ...commit, isPushed: isPushed(commit.subject) } : commit,
    ),
    stashes,
    checks: checksOf(turn),
    stops,
    isUntested: !!turn.isUntested,
    cost,
    undo: undoOf(turn),
  };
}

/** `turns` are the session's, oldest first. */
function reportedSession(id: string, turns: KnownTurn[], session: Session | undefined): ReportedSession {
  const last = turns.at(-1);
  const state = session?.state() ?? 'ended';
  const costs = turns.flatMap(({ cost }) => cost ?? []);
  return {
    id,
    agent: turns.findLast(({ prompt }) => prompt)?.prompt?.agent,
    state: state === 'idle' && last?.asks ? 'waiting' : state,
    activeAt: iso(Math.max(session?.latestTurn().activeAt ?? 0, last?.endedAt ?? last?.startedAt ?? 0)),
    turns: turns.length,
    cost: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined,
  };
}

function attentionTo({ state }: ReportedSession, last: KnownTurn): Pick<Attention, 'kind' | 'text'>[] {
  if (state === 'ended' && !last.endedAt && last.fileCount > 0)
    return [{ kind: 'cut-short', text: 'The session ended in the middle of this turn.' }];
  if (state !== 'waiting') return [];
  const ask = last.isRunning ? last.stops.findLast(({ action }) => action === 'ask') : undefined;
  return [{ kind: 'waiting', text: `The session waits for your answer${ask ? ` about \`${ask.subject}\`` : ''}.` }];
}

/** What still holds: a check may have passed since, a rebase been finished, or the turn undone. */
function standingFindings(turns: KnownTurn[], setup: Setup): (Finding & { turn: KnownTurn })[] {
  const failing = new Set(stillFailing(turns.flatMap(({ checks }) => checks)));
  const unfinished = unique(turns.flatMap(({ roots }) => roots)).flatMap((root) => {
    const operation = operationIn(root);
    const turn = turns.findLast(
      ({ roots, findings }) => roots.includes(root) && findings.some(({ kind }) => kind === 'unfinished'),
    );
    return operation && turn ? { ...unfinishedIn(root, operation.name, setup), turn } : [];
  });
  const others = turns.toReversed().flatMap((turn) => {
    const lasting = turn.findings.filter(({ kind }) => !['failed', 'unfinished', 'dropped'].includes(kind));
    const findings = [...lasting, ...failedChecks(turn.checks.filter((check) => failing.has(check)))];
    return findings.length > 0 && undoOf(turn) !== 'done' ? findings.map((finding) => ({ ...finding, turn })) : [];
  });
  return [...unfinished, ...others].sort(byImportance);
}

function attentionIn(turns: KnownTurn[], sessions: ReportedSession[], setup: Setup): Attention[] {
  const ofSessions = sessions.flatMap((session) => {
    const turn = turns.findLast((each) => each.session === session.id);
    return turn ? attentionTo(session, turn).map((item) => ({ ...item, turn })) : [];
  });
  const stopped = turns.toReversed().flatMap((turn) => {
    const stops = turn.stops.filter(({ action }) => action === 'deny' || !turn.isRunning);
    const subjects = unique(stops.map(({ subject }) => `\`${subject}\``));
    return stops.length > 0 ? { kind: 'stopped' as const, text: `Stopped ${firstFew(subjects, 2)}.`, turn } : [];
  });
  const all = [...ofSessions, ...standingFindings(turns, setup), ...stopped];
  return all.map(({ kind, text, turn }) => ({ kind, text, session: turn.session, turn: turn.id }));
}

/** `session` is the start of a session's id. `known` has the same turns as the report, for their diffs. */
export function reportOfProject(setup: Setup, since: number, session = ''): { report: Report; known: KnownTurn[] } {
  const from = Math.max(0, since - LONGEST_TURN_MS);
  const stores = historiesOf(setup, from);
  const [{ root }] = stores;
  const trees = stores.map((store) => treeOf(store, from));
  const live = new Map(sessionsIn(setup.place, since).map((each) => [each.id, each]));
  const known = storedTurns(trees, live, from)
    .filter((turn) => turn.activeAt >= since && turn.session.startsWith(session))
    .map((turn) => knownTurn(turn, trees, live.get(turn.session), setup));
  const sessions = unique(known.map((turn) => turn.session))
    .map((id) =>
      reportedSession(
        id,
        known.filter((turn) => turn.session === id),
        live.get(id),
      ),
    )
    .sort(
      (one, other) =>
        STATE_ORDER.indexOf(one.state) - STATE_ORDER.indexOf(other.state) || other.activeAt.localeCompare(one.activeAt),
    );
  const unpushed = lazy(() => {
    const subjects = orUndefined(() => unpushedIn(root, from, setup.place));
    return subjects && new Set([...subjects].map((subject) => shownSubject(subject, setup)));
  });
  const turns = known.toReversed().map((turn) => reported(turn, root, (subject) => unpushed()?.has(subject) === false));
  const attention = attentionIn(known, sessions, setup);
  return { report: { v: 1, project: setup.place.mainProject, since: iso(since), attention, sessions, turns }, known };
}
