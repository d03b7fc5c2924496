import { printable } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import type { HostEvent } from '../events.ts';
import { pruneState } from '../state/prune.ts';
import { ignoringStateErrors } from '../state/records.ts';
import { type Outcome, strictestOf } from '../verdict.ts';
import { announcements } from './announce.ts';
import { CallApprovals, noteEnded, releaseApprovals } from './approve.ts';
import { catchUp, noteEdits, prepareFor, queueEdits } from './edits.ts';
import type { Exchange } from './exchange.ts';
import { runHandlers } from './handlers.ts';
import { judge } from './judge.ts';
import { awaitEnd } from './unreported.ts';
import { hasLanded } from './written.ts';

/** The build defines this for a hook without rules, so that its bundle need not hold the code that judges them. */
declare const WITHOUT_RULES: true | undefined;
/** The same for a hook that listens to no edits, and the code that queues them. */
declare const WITHOUT_EDITS: true | undefined;

function runRules(call: ToolCall, exchange: Exchange): CallApprovals {
  const approvals = new CallApprovals(call, exchange);
  judge(call, exchange, approvals);
  return approvals;
}

async function runCall(call: ToolCall, exchange: Exchange): Promise<void> {
  const approvals = typeof WITHOUT_RULES === 'undefined' ? runRules(call, exchange) : undefined;
  if (typeof WITHOUT_EDITS === 'undefined' && strictestOf(exchange.verdicts)?.action !== 'deny')
    await prepareFor(call, exchange);
  await runHandlers('call', call, exchange);
  approvals?.settle();
  if (typeof WITHOUT_EDITS === 'undefined' && strictestOf(exchange.verdicts)?.action !== 'deny')
    awaitEnd(call, exchange);
}

/** Does what the end of a call does, where that end was read from the files. */
export async function runInferredEnd(
  call: ToolCall,
  isDoubtful: boolean,
  next: HostEvent,
  exchange: Exchange,
): Promise<void> {
  noteEnded(call, !isDoubtful, exchange);
  await runHandlers('ended', { call, isDoubtful }, exchange);
  // Within a turn, the other change is likely a hook's, such as the user's own formatter. Before a prompt it is the user's.
  if (!isDoubtful || next.name !== 'prompt') await queueEdits(call, true, exchange);
}

async function runBatch(calls: ToolCall[], exchange: Exchange): Promise<void> {
  for (const call of calls.filter(hasLanded)) await noteEdits(call, true, exchange);
  await catchUp('batch', exchange);
}

async function runHooks(hostEvent: HostEvent, exchange: Exchange): Promise<void> {
  switch (hostEvent.name) {
    case 'ended': {
      const { call, output } = hostEvent;
      noteEnded(call, output !== undefined, exchange);
      if (output) await runHandlers('output', { ...output, call }, exchange);
      await runHandlers('ended', { call, failed: !output, output: output?.value }, exchange);
      return typeof WITHOUT_EDITS === 'undefined' ? noteEdits(call, output !== undefined, exchange) : undefined;
    }
    case 'batch':
      return typeof WITHOUT_EDITS === 'undefined' ? runBatch(hostEvent.calls, exchange) : undefined;
    case 'call':
      return runCall(hostEvent.event, exchange);
    case 'prompt':
      releaseApprovals(exchange);
      break;
    case 'stop':
      if (typeof WITHOUT_EDITS === 'undefined') await catchUp('stop', exchange);
  }
  await runHandlers(hostEvent.name, hostEvent.event, exchange);
}

export function outcomeOf(exchange: Exchange, announced: string[], isPrompt: boolean): Outcome {
  const { verdicts, setup } = exchange;
  const action = strictestOf(verdicts)?.action;
  // Beside a denial, a question that will never be put is only noise.
  const relevant =
    action === 'deny' ? verdicts.filter((verdict) => verdict.action === 'deny' || verdict.endsRun) : verdicts;
  const joined = (texts: string[]): string | undefined =>
    texts.length > 0 ? printable(setup.secrets().mask(unique(texts).join('\n'))) : undefined;
  const notices = relevant.flatMap(({ hook, toUser, action }) => {
    const mustBeSeen = isPrompt && action === 'deny';
    return toUser && (mustBeSeen || !exchange.isRepeat(hook, toUser)) ? toUser : [];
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
export async function dispatch(hostEvent: HostEvent, exchange: Exchange): Promise<Outcome> {
  const { setup, about } = exchange;
  const isStart = hostEvent.name === 'start';
  if (isStart && !setup.allOff) ignoringStateErrors(() => pruneState(setup.place, about.session));
  await runHooks(hostEvent, exchange);
  // The user never sees the reply to an `attention` event.
  const announced = hostEvent.name === 'attention' ? [] : announcements(exchange, isStart && setup.isBuiltIn);
  return outcomeOf(exchange, announced, hostEvent.name === 'prompt');
}
