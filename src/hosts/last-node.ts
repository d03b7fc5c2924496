import { join } from 'node:path';
import { isInside, textIfReadable } from '../lib/files.ts';
import type { UserFolders } from '../lib/paths/user-folders.ts';
import { replaceFile } from '../lib/replace-file.ts';
import { orUndefined } from '../lib/values.ts';

/** Records the running Node for `hooks/find-node.sh`, which tries it when the PATH has none that works. */
export function rememberNode({ home, stateDir }: UserFolders, project: string | undefined): void {
  // Another project must not be left with this one's Node.
  if (project && !isInside(home, project) && isInside(process.execPath, project)) return;
  const [file, line] = [join(stateDir, 'node'), `${process.execPath}\n`];
  if (textIfReadable(file) !== line) orUndefined(() => replaceFile(file, line, { isPrivate: true }));
}
