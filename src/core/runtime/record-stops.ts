import { statOf } from '../../lib/files.ts';
import { oneLine } from '../../lib/text.ts';
import type { ToolCall } from '../call.ts';
import { subjectOf } from '../call-subject.ts';
import type { HostEvent } from '../events.ts';
import { appendToLog, type LogEntry, logFolder } from '../state/log.ts';
import { ignoringStateErrors } from '../state/records.ts';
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
  const { setup, turns } = exchange;
  // The module also tells of a hook that has recorded its own verdict.
  if (!rule && turns.recordOf(call)?.stop?.action === action) return;
  // The first sentence says what would happen. The rest is advice for the agent.
  const reason =
    oneLine(
      setup
        .secrets()
        .mask(toAgent ?? '')
        .replace(/\.\s.*/s, '.'),
      200,
    ) || undefined;
  turns.annotate(call, { stop: { action, subject: subjectOf(call, setup), rule, reason } });
  if (!isLogged) amendLog(call, { outcome: action, rule, message: rule ? undefined : reason }, exchange);
}

/** Keeps what became of a call that was stopped or asked about, for the report and the log. */
export function recordStops(hostEvent: HostEvent, exchange: Exchange): void {
  if (hostEvent.name === 'call')
    recordStop(hostEvent.event, strictestOf(exchange.verdicts) ?? {}, exchange.setup.isOn('audit'), exchange);
  if (hostEvent.name === 'stopped') {
    const { call, action, reason } = hostEvent.event;
    recordStop(call, { action, toAgent: reason }, false, exchange);
  }
}

/** Logs that a call which asked has run. This must come before its end is recorded, so that only one script does it. */
export function logAnswer(call: ToolCall, exchange: Exchange): void {
  const { stop, result } = exchange.turns.recordOf(call) ?? {};
  if (stop?.action === 'ask' && !result) ignoringStateErrors(() => amendLog(call, { outcome: 'ran' }, exchange));
}
