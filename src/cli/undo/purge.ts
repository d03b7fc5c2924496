import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { namesIn, statOf } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { plural } from '../../lib/text.ts';
import { storeFolder } from '../../workspace/store/layout.ts';
import { projectsFolder } from '../../workspace/store/store.ts';
import { shownSize } from '../../workspace/tracker/left-out.ts';
import { confirmed } from '../output/confirm.ts';
import { EXIT, print } from '../output/print.ts';

/** Deletes the saved files, steps, prompts and kept histories of all projects. Returns the exit code. */
export async function purge(place: Place, yes: boolean): Promise<number> {
  const folder = dirname(storeFolder(place));
  const files = filesUnder(folder, () => false, Number.POSITIVE_INFINITY);
  if (files.length === 0) {
    print('Undo has saved nothing, so there is nothing to delete.');
    return EXIT.fine;
  }
  const size = shownSize(files.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0));
  const projects = plural(namesIn(projectsFolder(place)).length, 'project');
  print(`${shownPath(folder, place)} holds ${size} of saved files, steps and prompts for ${projects}.`);
  const question = 'Delete all of it? Nothing that the agents have done so far can then be undone.';
  if (!yes && !(process.stdin.isTTY && (await confirmed(question)))) {
    print(
      process.stdin.isTTY ? 'Nothing was deleted.' : 'Nothing was deleted. To delete all of it for good, add --yes.',
    );
    return EXIT.found;
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  print('All of it was deleted.');
  return EXIT.fine;
}
