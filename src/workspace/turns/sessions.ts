import { join } from 'node:path';
import { readRecord, sessionsFolder } from '../../core/state/records.ts';
import type { Turn } from '../../core/turn.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isInside, namesIn, statOf } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type SessionState, stateOf } from './liveness.ts';
import { SESSION_FILE, type SessionInfo, SessionTurns, TURNS_FOLDER } from './session-turns.ts';

export interface Session extends SessionInfo {
  turns: SessionTurns;
  /** Both are as of their first use. */
  latestTurn(): Turn;
  state(): SessionState;
}

/** The sessions of all agents in a project, its subfolders and its worktrees, that may have been at work since a time. */
export function sessionsIn(place: Place, since: number): Session[] {
  const here = place.mainProject;
  return namesIn(sessionsFolder(place)).flatMap((name) => {
    const folder = join(sessionsFolder(place), name, TURNS_FOLDER);
    // The folder's time is that of the last prompt, and no call counts as open for more than a day.
    if ((statOf(folder)?.mtimeMs ?? 0) < since - 2 * DAY_MS) return [];
    const info = readRecord<SessionInfo>(join(folder, SESSION_FILE));
    if (!info?.projects.some((project) => isInside(project, here) || isInside(here, project))) return [];
    const turns = new SessionTurns(place, info.id);
    const latestTurn = lazy(() => turns.current());
    return { ...info, turns, latestTurn, state: lazy(() => stateOf(latestTurn(), turns, info.process)) };
  });
}

/** The project's sessions whose turn is still running, in any of its worktrees. */
export function runningSessions(place: Place): Session[] {
  return sessionsIn(place, Date.now()).filter(({ state }) => ['working', 'waiting'].includes(state()));
}
