import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { orUndefined } from '../../lib/values.ts';

/** Whether a file is named as a database, a dump or a backup could be. `isBackup` is the stricter test. */
export const isDataFile = (path: string): boolean =>
  /\.(?:sqlite3?|db|duckdb|sql|dump|bak)(?:\.\w+|-wal)?$/i.test(path);

/** Endings that only dumps have. An editor's `app.ts.bak` is none, but SQL Server's `shop.bak` is. */
const DUMP =
  /\.(?:(?:pg_?)?dump|backup|bacpac|rdb|bson|sql\.(?:gz|bz2|xz|zst|zip))(?:\.gz)?$|(?:^[^.]+|\.(?:db|sqlite3?|sql))\.bak$/i;
/** Endings of data, which is a backup where its name or its folder's says so. */
const DATA = /\.(?:sql|db|sqlite3?|csv|jsonl?|tar|t?gz|bz2|xz|zst|zip|7z|archive|bak|enc|gpg)$/i;
const SAYS_BACKUP = /(?:^|[^a-z])(?:backup|(?:pg|mysql|db)?dump)s?(?:[^a-z]|$)/i;
/** A database that is named for a day or for production. A migration's name starts with its date instead. */
const SNAPSHOT = /(?:\D[-_.]20\d\d-?[01]\d-?[0-3]\d|(?:^|[-_.])prod(?:uction)?(?![a-z])).*\.(?:sql|db|sqlite3?)$/i;

/** Whether a file is, going by its name and its folder's, a database, a dump or a backup. */
export function isBackup(path: string): boolean {
  const name = basename(path);
  if (DUMP.test(name) || SNAPSHOT.test(name)) return true;
  // Builds write much JSON, also for a feature that is called "backup".
  const folder = basename(dirname(path));
  if (/^(?:data|app_data|db)$/i.test(folder) && /\.(?:db|sqlite3?|mdf)$/i.test(name)) return true;
  if (name.endsWith('.json')) return /^(?:backups|dumps)$/i.test(folder);
  return DATA.test(name) && [name, folder, basename(dirname(dirname(path)))].some((each) => SAYS_BACKUP.test(each));
}

const MOST_ENTRIES = 10_000;

/** The backups in a folder. The search goes level by level, since people put them near the top, and ends in a huge one. */
export function backupsIn(top: string, isSkipped: (folder: string) => boolean): string[] {
  const found: string[] = [];
  const folders = [top];
  let seen = 0;
  for (const folder of folders) {
    if (seen > MOST_ENTRIES) break;
    if (isSkipped(folder)) continue;
    const entries = orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? [];
    seen += entries.length;
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile() && isBackup(path)) found.push(path);
    }
  }
  return found;
}
