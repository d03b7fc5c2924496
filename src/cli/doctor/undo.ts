import { join } from 'node:path';
import { type Finding, note, ok, problem, warning } from '../../core/finding.ts';
import type { HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { plural } from '../../lib/text.ts';
import { readJournal } from '../../workspace/history/journal.ts';
import { Timeline } from '../../workspace/history/timeline.ts';
import { Store } from '../../workspace/store/store.ts';
import { lastLeftOut, sentencesOn, shownSize } from '../../workspace/tracker/left-out.ts';
import { undoSettings } from '../undo/settings.ts';
import { writeFault } from './state.ts';

/** Whether files can be saved, how full the store is, and what the last snapshot here left out. */
export function undoStore(setup: Setup, { sandboxed }: HostChecks): Finding[] {
  if (!setup.isOn('undo')) return [note('undo is off, so nothing is being saved.')];
  const store = Store.around(setup.place, undoSettings(setup));
  const { objects, settings, place } = store;
  for (const folder of sandboxed ? [] : [objects.folder, store.folder]) {
    const fault = writeFault(folder);
    const text = `${shownPath(folder, place)} cannot be written (${fault}), so nothing is being saved.`;
    if (fault)
      return [
        problem(
          text,
          'Check its owner and permissions, remove any file that blocks the path, or free some disk space.',
        ),
      ];
  }
  const bytes = namesIn(objects.folder).reduce((sum, name) => sum + (statOf(join(objects.folder, name))?.size ?? 0), 0);
  const { steps, restores } = new Timeline(readJournal(store.folder).filter(({ reformats }) => !reformats));
  return [
    ok(
      `The store holds ${shownSize(bytes)} of at most ${settings.maxStoreMegabytes} MB. This project has ${plural(steps.length, 'step')}, each kept for ${plural(settings.keepDays, 'day')}.`,
    ),
    ...restores
      .filter(({ interrupted }) => interrupted)
      .map(({ subject }) => warning(`"${subject}" was interrupted.`, 'Run it again to finish it.')),
    ...sentencesOn(lastLeftOut(store), store).map((sentence) => warning(sentence)),
  ];
}
