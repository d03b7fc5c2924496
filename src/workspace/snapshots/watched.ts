import { basename, dirname } from 'node:path';
import { stampOf, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import { quickStatuses } from '../../lib/git/status.ts';
import { ignoresCase } from '../../lib/paths/spelling.ts';
import { isBuildName, isToolName } from '../../lib/paths/tool-names.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { reportsEveryChange } from '../../lib/watch/inotify.ts';
import { type Exclusions, type Mark, TreeWatcher } from '../../lib/watch/tree-watcher.ts';
import { classify } from '../classify.ts';
import type { Store } from '../store/store.ts';
import type { Snapshot } from './snapshot.ts';
import { snapshotFile } from './stored.ts';
import { type Totals, totalsOf, update } from './update.ts';

// The worker watches the working tree of the latest prompt, so that a snapshot costs only as much as has changed.

interface Latest {
  mark: Mark;
  snapshot: Snapshot;
  totals: Totals;
  /** Of the stored snapshot. Another process may replace it, or remove it with some of its copies. */
  stamp: string;
}

let watcher: TreeWatcher | undefined;
let latest: Latest | undefined;

/** Dependencies and build output need no watching, if git ignores them and tracks nothing in them. */
function exclusionsIn({ place }: Store): Exclusions {
  const isReproducible = (folder: string): boolean =>
    !!classify(folder, { place }, { top: dirname(folder), isFolder: true, ignored: folder }).disposable?.certain;
  return {
    mayExclude: (folder) =>
      [isToolName, isBuildName, (name: string) => name.includes('venv')].some((test) => test(basename(folder))),
    confirm(folders) {
      const candidates = folders
        .filter(isReproducible)
        .map((folder) => ({ folder, cwd: checkoutOf(dirname(folder))?.root }));
      return unique(candidates.flatMap(({ cwd }) => cwd ?? [])).flatMap((cwd) => {
        const input = candidates.flatMap((each) => (each.cwd === cwd ? each.folder : [])).join('\0');
        return itemsOf(
          orUndefined(() => askGit({ cwd, env: place.env }, ['check-ignore', '-z', '--stdin'], { input })),
        );
      });
    },
  };
}

/** Watches a store's working tree in place of any other. Undefined where that cannot be relied on. */
export function watchTree(store: Store): TreeWatcher | undefined {
  const { root } = store;
  if (watcher?.root === root && watcher.isOpen) return watcher;
  watcher?.close();
  quickStatuses.clear();
  latest = undefined;
  const isWatchable = checkoutOf(root)?.root === root && reportsEveryChange(root) && !ignoresCase(root);
  watcher = isWatchable ? new TreeWatcher(root, exclusionsIn(store)) : undefined;
  return watcher;
}

/** To be taken just before a scan, and given to `follow` after it. */
export const markOf = ({ root }: Store): Mark | undefined => (watcher?.root === root ? watcher.mark() : undefined);

function stampIn({ folder }: Store): string {
  const stats = statOf(snapshotFile(folder));
  return `${folder} ${stats && stampOf(stats)}`;
}

/** Takes a snapshot that has just been stored as the one to update. */
export function follow(snapshot: Snapshot, mark: Mark, store: Store, totals = totalsOf(snapshot.files)): void {
  latest = { mark, snapshot, totals, stamp: stampIn(store) };
}

/** The present snapshot, from the last one and what has changed. Undefined in any doubt. */
export function updatedSnapshot(store: Store): ReturnType<typeof update> {
  const changes = latest?.stamp === stampIn(store) ? latest.mark.watcher.changesSince(latest.mark) : undefined;
  return latest && changes && update(latest.snapshot, latest.totals, changes, latest.mark.watcher, store);
}
