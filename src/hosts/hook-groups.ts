import { isFields } from '../lib/values.ts';

// Claude Code's form of the hooks in a settings file, which Codex shares: for each event, a list of groups of handlers.

export const handlersIn = (group: unknown): unknown[] =>
  isFields(group) && Array.isArray(group.hooks) ? group.hooks : [];

/** The events that have a handler of some kind. */
export function eventsWith(hooks: unknown, isWanted: (handler: unknown) => boolean): string[] {
  return Object.entries(isFields(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    Array.isArray(groups) && groups.flatMap(handlersIn).some(isWanted) ? event : [],
  );
}
