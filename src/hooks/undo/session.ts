import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import type { Verdict } from '../../core/verdict.ts';
import { digest } from '../../lib/text.ts';
import { messageOf } from '../../lib/values.ts';
import type { UndoSettings } from './settings.ts';
import { Store } from './store.ts';

export type UndoContext = Context<UndoSettings>;

/** What the hook keeps for a session. */
export interface Memory {
  turn?: string;
  /** Digests of the notices that the user has seen. */
  told?: string[];
}

export const keyOf = ({ id, tool, command, file }: ToolCall, { session }: UndoContext): string =>
  digest(JSON.stringify([session, id || [tool, command, file]]));

/** For a worker whose state folder cannot be written. */
const toldHere = new Set<string>();

export function onceInSession(sentences: string[], context: UndoContext, key = sentences.join()): Verdict | undefined {
  if (sentences.length === 0) return undefined;
  const memory = context.recall<Memory>() ?? {};
  const mark = digest(context.place.stateDir + context.session + key);
  if (memory.told?.includes(mark) || toldHere.has(mark)) return undefined;
  toldHere.add(mark);
  ignoringStateErrors(() => context.remember({ ...memory, told: [...(memory.told ?? []), mark] }));
  return { toUser: sentences.join(' ') };
}

/** A store that is broken stops nothing, and the user is told once. */
export function withStore(context: UndoContext, work: (store: Store) => Verdict | undefined): Verdict | undefined {
  try {
    return work(new Store(context.place, context.settings));
  } catch (error) {
    const message = messageOf(error);
    const notice = `Undo cannot save files, so the agent's changes cannot be undone: ${message}. See ${context.host.command('doctor')}.`;
    return { ...onceInSession([notice], context, 'broken'), failure: { message } };
  }
}
