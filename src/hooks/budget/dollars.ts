import { join } from 'node:path';
import { readRecord, sessionFolder, writeRecord } from '../../core/state/records.ts';
import { namesIn } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { fileNameFor, localDay } from '../../lib/text.ts';
import { dayFolder } from './days.ts';

// The agent gives a running total for the session. Each record is worked out from the last one and that total, so
// processes that race need no lock: what one overwrites, the next reading adds again.

export interface Spending {
  v: 1;
  /** The agent's total when it was last read. */
  reading: number;
  /** What counts against the session's budget, and how much of it was spent on `day`. */
  session: number;
  day: string;
  onDay: number;
  /** The warnings that were given. */
  warned: string[];
}

export const dollars = (amount: number): string => `$${amount.toFixed(2)}`;

export const spendingFile = (place: Place, session: string): string =>
  join(sessionFolder(place, session), 'dollars.json');
const sharesFolder = (place: Place, day: string): string => join(dayFolder(place, day), 'dollars');

export function spendingOf(place: Place, session: string): Spending | undefined {
  const record = readRecord<Spending>(spendingFile(place, session));
  const isSound = record?.v === 1 && [record.reading, record.session, record.onDay].every(Number.isFinite);
  return isSound && Array.isArray(record.warned) ? record : undefined;
}

/**
 * A record after a new reading. A first reading is no spending of today's, since a resumed or forked session brings its
 * total along. A lower one is late, unless it opens a turn: a session that was killed resumes from an older total.
 */
export function afterReading(last: Spending | undefined, cost: number, opensTurn: boolean): Spending {
  const day = localDay();
  if (!last) return { v: 1, reading: cost, session: cost, day, onDay: 0, warned: [] };
  const added = Math.max(0, cost - last.reading);
  return {
    ...last,
    reading: opensTurn ? cost : Math.max(cost, last.reading),
    session: last.session + added,
    day,
    onDay: (last.day === day ? last.onDay : 0) + added,
  };
}

export function saveSpending(place: Place, session: string, spending: Spending): void {
  writeRecord(spendingFile(place, session), spending);
  writeRecord(join(sharesFolder(place, spending.day), `${fileNameFor(session)}.json`), { v: 1, usd: spending.onDay });
}

/** What all sessions have spent today, but for the one that is named. */
export function spentToday(place: Place, except = ''): number {
  const folder = sharesFolder(place, localDay());
  const shares = namesIn(folder).filter((name) => name.endsWith('.json') && name !== `${fileNameFor(except)}.json`);
  return shares.reduce((sum, name) => sum + (Number(readRecord<{ usd: number }>(join(folder, name))?.usd) || 0), 0);
}

/** The reading stays, because the agent's total goes on from there. */
export function resetSpending(place: Place, session: string): void {
  const last = spendingOf(place, session);
  if (last) writeRecord(spendingFile(place, session), { ...last, session: 0, onDay: 0, warned: [] });
}
