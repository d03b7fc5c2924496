import { join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { ignoringStateErrors, readRecord, sessionFolder, writeRecord } from '../../core/state/records.ts';
import type { Verdict } from '../../core/verdict.ts';
import { digest } from '../../lib/text.ts';
import { messageOf } from '../../lib/values.ts';
import { Store } from '../store/store.ts';

/** What the tracker keeps for a session. */
interface Memory {
  /** The added folders in which the session has run a program. */
  added?: string[];
  /** Digests of the notices that the user has seen. */
  told?: string[];
}

const memoryFile = ({ place, session, turns }: Context): string =>
  join(sessionFolder(place, session), `tracker.${turns.writer}.json`);

export const memoryOf = (context: Context): Memory => readRecord<Memory>(memoryFile(context)) ?? {};

export function remember(fields: Memory, context: Context): void {
  ignoringStateErrors(() => writeRecord(memoryFile(context), { ...memoryOf(context), ...fields }));
}

/** For a worker whose state folder cannot be written. */
const toldHere = new Set<string>();

/** A notice about what undo cannot save. */
export function onceInSession(sentences: string[], context: Context, key = sentences.join()): Verdict | undefined {
  if (sentences.length === 0 || !context.isOn('undo')) return undefined;
  const { told = [] } = memoryOf(context);
  const mark = digest(context.place.stateDir + context.session + key);
  if (told.includes(mark) || toldHere.has(mark)) return undefined;
  toldHere.add(mark);
  remember({ told: [...told, mark] }, context);
  return { toUser: sentences.join(' ') };
}

/** A store that is broken stops nothing, and the user is told once. */
export function withStore(context: Context, work: (store: Store) => Verdict | undefined): Verdict | undefined {
  try {
    return work(Store.of(context));
  } catch (error) {
    const message = messageOf(error);
    const notice = `Undo cannot save files, so the agent's changes cannot be undone: ${message}. See ${context.host.command('doctor')}.`;
    return { ...onceInSession([notice], context, 'broken'), failure: { message } };
  }
}
