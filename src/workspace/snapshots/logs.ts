import { entryAt } from '../../lib/paths/links.ts';
import type { FoundFiles } from '../store/saved-files.ts';

/** A log that has only grown keeps its copy until the next prompt. Otherwise a running server would change every call. */
export function grownAmong(logs: string[], known: FoundFiles): FoundFiles {
  const grown: FoundFiles = {};
  for (const path of logs) {
    const [found, stats] = [known[path], entryAt(path)];
    if (found?.version.kind !== 'file' && found?.version.kind !== 'unsaved') continue;
    if (stats?.isFile() && stats.birthtimeMs === found.bornAt && stats.size > found.version.size) grown[path] = found;
  }
  return grown;
}
