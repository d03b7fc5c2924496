import { basename, resolve } from 'node:path';
import { Minimatch } from 'minimatch';
import type { Setup } from '../../core/runtime/setup.ts';
import type { LogEntry } from '../../core/state/log.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { realEntry } from '../../lib/paths/paths.ts';
import { orUndefined } from '../../lib/values.ts';
import { listAllSteps } from '../../workspace/history/history.ts';
import { type Change, verbOf } from '../../workspace/history/step.ts';
import { Store } from '../../workspace/store/store.ts';
import { undoSettings } from '../undo/settings.ts';
import type { WholeEntry } from './amendments.ts';

function pathTest(typed: string, path: string): (file: string) => boolean {
  const options = { dot: true, nonegate: true, nocomment: true };
  const isName = basename(typed) === typed;
  const glob = new Minimatch(isName ? typed : path, options);
  return (file) => glob.match(isName ? basename(file) : file) || (file.startsWith(path) && isInside(file, path));
}

const pathsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

/**
 * Picks the calls that concern a path, a folder or a glob: those that name it or remove its folder, and those that undo
 * saw change it. One with no slash also matches a name at any depth.
 */
export function fileFilter(typed: string, setup: Setup): (entry: LogEntry) => WholeEntry | undefined {
  const { place } = setup;
  const paths = [resolve(typed), realEntry(resolve(typed), place)];
  const tests = [...new Set(paths)].map((path) => pathTest(typed, path));
  const isFile = (file: string): boolean => tests.some((test) => test(file));
  const store = Store.around(place, undoSettings(setup));
  const changedBy = new Map<string, string[]>();
  for (const { session, call, changes, uncertain = [] } of orUndefined(() => listAllSteps(store)) ?? []) {
    const phrases = (list: Change[], doubt: string): string[] =>
      list
        .filter(({ path }) => isFile(path))
        .map((each) => `${doubt}${verbOf(each)} ${shownFrom(store.root, each.path)}`);
    const changed = [...phrases(changes, ''), ...phrases(uncertain, 'perhaps ')];
    if (changed.length > 0) changedBy.set(`${session} ${call}`, changed);
  }
  return (entry) => {
    const changed = changedBy.get(`${entry.session} ${entry.id}`);
    if (changed) return { ...entry, changed };
    const removed = pathsIn(entry.removes);
    const named = [...(entry.file ? [resolve(entry.project, entry.file)] : []), ...pathsIn(entry.writes), ...removed];
    return named.some(isFile) || removed.some((folder) => paths.some((path) => isInside(path, folder)))
      ? entry
      : undefined;
  };
}
