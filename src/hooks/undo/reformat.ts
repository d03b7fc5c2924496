import { ignoringStateErrors } from '../../core/state/records.ts';
import { statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { appendStep } from './journal.ts';
import { hashOf } from './objects.ts';
import { newStepId } from './step.ts';
import { projectOf } from './store.ts';
import type { Version } from './version.ts';

/** Records that Belay has reformatted a file, which would otherwise pass for a later edit by the user. */
export function noteReformat(path: string, before: Buffer, after: Buffer, place: Place): void {
  const project = projectOf(place);
  if (!statOf(project.folder)) return;
  const mode = (statOf(path)?.mode ?? 0) & 0o7777;
  const versionOf = (bytes: Buffer): Version => ({ kind: 'file', hash: hashOf(bytes), size: bytes.length, mode });
  const changes = [{ path, before: versionOf(before), after: versionOf(after) }];
  ignoringStateErrors(() =>
    appendStep(project, { id: newStepId(), time: Date.now(), tool: 'format', subject: '', changes, reformats: true }),
  );
}
