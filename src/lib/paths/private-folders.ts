import { join } from 'node:path';

const ASK_FIRST = ['Desktop', 'Documents', 'Downloads', 'Library', 'Movies', 'Music', 'Pictures', '.Trash'];

/**
 * The folders in which a listing can make macOS ask the user for permission. A search that nobody asked for does not go
 * down into them, though it may start in one.
 */
export function privateFolders(home: string): string[] {
  return process.platform === 'darwin' ? [...ASK_FIRST.map((name) => join(home, name)), '/Volumes'] : [];
}
