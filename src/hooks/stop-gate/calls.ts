import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { reachOf } from '../../analysis/reach.ts';
import type { ToolCall } from '../../core/call.ts';
import { pathsChangedBy } from '../../core/changed-paths.ts';
import type { Context } from '../../core/context.ts';
import { appendRecord, sessionFolder } from '../../core/state/records.ts';
import { fileTimeSlack } from '../../lib/clock.ts';
import { isInside, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { LineReader, parseJsonLine, parseLines } from '../../lib/lines.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { realEntry, realPath } from '../../lib/paths/paths.ts';
import { knownEffects } from '../known-effects.ts';

// Looking at the tree around each call would slow every one. So the session only notes when its calls ran and what
// they named, and the files' change times later tell its changes from anyone else's.

/** A call's start, or its end if there is no `paths`. */
interface Note {
  v: 1;
  id: string;
  time: number;
  paths?: string[];
  /** It runs a program that may write to any file. */
  anywhere?: boolean;
  /** It may leave a process running. */
  lingers?: boolean;
}

const fileOf = ({ place, session }: Context): string => join(sessionFolder(place, session), 'stop-gate.calls');
const add = (note: Omit<Note, 'v' | 'time'>, context: Context): void =>
  appendRecord(fileOf(context), { v: 1, time: Date.now(), ...note });

/** Returns whether the call may change files. */
export function noteStart(call: ToolCall, context: Context): boolean {
  const effects = knownEffects(call, context);
  const reach = !effects || call.operations().some(({ kind }) => kind === 'mcp') ? 'anywhere' : reachOf(effects);
  if (reach === 'none') return false;
  const { writes, removes } = pathsChangedBy(effects ?? []);
  const paths = [
    ...writes.map((path) => realPath(path, context.place)),
    ...removes.map((path) => realEntry(path, context.place)),
  ];
  const lingers = call.input.run_in_background === true || /(?<![&<>|])&(?![&>])/.test(call.command ?? '');
  add({ id: call.id, paths, anywhere: reach === 'anywhere', lingers }, context);
  return true;
}

export function noteEnd({ id }: ToolCall, context: Context): void {
  if (hasCalls(context)) add({ id }, context);
}

export const hasCalls = (context: Context): boolean => statOf(fileOf(context)) !== undefined;
export const forgetCalls = (context: Context): void => rmSync(fileOf(context), { force: true });

/** Whether one of the session's calls can have changed one of these files. */
export function hasChangedAny(files: readonly string[], context: Context): boolean {
  const notes = [
    ...parseLines(new LineReader(fileOf(context)).lines(), (line) => parseJsonLine(line) as Note | undefined),
  ];
  const ends = new Map(notes.flatMap(({ id, time, paths }) => (paths ? [] : [[id, time] as const])));
  const runs = notes.filter(({ anywhere }) => anywhere);
  const named = notes.flatMap(({ paths = [] }) => paths);
  return files.some((file) => {
    const path = realEntry(file, context.place);
    if (named.some((each) => isInside(path, each))) return true;
    const entry = entryAt(path);
    // A removal leaves its time only on the folder, where later changes leave theirs too.
    const changedAt = (entry ?? [...upwardFrom(dirname(path))].map(statOf).find(Boolean))?.ctimeMs ?? 0;
    return runs.some(({ id, time, lingers }) => {
      const end = entry && !lingers ? ends.get(id) : undefined;
      return changedAt >= time - fileTimeSlack(changedAt) && Math.floor(changedAt) <= (end ?? Number.POSITIVE_INFINITY);
    });
  });
}
