import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inMainCheckout } from '../../lib/git/checkout.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { readRecord, writeRecord } from '../state/records.ts';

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

/** Trust goes with the folder whose `.claude/` holds the command, so it holds in subfolders and worktrees too. */
const projectOf = ({ file }: ProjectCommand): string => inMainCheckout(dirname(dirname(file)));
const recordFile = (project: string, place: Place): string => join(place.stateDir, 'trust', `${digest(project)}.json`);
const digestOf = ({ key, value }: ProjectCommand): string => digest(JSON.stringify([key, value]));

function approvedIn(project: string, place: Place): string[] {
  const approved = readRecord<TrustRecord>(recordFile(project, place))?.approved;
  return Array.isArray(approved) ? approved : [];
}

export function isTrusted(command: ProjectCommand, place: Place): boolean {
  return approvedIn(projectOf(command), place).includes(digestOf(command));
}

export function trust(commands: readonly ProjectCommand[], place: Place): void {
  for (const command of commands) {
    const project = projectOf(command);
    const approved = unique([...approvedIn(project, place), digestOf(command)]);
    writeRecord(recordFile(project, place), { v: 1, project, approved } satisfies TrustRecord);
  }
}

export function revokeTrust(place: Place): void {
  for (const root of place.roots) rmSync(recordFile(root, place), { force: true });
}
