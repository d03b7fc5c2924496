import { join } from 'node:path';
import { sessionFolder, sessionsFolder } from '../../core/state/records.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { localDay } from '../../lib/text.ts';
import { dayFolder, daysFolder, FOLDER } from './days.ts';
import { resetSpending, spendingFile, spendingOf, spentToday } from './dollars.ts';
import { Tally } from './tally.ts';

export function dayTally(place: Place, day: string = localDay()): Tally {
  return new Tally(dayFolder(place, day));
}

export function sessionTally(place: Place, session: string): Tally {
  return new Tally(join(sessionFolder(place, session), FOLDER));
}

/** Sessions in other time zones may still be in yesterday, or the day before. */
export function forgetPastDays(place: Place): void {
  const oldest = localDay(new Date(Date.now() - 2 * DAY_MS));
  for (const day of namesIn(daysFolder(place))) if (day < oldest) dayTally(place, day).clear();
}

interface BudgetUsage {
  /** The calls counted today, in all projects. */
  today: number;
  todayDollars: number;
  /** The sessions that have a count, the latest first. */
  sessions: { session: string; calls: number; dollars?: number; lastUsed: Date }[];
}

export function budgetUsage(place: Place): BudgetUsage {
  const sessions = namesIn(sessionsFolder(place)).flatMap((session) => {
    const tally = sessionTally(place, session);
    const lastUsed = tally.lastUsed() ?? statOf(spendingFile(place, session))?.mtime;
    return lastUsed ? { session, calls: tally.count(), dollars: spendingOf(place, session)?.session, lastUsed } : [];
  });
  return {
    today: dayTally(place).count(),
    todayDollars: spentToday(place),
    sessions: sessions.sort((a, b) => +b.lastUsed - +a.lastUsed),
  };
}

/** Sets today's count and that of every session back to zero. */
export function resetBudget(place: Place): void {
  dayTally(place).clear();
  for (const session of namesIn(sessionsFolder(place))) {
    sessionTally(place, session).clear();
    resetSpending(place, session);
  }
}
