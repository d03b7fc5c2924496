import type { Fields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import type { WorkerConnection } from './connection.ts';
import type { Engine, Next, Result } from './engine.ts';
import { eventOf, noteSession, withContext } from './relay.ts';
import { shareCost } from './spending.ts';
import { replyBeside, replyTo, worker } from './transport.ts';

/** The reply to the first start, which waits for the first prompt so that Claude Code need not wait for the worker. */
let startReply: Promise<Reply> | undefined;

export async function relayStart($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  const link = await worker($);
  if (!link) return next(event);
  if (event.source === 'startup') {
    startReply = replyTo($, link, event).catch(() => ({}));
    return next(event);
  }
  startReply = undefined;
  const [reply, beneath] = await replyBeside($, link, event, () => next(event));
  return withContext(beneath, reply);
}

/** The worker, once it has dealt with the start: hooks expect a prompt after that. */
export async function workerForPrompt($: Engine): Promise<WorkerConnection | undefined> {
  await startReply;
  return worker($);
}

/** Prompts that `prompt.submit` has put before the hooks already. */
export const screenedPrompts = new Set<unknown>();

export async function relayPrompt($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  const link = await workerForPrompt($);
  noteSession(event.session_id);
  if (!link) await shareCost($);
  const reply = screenedPrompts.delete(event.prompt) || !link ? {} : await replyTo($, link, event);
  // A prompt that holds a credential goes to no other hook either.
  if (reply.decision === 'block') return { block: reply.reason, suppressOriginalPrompt: true };
  const result = withContext(await next(event), reply);
  if (!startReply || result.block !== undefined) return result;
  const started = await startReply;
  startReply = undefined;
  return withContext(result, started);
}

/** Lets other sessions know that this one is no longer at work. */
export async function relayComplete($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  const link = !event.agentId && (await worker($));
  if (link) await replyTo($, link, await eventOf($, 'BelayTurnComplete', {}));
  return next(event);
}
