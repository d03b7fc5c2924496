import { join } from 'node:path';
import { namesIn, readText, statOf } from '../../lib/files.ts';
import { parseJsonLine } from '../../lib/lines.ts';
import { fileNameFor } from '../../lib/text.ts';
import type { Context } from '../context.ts';
import { appendRecord, sessionFolder } from './records.ts';

// Each call that a hook denied or asked about has a file. Every process that judges the call appends to it.

export interface StoppedCall {
  v: 1;
  time: number;
  action: 'deny' | 'ask';
  /** The command's first line, or the tool and its file. Masked, like `reason`. */
  subject: string;
  rule?: string;
  reason?: string;
  /** The user said yes. */
  ran?: true;
}

type Session = Pick<Context, 'place' | 'session'>;

const folderOf = ({ place, session }: Session): string => join(sessionFolder(place, session), 'stopped-calls');
const fileOf = (call: string, session: Session): string => join(folderOf(session), fileNameFor(call));

function read(file: string): StoppedCall | undefined {
  const lines = (readText(file) ?? '').split('\n').map((line) => parseJsonLine(line) as StoppedCall | undefined);
  const stops = lines.filter((stop) => stop?.v === 1);
  return stops.find((stop) => stop?.action === 'deny') ?? stops.at(-1);
}

export function noteStop(call: string, stop: Omit<StoppedCall, 'v' | 'time'>, session: Session): void {
  appendRecord(fileOf(call, session), { v: 1, time: Date.now(), ...stop });
}

export const stopOfCall = (call: string, session: Session): StoppedCall | undefined => read(fileOf(call, session));

/** The calls since a time that were denied, or that asked and have not run. Oldest first. */
export function stopsSince(time: number, session: Session): StoppedCall[] {
  const files = namesIn(folderOf(session)).map((name) => join(folderOf(session), name));
  // A file's time is coarser than the clock.
  const stops = files.flatMap((file) => ((statOf(file)?.mtimeMs ?? 0) > time - 2000 && read(file)) || []);
  return stops.filter((stop) => stop.time >= time && !stop.ran).sort((one, other) => one.time - other.time);
}
