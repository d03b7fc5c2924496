import { cpSync, lstatSync, mkdirSync, mkdtempSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { files } from '../../../package.json';
import { namesIn, statOf } from '../../lib/files.ts';
import { currentCopy, installFolder } from '../../lib/install-folder.ts';
import { shipped } from '../../lib/paths/shipped.ts';
import type { UserFolders } from '../../lib/paths/user-folders.ts';
import { rename } from '../../lib/replace-file.ts';
import { orUndefined } from '../../lib/values.ts';

const PREFIX = 'copy-';
/** What npm would publish. A clone has much else, such as its `node_modules`. */
const PARTS = [...files.map((part) => part.replace(/\/\*.*/, '')), 'LICENSE', 'README.md'];

/** Copies the running Belay to a new folder, which no agent uses yet. */
export function makeCopy(folders: UserFolders): string {
  mkdirSync(installFolder(folders), { recursive: true });
  const copy = mkdtempSync(join(installFolder(folders), PREFIX));
  try {
    for (const part of PARTS) cpSync(shipped('..', part), join(copy, part), { recursive: true, dereference: true });
    return copy;
  } catch (error) {
    rmSync(copy, { recursive: true, force: true });
    throw error;
  }
}

/** Points the link that the agents use at a copy, in one rename. */
export function switchTo(copy: string, folders: UserFolders): void {
  const link = currentCopy(folders);
  const previous = orUndefined(() => basename(readlinkSync(link)));
  symlinkSync(basename(copy), `${copy}.link`, 'junction');
  // A junction needs no privilege, but Windows renames nothing over one.
  if (process.platform === 'win32') rmSync(link, { force: true });
  rename(`${copy}.link`, link);
  linkPartsForCopilot(link);
  if (previous) removeOlderThan(previous, installFolder(folders));
}

/** Makes the folder around the link a plugin too, whose parts all lead through the link. */
function linkPartsForCopilot(link: string): void {
  for (const part of ['.claude-plugin', '.plugin', 'bin', 'dist', 'hooks']) {
    const path = join(dirname(link), part);
    if (!lstatSync(path, { throwIfNoEntry: false })) symlinkSync(join(basename(link), part), path, 'junction');
  }
}

/** The previous copy stays, since a hook that has just started may still be reading it. */
function removeOlderThan(previous: string, folder: string): void {
  const timeOf = (name: string): number => statOf(join(folder, name))?.mtimeMs ?? 0;
  const limit = timeOf(previous);
  const old = namesIn(folder).filter((name) => name.startsWith(PREFIX) && timeOf(name) < limit);
  const inUse = basename(readlinkSync(join(folder, 'current')));
  for (const name of old) if (name !== inUse) rmSync(join(folder, name), { recursive: true, force: true });
}
