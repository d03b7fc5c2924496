import type { Context } from '../../core/context.ts';
import type { CallRecord, CallStop } from '../../core/turn.ts';

/** The calls that were denied, or that asked and have not run. */
export const stopsAmong = (calls: CallRecord[]): CallStop[] =>
  calls.flatMap(({ stop, result }) => (stop && (stop.action === 'deny' || !result) ? stop : []));

/** The same since a time, oldest first. */
export const stopsSince = (time: number, { turns }: Pick<Context, 'turns'>): CallStop[] =>
  stopsAmong(turns.callsSince(time));
