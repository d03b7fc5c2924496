import { spawnSync } from 'node:child_process';
import type { Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { entriesOf } from '../folders.ts';
import { entryAt } from './links.ts';

// iCloud, Dropbox and OneDrive keep placeholders, which have a size but no blocks. Reading one downloads it. A sparse
// file that is all holes has no blocks either, and nor has a small file that is compressed or kept in the disk's index.

const hasNoBlocks = (stats: Stats | undefined): stats is Stats => !!stats?.isFile() && stats.size > 0 && !stats.blocks;

/** `SF_DATALESS` in macOS's `sys/stat.h`. */
const DATALESS = 0x40000000;
/** NTFS keeps a file up to about this size in its index. */
const INLINE_BYTES = 1024;
const CLOUD_FOLDER = /\/(?:OneDrive|Dropbox|iCloud ?Drive|Google ?Drive|My Drive)[^/]*\//i;
const MOST_AT_ONCE = 500;
const MOST_REMEMBERED = 50_000;

const keyOf = ({ dev, ino, ctimeMs }: Stats): string => `${dev} ${ino} ${ctimeMs}`;
const datalessByKey = new Map<string, boolean>();

/** Node does not tell a file's flags, so macOS's `stat` is asked, about the file's neighbours too. */
function isDataless(path: string, stats: Stats): boolean {
  const known = datalessByKey.get(keyOf(stats));
  if (known !== undefined) return known;
  if (datalessByKey.size > MOST_REMEMBERED) datalessByKey.clear();
  const files = new Map([[path, stats]]);
  for (const { name } of entriesOf(dirname(path))) {
    const neighbour = join(dirname(path), name);
    const found = files.size < MOST_AT_ONCE ? entryAt(neighbour) : undefined;
    if (hasNoBlocks(found) && !datalessByKey.has(keyOf(found))) files.set(neighbour, found);
  }
  const { stdout } = spawnSync('/usr/bin/stat', ['-L', '-f', '%i %f', ...files.keys()], {
    encoding: 'utf8',
    timeout: 2000,
  });
  const flags = new Map([...(stdout ?? '').matchAll(/^(\d+) (\d+)$/gm)].map(([, ino, bits]) => [Number(ino), bits]));
  // Without an answer, the lack of blocks decides.
  for (const each of files.values())
    datalessByKey.set(keyOf(each), (Number(flags.get(each.ino) ?? DATALESS) & DATALESS) !== 0);
  return datalessByKey.get(keyOf(stats)) ?? true;
}

/** Whether a file's content is in the cloud only. Pass the `stats` if they are at hand: most files then cost nothing. */
export function isPlaceholder(path: string, stats = entryAt(path)): boolean {
  if (!hasNoBlocks(stats)) return false;
  if (process.platform === 'darwin') return isDataless(path, stats);
  // Sparse files are common on Linux, which meets placeholders only in a cloud drive's folder, as under WSL.
  return stats.size > INLINE_BYTES && (process.platform === 'win32' || CLOUD_FOLDER.test(path));
}
