import { oneLine } from '../../lib/text.ts';
import { appendToLog } from '../state/log.ts';
import { ignoringStateErrors } from '../state/records.ts';
import { appendTelemetry, type HookRun } from '../state/telemetry.ts';
import type { Exchange } from './exchange.ts';

export function recordRuns({ setup, about }: Exchange, runs: HookRun[]): void {
  if (runs.length === 0) return;
  ignoringStateErrors(() =>
    appendTelemetry(setup.place, { host: setup.host.id, event: about.event, road: about.transport, runs }),
  );
}

/** Writes the event's failures to the log, and its runs to the telemetry. */
export function recordOutcome(exchange: Exchange): void {
  const { place, secrets, host } = exchange.setup;
  const { session, agent } = exchange.about;
  for (const { hook, failure } of exchange.verdicts) {
    if (!failure) continue;
    const message = oneLine(secrets().mask(failure.message), 500);
    ignoringStateErrors(() => appendToLog(place, { session, host: host.id, agent, outcome: 'failure', hook, message }));
  }
  recordRuns(exchange, exchange.runs);
}
