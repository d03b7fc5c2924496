import { entryAt } from '../../lib/paths/links.ts';

// SQLite keeps a database's latest changes in a log beside it. One of the two without the other is a corrupt database.

const LOGS = ['-wal', '-journal'];
const SIDE_FILE = /-(?:wal|journal|shm)$/;
const DATABASE = /\.(?:sqlite3?|db3?)$/i;

/** A database and its logs, whether they are there or not, given any of its files. Any other file is alone. */
export function partsOf(path: string): string[] {
  const base = path.replace(SIDE_FILE, '');
  const logs = LOGS.map((suffix) => base + suffix);
  // `travel-journal` is no log, unless there is a file `travel`.
  const isDatabase = DATABASE.test(base) || (base !== path && !!entryAt(base)?.isFile());
  return isDatabase ? [base, ...logs] : [path];
}

/** The same, at the cost of a look at the disk, which also knows a database of any name by its log. */
export const withLogs = (path: string): string[] => partsOf(entryAt(`${path}-wal`) ? `${path}-wal` : path);

/** The index of a log, which SQLite makes anew, and which is wrong for any other state of the log. */
export const isLogIndex = (path: string): boolean => path.endsWith('-shm') && partsOf(path).length > 1;
