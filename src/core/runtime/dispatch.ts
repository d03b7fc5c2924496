import type { HostEvent } from '../events.ts';
import { pruneState } from '../state/prune.ts';
import { ignoringStateErrors } from '../state/records.ts';
import type { Outcome } from '../verdict.ts';
import { strictestOf } from '../verdict.ts';
import { announcements } from './announce.ts';
import { catchUp, noteEdits, prepareFor } from './edits.ts';
import type { Exchange } from './exchange.ts';
import { runHandlers } from './handlers.ts';
import { judge } from './judge.ts';
import { outcomeOf } from './outcome.ts';
import { hasLanded } from './written.ts';

async function runHooks(hostEvent: HostEvent, exchange: Exchange): Promise<void> {
  switch (hostEvent.name) {
    case 'ended': {
      const { call, output } = hostEvent;
      if (output) await runHandlers('output', { ...output, call }, exchange);
      return noteEdits(call, output !== undefined, exchange);
    }
    case 'batch':
      for (const call of hostEvent.calls.filter(hasLanded)) await noteEdits(call, true, exchange);
      return catchUp('batch', exchange);
    case 'call':
      judge(hostEvent.event, exchange);
      if (strictestOf(exchange.verdicts)?.action !== 'deny') await prepareFor(hostEvent.event, exchange);
      break;
    case 'stop':
      await catchUp('stop', exchange);
  }
  await runHandlers(hostEvent.name, hostEvent.event, exchange);
}

/** Runs the hooks that are in force, in their order, and merges their verdicts into one outcome. */
export async function dispatch(hostEvent: HostEvent, exchange: Exchange): Promise<Outcome> {
  const { setup, about } = exchange;
  const isStart = hostEvent.name === 'start';
  if (isStart && !setup.allOff) ignoringStateErrors(() => pruneState(setup.place, about.session));
  await runHooks(hostEvent, exchange);
  // The user never sees the reply to an `attention` event.
  const announced = hostEvent.name === 'attention' ? [] : announcements(exchange, isStart && setup.isBuiltIn);
  return outcomeOf(exchange, announced, hostEvent.name === 'prompt');
}
