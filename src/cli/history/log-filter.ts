import { basename, resolve } from 'node:path';
import { Minimatch } from 'minimatch';
import type { LogEntry } from '../../core/state/log.ts';
import { isInside } from '../../lib/files.ts';
import type { EntryFilter } from '../../lib/lines.ts';
import { logEntryFilter, type Scope } from './entries.ts';

export interface LogFilter extends Scope {
  /** A path, a folder or a glob, from the current folder. One with no slash also matches a name at any depth. */
  file?: string;
  /** The start of a session's id. */
  session?: string;
  verdict?: string[];
}

function fileTest(typed: string): (file: string) => boolean {
  const path = resolve(typed);
  const options = { dot: true, nonegate: true, nocomment: true };
  const isName = basename(typed) === typed;
  const glob = new Minimatch(isName ? typed : path, options);
  return (file) => glob.match(isName ? basename(file) : file) || (file.startsWith(path) && isInside(file, path));
}

export function entryFilterOf(filter: LogFilter): EntryFilter<LogEntry> {
  const { session = '', verdict, file } = filter;
  const inScope = logEntryFilter(filter);
  const isFile = file === undefined ? undefined : fileTest(file);
  const marks = verdict?.map((outcome) => `"${outcome}"`) ?? [''];
  return (line) => {
    const entry = line.includes(session) && marks.some((mark) => line.includes(mark)) ? inScope(line) : undefined;
    if (!entry || !(entry.session ?? '').startsWith(session) || verdict?.includes(entry.outcome) === false) return;
    return !isFile || (entry.file && isFile(resolve(entry.project, entry.file))) ? entry : undefined;
  };
}
