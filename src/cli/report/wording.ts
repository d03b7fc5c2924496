import type { CallStop } from '../../core/turn.ts';
import { localDay, plural } from '../../lib/text.ts';
import type { Report, ReportedSession, ReportedTurn } from './model.ts';

// What the terminal and the page say alike.

export const SESSION_STATES: Record<ReportedSession['state'], string> = {
  waiting: 'waits for an answer',
  working: 'working',
  idle: 'idle',
  ended: 'ended',
};

export const OUTCOMES = { passed: 'passed', failed: 'failed', unknown: 'result not known' };

export const shortId = (id: string): string => id.slice(0, 8);
export const dollars = (cost: number | undefined): string => (cost === undefined ? '' : `$${cost.toFixed(2)}`);
export const clockOf = (time: string): string => new Date(time).toTimeString().slice(0, 5);
export const dayOf = (time: string): string => localDay(new Date(time));
export const momentOf = (time: string): string => `${dayOf(time)} ${clockOf(time)}`;

export const promptOf = ({ prompt }: ReportedTurn): string => prompt || '(The prompt was not recorded.)';

export const stopText = ({ action, subject, rule = 'another hook' }: CallStop): string =>
  `\`${subject}\` (${rule}${action === 'ask' ? ', not approved' : ''})`;

export function commitNote({ branch, isPushed }: ReportedTurn['commits'][number]): string {
  return [branch && `on ${branch}`, isPushed === undefined ? '' : isPushed ? 'pushed' : 'not pushed']
    .filter(Boolean)
    .join(', ');
}

function duration({ time, endedAt }: ReportedTurn): string {
  const minutes = endedAt ? Math.round((Date.parse(endedAt) - Date.parse(time)) / 60_000) : 0;
  return minutes >= 60 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : minutes > 0 ? `${minutes} min` : '';
}

/** Who ran a turn, where, for how long and at what cost. */
export function detailsOf(turn: ReportedTurn): string[] {
  const { agent = 'Session', session, worktree, cost } = turn;
  return [`${agent} ${shortId(session)}`, worktree ? `in ${worktree}` : '', duration(turn), dollars(cost)].filter(
    Boolean,
  );
}

export function statusOf({ state, undo }: ReportedTurn): string {
  if (undo === 'done') return 'undone';
  return { running: 'still running', 'cut-short': 'cut short', done: '' }[state];
}

export function totalsOf({ turns, sessions }: Report): string[] {
  const costs = sessions.flatMap(({ cost }) => cost ?? []);
  return [
    `${plural(turns.length, 'turn')} in ${plural(sessions.length, 'session')}`,
    plural(turns.flatMap(({ commits }) => commits).length, 'commit'),
    ...(costs.length > 0 ? [dollars(costs.reduce((sum, cost) => sum + cost))] : []),
  ];
}
