import { statfsSync } from 'node:fs';
import { textIfReadable } from '../files.ts';
import { lazy } from '../memoize.ts';

// Linux queues a change's event before the change returns, so a watcher can know that it has seen everything so far.
// Other systems report changes after a delay, and network and FUSE mounts do not report those made elsewhere.

/** From statfs(2): ext4, XFS, Btrfs, F2FS, ZFS, tmpfs and overlayfs. */
const LOCAL_TYPES = [0xef53, 0x58465342, 0x9123683e, 0xf2f52010, 0x2fc12fc1, 0x01021994, 0x794c7630];
/** Each takes about 1 kB of the worker's memory. */
const MOST_FOLDERS = 20_000;

export const reportsEveryChange = (folder: string): boolean =>
  process.platform === 'linux' && LOCAL_TYPES.includes(statfsSync(folder).type);

const limitOf = (name: string): number => Number(textIfReadable(`/proc/sys/fs/inotify/${name}`)) || 0;

export const inotifyLimits = lazy(() => ({
  /** Editors and development servers need the rest of the user's watches. */
  folders: Math.min(MOST_FOLDERS, limitOf('max_user_watches') / 8),
  /** Node hides that the queue has overflowed, but then it delivers a whole queue of events at once. */
  eventsAtOnce: limitOf('max_queued_events') / 2,
}));
