import type { Context } from '../../core/context.ts';
import type { CallStop } from '../../core/turn.ts';

/** The calls since a time that were denied, or that asked and have not run. Oldest first. */
export function stopsSince(time: number, { turns }: Pick<Context, 'turns'>): CallStop[] {
  return turns
    .callsSince(time)
    .flatMap(({ stop, result }) => (stop && (stop.action === 'deny' || !result) ? stop : []));
}
