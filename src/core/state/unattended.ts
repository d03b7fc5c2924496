import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { sessionFolder, writeRecord } from './records.ts';

export const UNATTENDED = 'BELAY_UNATTENDED';

const markerOf = (place: Place, session: string): string => join(sessionFolder(place, session), 'unattended.json');

export const isUnattendedByVariable = ({ env }: Place): boolean =>
  !/^(?:0|false|no|off|)$/i.test(env[UNATTENDED]?.trim() ?? '');

/** Whether the user has said that nobody will answer a question in this session. */
export function isUnattended(place: Place, session: string): boolean {
  return isUnattendedByVariable(place) || statOf(markerOf(place, session)) !== undefined;
}

export function setUnattended(place: Place, session: string, isOn: boolean): void {
  if (isOn) writeRecord(markerOf(place, session), { v: 1 });
  else rmSync(markerOf(place, session), { force: true });
}
