import { join } from 'node:path';
import type { Place } from '../effects/place.ts';
import { readRecord, writeRecord } from '../state/records.ts';
import { digest } from '../support/text.ts';
import { unique } from '../support/values.ts';

/** A setting of a project's that would run a command. */
export interface ProjectCommand {
  file: string;
  /** Such as `stop-gate.command`. */
  key: string;
  value: unknown;
}

interface TrustRecord {
  v: 1;
  project: string;
  /** Digests of key and value, so that any change needs trust anew. */
  approved: string[];
}

const fileOf = (place: Place): string => join(place.stateDir, 'trust', `${digest(place.mainProject)}.json`);
const digestOf = ({ key, value }: ProjectCommand): string => digest(JSON.stringify([key, value]));

function approvedIn(place: Place): string[] {
  const approved = readRecord<TrustRecord>(fileOf(place))?.approved;
  return Array.isArray(approved) ? approved : [];
}

export function isTrusted(command: ProjectCommand, place: Place): boolean {
  return approvedIn(place).includes(digestOf(command));
}

export function trust(commands: readonly ProjectCommand[], place: Place): void {
  const approved = unique([...approvedIn(place), ...commands.map(digestOf)]);
  writeRecord(fileOf(place), { v: 1, project: place.mainProject, approved } satisfies TrustRecord);
}

export function revokeTrust(place: Place): void {
  writeRecord(fileOf(place), { v: 1, project: place.mainProject, approved: [] } satisfies TrustRecord);
}
