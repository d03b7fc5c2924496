import { printable } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { catchUpWithChanges } from '../../lib/watch/catch-up.ts';
import type { ToolCall } from '../call.ts';
import type { HostEvent } from '../events.ts';
import { knownEffects } from '../known-effects.ts';
import { pruneState } from '../state/prune.ts';
import { ignoringStateErrors } from '../state/records.ts';
import type { Workspace } from '../turn.ts';
import { type Outcome, strictestOf } from '../verdict.ts';
import { announcements } from './announce.ts';
import { CallApprovals, releaseApprovals, useApprovals } from './approve.ts';
import { flushEdits, noteEdits, prepareFor } from './edits.ts';
import type { Exchange } from './exchange.ts';
import { runHandlers } from './handlers.ts';
import { judge } from './judge.ts';
import { logAnswer, recordStops } from './record-stops.ts';

type Ended = HostEvent & { name: 'ended' };

async function runCall(call: ToolCall, exchange: Exchange, { footprintOf }: Workspace): Promise<void> {
  const { setup, about, turns, verdicts } = exchange;
  const approvals = new CallApprovals(call, exchange);
  judge(call, exchange, approvals);
  const isDenied = strictestOf(verdicts)?.action === 'deny';
  const footprint = isDenied ? undefined : footprintOf?.(call, knownEffects(call, exchange), setup.place);
  turns.record({ name: 'call', event: call }, about.agent, footprint);
  if (!isDenied) await prepareFor(call, exchange);
  await runHandlers('call', call, exchange);
  approvals.settle();
}

async function runEnd({ call, output, error, result, hidesExitStatus }: Ended, exchange: Exchange): Promise<void> {
  const succeeded = result === 'succeeded';
  useApprovals(call, exchange);
  if (output) await runHandlers('output', { ...output, call }, exchange);
  const failed = hidesExitStatus ? undefined : !succeeded;
  await runHandlers('ended', { call, failed, output: output?.value ?? error }, exchange);
  await noteEdits(call, succeeded, exchange);
}

async function runHooks(event: HostEvent, exchange: Exchange, workspace: Workspace): Promise<void> {
  if (event.name === 'call') return runCall(event.event, exchange, workspace);
  if (event.name === 'ended') logAnswer(event.call, exchange);
  if (event.name === 'prompt' && !event.event.isNotice) releaseApprovals(exchange, true);
  exchange.turns.record(event, exchange.about.agent);
  if (event.name === 'ended') return runEnd(event, exchange);
  if (event.name === 'refused') return releaseApprovals(exchange, false);
  if (event.name === 'batch' || event.name === 'stop') await flushEdits(event.name, exchange);
  if ('event' in event) await runHandlers(event.name, event.event, exchange);
}

export function outcomeOf(exchange: Exchange, announced: string[], isPrompt: boolean): Outcome {
  const { verdicts, setup } = exchange;
  const action = strictestOf(verdicts)?.action;
  // Beside a denial, a question that will never be put is only noise.
  const relevant =
    action === 'deny' ? verdicts.filter((verdict) => verdict.action === 'deny' || verdict.endsRun) : verdicts;
  const joined = (texts: string[]): string | undefined =>
    texts.length > 0 ? printable(setup.secrets().mask(unique(texts).join('\n'))) : undefined;
  const notices = relevant.flatMap(({ hook, toUser, action, noticeKey }) => {
    const mustBeSeen = isPrompt && action === 'deny';
    const isRepeat = (text: string): boolean =>
      noticeKey ? exchange.isRepeatInTurn(hook, noticeKey) : exchange.isRepeat(hook, text);
    return toUser && (mustBeSeen || !isRepeat(toUser)) ? toUser : [];
  });
  return {
    action,
    toAgent: joined(relevant.flatMap(({ toAgent }) => toAgent || [])),
    question: joined(relevant.flatMap(({ question }) => question ?? [])),
    toUser: joined([...announced, ...notices]),
    replacement: verdicts.findLast(({ replacement }) => replacement !== undefined)?.replacement,
    terminal: verdicts.find(({ terminal }) => terminal)?.terminal,
    endsRun: verdicts.find(({ endsRun }) => endsRun)?.endsRun,
  };
}

/** Runs the hooks that are in force, in their order, and merges their verdicts into one outcome. */
export async function dispatch(hostEvent: HostEvent, exchange: Exchange, workspace: Workspace): Promise<Outcome> {
  const { setup, about } = exchange;
  const isStart = hostEvent.name === 'start';
  if (isStart && !setup.allOff)
    ignoringStateErrors(() => pruneState(setup.place, about.session, setup.settingsOf('undo')));
  if (setup.hooks.length > 0) {
    await catchUpWithChanges();
    await runHooks(hostEvent, exchange, workspace);
    ignoringStateErrors(() => recordStops(hostEvent, exchange));
  }
  // The user never sees the reply to an `attention` event.
  const announced = hostEvent.name === 'attention' ? [] : announcements(exchange, isStart && setup.isBuiltIn);
  return outcomeOf(exchange, announced, hostEvent.name === 'prompt');
}
