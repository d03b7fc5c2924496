import { type Fields, isFields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import type { WorkerConnection } from './connection.ts';
import type { Engine, Next, Result } from './engine.ts';

// What the budget and the alerts need, and no event of a command hook holds.

const SOURCES: Record<string, string | undefined> = {
  'scheduled-trigger': 'schedule_wakeup',
  'task-notification': 'system',
  peer: 'system',
};

/** The calls whose denial ends the run, with the reason. */
const lastCalls = new Map<unknown, string | undefined>();
/** The source of the latest prompt, which Claude Code leaves out of some events. */
let source: string | undefined;

async function costOf($: Engine): Promise<number | undefined> {
  try {
    return (await $.session.usage()).cost?.usd;
  } catch {
    // The budget then says that it has no estimate.
    return undefined;
  }
}

export function noteOrigin(_: Engine, prompt: Fields, next: Next<Fields>): Promise<Result> {
  source = isFields(prompt.origin) ? SOURCES[String(prompt.origin.kind)] : undefined;
  return next(prompt);
}

/** A prompt always has the cost, since a budget may have been set just now. A call has it only while one is. */
export async function withCost($: Engine, link: WorkerConnection | undefined, event: Fields): Promise<Fields> {
  if (event.hook_event_name === 'UserPromptSubmit') return { source, ...event, belay_cost: await costOf($) };
  return event.hook_event_name === 'PreToolUse' && link?.needsCost ? { ...event, belay_cost: await costOf($) } : event;
}

/** Gives the cost to the command hooks, for an event that no worker answers. */
export async function shareCost($: Engine): Promise<void> {
  const [session, cost] = await Promise.all([$.session.id(), costOf($)]);
  await $.env.set('BELAY_COST', `${session}:${cost}`).catch(() => {});
}

export function noteEndOfRun(event: Fields, reply: Reply): void {
  if (reply.continue === false && event.hook_event_name === 'PreToolUse')
    lastCalls.set(event.tool_use_id, reply.stopReason);
}

/** A module cannot end a run from `PreToolUse`. The end of the batch is the next chance, before any model request. */
export function endingRun({ tool_calls: calls }: Fields, result: Result): Result {
  if (lastCalls.size === 0 || !Array.isArray(calls)) return result;
  const ids = calls.map((call) => call.tool_use_id).filter((id) => lastCalls.has(id));
  const stopReason = lastCalls.get(ids[0]);
  for (const id of ids) lastCalls.delete(id);
  return ids.length > 0 ? { ...result, preventContinuation: true, stopReason } : result;
}
