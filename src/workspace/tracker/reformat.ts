import { ignoringStateErrors } from '../../core/state/records.ts';
import { readBytes, statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest, newId } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { appendStep } from '../history/journal.ts';
import type { Change } from '../history/step.ts';
import type { Version } from '../history/version.ts';
import { hashOf } from '../store/objects.ts';
import { projectOf } from '../store/store.ts';

/** Records that Belay has reformatted a file, which would otherwise pass for a later edit by the user. */
export function noteReformat(path: string, before: Buffer, after: Buffer, place: Place): void {
  const project = projectOf(place);
  if (!statOf(project.folder)) return;
  const mode = (statOf(path)?.mode ?? 0) & 0o7777;
  const versionOf = (bytes: Buffer): Version => ({ kind: 'file', hash: hashOf(bytes), size: bytes.length, mode });
  const changes = [{ path, before: versionOf(before), after: versionOf(after) }];
  ignoringStateErrors(() =>
    appendStep(project, { id: newId(), time: Date.now(), tool: 'format', subject: '', changes, reformats: true }),
  );
}

/** A formatter is not run on more files, or on larger ones, for one call. */
const [MOST_FILES, MOST_MEGABYTES] = [20, 0.25];

/** A digest of a text without what formatters change: white space, quotes, and marks that may be left out. */
export const wordsOf = (bytes: Buffer): string => digest(bytes.toString('latin1').replace(/[\s'"`;,()]+/g, ''));

/** Notes the words of the files that a call has left, since a hook of the user's may be about to reformat them. */
export function withWords(changes: Change[]): Change[] {
  return changes.map((change, index) => {
    const isFile = index < MOST_FILES && change.after.kind === 'file';
    const bytes = isFile && orUndefined(() => readBytes(change.path, MOST_MEGABYTES));
    return bytes ? { ...change, words: wordsOf(bytes) } : change;
  });
}
