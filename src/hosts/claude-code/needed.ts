import type { Hook } from '../../core/hook.ts';
import { WIRE_EVENTS, type WireEvent } from './events.ts';

/** Those of Claude Code's events to which command hooks must be wired for these hooks. */
export function eventsNeededBy(hooks: readonly Pick<Hook, 'on' | 'rules'>[]): [string, WireEvent][] {
  const handled = new Set(hooks.flatMap((hook) => [...Object.keys(hook.on ?? {}), ...(hook.rules ? ['call'] : [])]));
  return Object.entries(WIRE_EVENTS).filter(
    ([, { serves, moduleOnly }]) => !moduleOnly && serves.some((name) => handled.has(name)),
  );
}
