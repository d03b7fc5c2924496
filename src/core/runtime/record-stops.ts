import { statOf } from '../../lib/files.ts';
import { oneLine } from '../../lib/text.ts';
import type { ToolCall } from '../call.ts';
import { subjectOf } from '../call-subject.ts';
import type { HostEvent } from '../events.ts';
import { appendToLog, type LogEntry, logFolder } from '../state/log.ts';
import { noteStop, stopOfCall } from '../state/stops.ts';
import { strictestOf, type Verdict } from '../verdict.ts';
import type { Exchange } from './exchange.ts';

/** `audit` may run in another process, which has logged the call without knowing this. */
function amendLog(
  { id, tool }: ToolCall,
  fields: Pick<LogEntry, 'outcome' | 'rule' | 'message'>,
  exchange: Exchange,
): void {
  const { place, host, settings, switch: killSwitch } = exchange.setup;
  const isOff = settings.hooks.audit?.enabled === false || killSwitch.files.some(({ off }) => off.includes('audit'));
  if (!id || isOff || !statOf(logFolder(place))) return;
  const { session, agent } = exchange.about;
  appendToLog(place, { amends: id, session, host: host.id, agent, tool: oneLine(tool, 100), ...fields });
}

function recordStop(call: ToolCall, { action, rule, toAgent }: Verdict, isLogged: boolean, exchange: Exchange): void {
  if (call.origin || (action !== 'deny' && action !== 'ask')) return;
  const { setup, about } = exchange;
  const session = { place: setup.place, session: about.session };
  // The module also tells of a hook that has recorded its own verdict.
  if (!rule && stopOfCall(call.id, session)?.action === action) return;
  // The first sentence says what would happen. The rest is advice for the agent.
  const reason =
    oneLine(
      setup
        .secrets()
        .mask(toAgent ?? '')
        .replace(/\.\s.*/s, '.'),
      200,
    ) || undefined;
  noteStop(call.id, { action, subject: subjectOf(call, setup), rule, reason }, session);
  if (!isLogged) amendLog(call, { outcome: action, rule, message: rule ? undefined : reason }, exchange);
}

function recordRun(call: ToolCall, exchange: Exchange): void {
  const session = { place: exchange.setup.place, session: exchange.about.session };
  const stop = stopOfCall(call.id, session);
  if (stop?.action !== 'ask' || stop.ran) return;
  noteStop(call.id, { ...stop, ran: true }, session);
  amendLog(call, { outcome: 'ran' }, exchange);
}

/** Keeps what became of a call that was stopped or asked about, for the report and the log. */
export function recordStops(hostEvent: HostEvent | undefined, exchange: Exchange): void {
  if (hostEvent?.name === 'call')
    recordStop(hostEvent.event, strictestOf(exchange.verdicts) ?? {}, exchange.setup.isOn('audit'), exchange);
  if (hostEvent?.name === 'stopped') {
    const { call, action, reason } = hostEvent.event;
    recordStop(call, { action, toAgent: reason }, false, exchange);
  }
  if (hostEvent?.name === 'ended') recordRun(hostEvent.call, exchange);
}
