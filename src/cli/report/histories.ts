import { join } from 'node:path';
import type { Setup } from '../../core/runtime/setup.ts';
import { readRecord } from '../../core/state/records.ts';
import { reportLog } from '../../hooks/summary/turn-report.ts';
import { isInside, namesIn, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { realPath } from '../../lib/paths/paths.ts';
import { unique } from '../../lib/values.ts';
import { rootFile } from '../../workspace/store/renames.ts';
import type { UndoSettings } from '../../workspace/store/settings.ts';
import { projectsFolder, Store } from '../../workspace/store/store.ts';

/** The histories of the project's working trees, this one's first. Those of worktrees that were removed count too. */
export function historiesOf({ place, settingsOf }: Setup, since: number): [Store, ...Store[]] {
  const here = Store.around(place, settingsOf('undo') as unknown as UndoSettings);
  const main = realPath(checkoutOf(here.root)?.mainRoot ?? here.root, place);
  const gitFolderOf = (root: string): string | undefined => {
    const checkout = checkoutOf(root);
    return checkout?.root === root ? realPath(checkout.commonDir, place) : undefined;
  };
  const shared = gitFolderOf(here.root);
  const belongs = (root: string): boolean => {
    if (statOf(root)) return shared !== undefined && gitFolderOf(root) === shared;
    return reportLog.read(here.at(root), since).some(({ project }) => isInside(realPath(project, place), main));
  };
  const roots = namesIn(projectsFolder(place)).flatMap(
    (name) => readRecord<{ root: string }>(rootFile(join(projectsFolder(place), name)))?.root ?? [],
  );
  return [
    here,
    ...unique(roots)
      .filter((root) => root !== here.root && belongs(root))
      .map((root) => here.at(root)),
  ];
}
