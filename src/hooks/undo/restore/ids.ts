import { unique } from '../../../lib/values.ts';
import type { Step } from '../../../workspace/history/step.ts';
import type { Timeline } from '../../../workspace/history/timeline.ts';

export class UnknownStep extends Error {}

/** Whether a word that names no file was meant as an id. */
export const looksLikeId = (word: string): boolean => /^[0-9a-f]{8}$/i.test(word);

export const idsStartingWith = (start: string, { steps }: Timeline): string[] =>
  unique(steps.flatMap(({ id, turn }) => [id, turn ?? id])).filter((id) => id.startsWith(start.toLowerCase()));

/** The call that has an id, or the calls of the turn that has it. The start of an id will do. */
export function callsWithId(start: string, timeline: Timeline): Step[] {
  const [id, other] = idsStartingWith(start, timeline);
  if (!id)
    throw new UnknownStep(
      `No call has the id "${start}", and no turn that changed anything. The option --list shows the ids.`,
    );
  if (other) throw new UnknownStep(`Several ids start with "${start}". The option --list shows the ids.`);
  const calls = timeline.calls.filter((step) => step.id === id || step.turn === id);
  if (calls.length > 0) return calls;
  throw new UnknownStep(`"${start}" is the id of an undo or a redo, not of a call or a turn. --redo reverses an undo.`);
}
