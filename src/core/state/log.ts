import { join } from 'node:path';
import type { Place } from '../../lib/paths/place.ts';
import { appendToJournal } from './journal.ts';

/** One line of the log: a tool call, or with the outcome `failure`, a hook that could not do its work. */
export interface LogEntry {
  /** The format's version. */
  v: 1;
  time: string;
  project: string;
  session: string;
  /** The agent program, such as `copilot`. An entry without one is Claude Code's. */
  host?: string;
  /** The subagent's id. */
  agent?: string;
  /** The call's id in the transcript. */
  id?: string;
  /** Set in place of `id` on a later word about that call: another hook's verdict, or that it `ran` after a question. */
  amends?: string;
  tool?: string;
  file?: string;
  command?: string;
  /** The files and folders that the command names as ones to write, and to remove or move away. */
  writes?: string[];
  removes?: string[];
  outcome: 'pass' | 'warn' | 'ask' | 'deny' | 'failure' | 'ran';
  rule?: string;
  /** The rules that the user's approvals lifted for this call. */
  approved?: string[];
  /** The ids of those approvals, as `belay allow` lists them. */
  approvals?: string[];
  hook?: string;
  message?: string;
}

export function logFolder(place: Place): string {
  return join(place.stateDir, 'log');
}

/** The texts must be masked already. Returns the whole entry. */
export function appendToLog(place: Place, fields: Omit<LogEntry, 'v' | 'time' | 'project'>): LogEntry {
  const entry: LogEntry = { v: 1, time: new Date().toISOString(), project: place.mainProject, ...fields };
  appendToJournal(logFolder(place), entry);
  return entry;
}
