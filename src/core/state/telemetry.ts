import { join } from 'node:path';
import type { Place } from '../../lib/paths/place.ts';
import { appendToJournal } from './journal.ts';

export const TELEMETRY_DAYS = 90;

/** `worker` is the worker reached through the hooks module, and `relay` the worker reached by a command hook. */
export type Transport = 'script' | 'worker' | 'relay';

export interface HookRun {
  hook: string;
  /**
   * `started` is written ahead for a run that takes a while, and its end then carries `slow`. So a hook has as many
   * unfinished runs as it has `started` less `slow`.
   */
  result: 'ran' | 'acted' | 'failed' | 'timed-out' | 'started';
  ms: number;
  slow?: true;
  /** The rules that stopped the call or warned of it. */
  rules?: string[];
}

/** What the hooks did with one event. It holds nothing of the call itself, and stays on the machine. */
export interface TelemetryEntry {
  v: 1;
  time: string;
  project: string;
  /** The agent program. An entry without one is Claude Code's. */
  host?: string;
  event: string;
  /** The stored format's name for the transport. */
  road: Transport;
  runs: HookRun[];
}

export function telemetryFolder(place: Place): string {
  return join(place.stateDir, 'telemetry');
}

export function appendTelemetry(place: Place, fields: Pick<TelemetryEntry, 'host' | 'event' | 'road' | 'runs'>): void {
  const entry: TelemetryEntry = { v: 1, time: new Date().toISOString(), project: place.mainProject, ...fields };
  appendToJournal(telemetryFolder(place), entry);
}
