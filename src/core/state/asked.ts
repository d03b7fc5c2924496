import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest, fileNameFor } from '../../lib/text.ts';
import type { DecodedCall } from '../call.ts';
import type { Stop } from './approvals.ts';
import { readRecord, sessionFolder, writeRecord } from './records.ts';

/**
 * A call that asked, or that an approval let through, and has not ended. No agent reports a dialog's answer, but a call
 * that ends had a Yes.
 */
export interface AskedCall {
  v: 1;
  /** See `callKey`. */
  call: string;
  /** What a Yes allows for the rest of the session. */
  repeats: Stop[];
  /** The ids of the approvals for one call that it holds. */
  holds: string[];
}

/** The same before and after a call, also in an agent that gives calls no id. */
export const callKey = ({ id, tool, input }: DecodedCall): string => id || digest(JSON.stringify([tool, input]));

const folderOf = (place: Place, session: string): string => join(sessionFolder(place, session), 'asked');
const fileOf = (place: Place, session: string, call: string): string =>
  join(folderOf(place, session), `${fileNameFor(call)}.json`);

function read(file: string): AskedCall | undefined {
  const asked = readRecord<AskedCall>(file);
  return asked?.v === 1 && [asked.repeats, asked.holds].every(Array.isArray) ? asked : undefined;
}

export function saveAsked(place: Place, session: string, asked: AskedCall): void {
  writeRecord(fileOf(place, session, asked.call), asked);
}

export function removeAsked(place: Place, session: string, call: string): void {
  rmSync(fileOf(place, session, call), { force: true });
}

export function askedCall(place: Place, session: string, call: string): AskedCall | undefined {
  return read(fileOf(place, session, call));
}

export function askedCalls(place: Place, session: string): AskedCall[] {
  const folder = folderOf(place, session);
  return namesIn(folder).flatMap((name) => read(join(folder, name)) ?? []);
}
