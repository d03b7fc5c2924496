import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { sessionFolder, writeRecord } from '../../core/state/records.ts';
import type { Verdict } from '../../core/verdict.ts';
import { shownFrom, statOf } from '../../lib/files.ts';
import { digest, firstFew, printable } from '../../lib/text.ts';
import { REASONS, type Unapproved } from './approval.ts';

const markerOf = (key: string, { place, session }: Context): string =>
  join(sessionFolder(place, session), 'format.told', digest(key));

/** Whether the session has had the notice with this key. */
export const wasTold = (key: string, context: Context): boolean => statOf(markerOf(key, context)) !== undefined;

/** A notice that the user gets once in a session. */
export function once(key: string, toUser: string, context: Context): Verdict[] {
  if (wasTold(key, context)) return [];
  writeRecord(markerOf(key, context), null);
  return [{ toUser }];
}

const namesOf = (files: readonly string[], { place }: Context): string =>
  firstFew(files.map((file) => shownFrom(place.project, file)).sort());

export function approvalNotice(formatter: string, code: readonly Unapproved[], context: Context): Verdict[] {
  const project = realpathSync(context.place.project);
  const clauses = Object.entries(REASONS).flatMap(([reason, words]) => {
    const names = code.flatMap((file) => (file.reason === reason ? printable(shownFrom(project, file.path)) : []));
    return names.length > 0 ? `${firstFew(names)}, which ${words}` : [];
  });
  const what = `Belay did not run ${formatter}: it would execute ${clauses.join(', and ')}`;
  const key = code.map(({ path }) => path).join('\n');
  return once(key, `${what}. To review and approve, run ${context.host.command('trust')}.`, context);
}

export function revertNotice(file: string, context: Context): Verdict[] {
  const what = `Belay will not format ${namesOf([file], context)} again in this session`;
  return once(`reverted ${file}`, `${what}, because its formatting was reverted.`, context);
}

export function styleNotice(left: readonly string[], context: Context): Verdict[] {
  if (left.length === 0) return [];
  const were = left.length > 1 ? 'they were' : 'it was';
  const why = `${were} not in the formatter's style before ${context.host.agentName}'s edit`;
  const way = 'To format such files too, set format.restyle to true.';
  return [{ toUser: `Belay did not format ${namesOf(left, context)}, because ${why}. ${way}` }];
}

export function limitNotice(skipped: readonly string[], seconds: number, context: Context): Verdict[] {
  if (skipped.length === 0) return [];
  const what = `Belay stopped formatting after ${seconds} s and did not get to ${namesOf(skipped, context)}`;
  return [{ toUser: `${what}. Run the project's formatter, or raise format.timeoutSeconds.` }];
}
