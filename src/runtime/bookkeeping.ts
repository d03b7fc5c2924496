import { appendToLog } from '../state/log.ts';
import { ignoringStateErrors } from '../state/records.ts';
import { appendTelemetry, type HookRun } from '../state/telemetry.ts';
import { oneLine } from '../support/text.ts';
import type { Occasion } from './occasion.ts';

export function recordRuns({ setup, about }: Occasion, runs: HookRun[]): void {
  if (runs.length === 0) return;
  ignoringStateErrors(() => appendTelemetry(setup.place, { event: about.event, road: about.road, runs }));
}

/** Writes the event's failures to the log and its runs to the telemetry. */
export function keepBooks(occasion: Occasion): void {
  const { place, secrets } = occasion.setup;
  const { session, agent } = occasion.about;
  for (const { hook, failure } of occasion.verdicts) {
    if (!failure) continue;
    const message = oneLine(secrets().mask(failure.message), 500);
    ignoringStateErrors(() => appendToLog(place, { session, agent, outcome: 'failure', hook, message }));
  }
  recordRuns(occasion, occasion.runs);
}
