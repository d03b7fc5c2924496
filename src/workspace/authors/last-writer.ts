import type { CallRecord } from '../../core/turn.ts';
import { fileTimeSlack } from '../../lib/clock.ts';
import { isInside } from '../../lib/files.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { realEntry } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { sessionsIn } from '../turns/sessions.ts';

// No analysis tells what every command writes. The records tell when calls ran, and a file when it last changed.

/** `in-doubt`: a call that did not name the file was running, and either it or the user made the change. */
export type Writer = { by: 'user' } | { by: 'agent' | 'in-doubt'; session: string };

/** The calls of the project's sessions that may have written files at some moment from `start` to `end`. */
export function writingCallsDuring(start: number, end: number, place: Place): (CallRecord & { session: string })[] {
  return sessionsIn(place, start).flatMap(({ id, turns }) =>
    turns
      .callsDuring(start, end)
      .flatMap((call) =>
        call.state !== 'refused' && call.scope && call.scope !== 'none' ? { ...call, session: id } : [],
      ),
  );
}

/** Who made the last change to a file that exists. */
export function lastWriterOf(file: string, place: Place): Writer {
  const path = realEntry(file, place);
  const changedAt = entryAt(path)?.ctimeMs ?? 0;
  const calls = writingCallsDuring(Math.floor(changedAt), changedAt + fileTimeSlack(changedAt), place);
  const naming = calls.findLast(({ named = [] }) => named.some((each) => isInside(path, each)));
  if (naming) return { by: 'agent', session: naming.session };
  const other = calls.findLast(({ scope }) => scope === 'anywhere');
  return other ? { by: 'in-doubt', session: other.session } : { by: 'user' };
}
