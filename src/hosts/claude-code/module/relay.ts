import { type Fields, isFields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import type { Engine, Next, Result, Row } from './engine.ts';
import { replyForMissingFolder } from './failure.ts';
import { endingRun, shareCost } from './spending.ts';
import { replyBeside, replyTo, tellUser, worker } from './transport.ts';

// The events that have a command hook too. Each calls `next`, so that the user's other hooks run, and asks the worker
// meanwhile. Without a worker, Belay's own command hook is among those hooks and does the work.

const MOST_REMEMBERED = 1000;

/** `classic.PreToolUse` does not say whose call it is. The row that holds the call does. */
const agentsByCall = new Map<unknown, string | undefined>();

export function noteAgent(_: Engine, row: Row, next: Next<Row>): Promise<Result> {
  for (const block of row.message.content) if (block.type === 'tool_use') agentsByCall.set(block.id, row.agentId);
  for (const id of agentsByCall.keys()) {
    if (agentsByCall.size <= MOST_REMEMBERED) break;
    agentsByCall.delete(id);
  }
  return next(row);
}

/** Known from the last event that named it, which saves asking at each call. */
let knownSession: unknown;

/** A prompt comes first after `/clear`, so this is never stale at a call. */
export function noteSession(session: unknown): void {
  knownSession = session;
}

/** `classic.PreToolUse` does not say this either. Claude Code tells of each change, in the middle of a turn too. */
let permissionMode: string | undefined;

export async function noteMode($: Engine): Promise<void> {
  permissionMode = (await $.state.get({ plugin: 'engine', key: 'mode' })).value;
  agentModes.clear();
}

/** A subagent's definition may set a mode of its own, which shows only in the results of its calls. */
const agentModes = new Map<unknown, unknown>();

/** An event as a command hook would get it, for the hooks that are given less. */
export async function eventOf($: Engine, name: string, fields: Fields): Promise<Fields> {
  const isCall = name === 'PreToolUse' && fields.tool_use_id !== undefined;
  const [session, cwd] = await Promise.all([(isCall && knownSession) || $.session.id(), $.session.cwd()]);
  knownSession = session;
  const mode = agentModes.get(fields.agent_id) ?? permissionMode;
  return { hook_event_name: name, session_id: session, cwd, permission_mode: mode, ...fields };
}

export function withContext(result: Result, reply: Reply): Result {
  const note = reply.hookSpecificOutput?.additionalContext;
  const notes = result.additionalContext ?? [];
  return note && !notes.includes(note) ? { ...result, additionalContext: [...notes, note] } : result;
}

/** What the hooks beneath answer to a call. */
async function answerBeneath($: Engine, call: Fields, next: Next<Fields>): Promise<Result> {
  const result = await next(call);
  const reply = await replyForMissingFolder($, result);
  if (!reply) return result;
  if (reply.systemMessage) tellUser($, reply.systemMessage);
  const { deny, ...rest } = result;
  return reply.hookSpecificOutput ? { ...rest, deny: reply.hookSpecificOutput.permissionDecisionReason } : rest;
}

export async function relayCall($: Engine, call: Fields, next: Next<Fields>): Promise<Result> {
  const link = await worker($);
  if (!link) return shareCost($).then(() => answerBeneath($, call, next));
  const { tool, tool_use_id: id, ...input } = call;
  const fields = { tool_name: tool, tool_input: input, tool_use_id: id, agent_id: agentsByCall.get(id) };
  const [reply, beneath] = await replyBeside($, link, await eventOf($, 'PreToolUse', fields), () =>
    answerBeneath($, call, next),
  );
  if (beneath.deny !== undefined || beneath.ask !== undefined)
    await replyTo($, link, await eventOf($, 'BelayCallStopped', { ...fields, deny: beneath.deny, ask: beneath.ask }));
  const result = withContext(beneath, reply);
  const { permissionDecision: decision, permissionDecisionReason: reason } = reply.hookSpecificOutput ?? {};
  if (!decision || (decision === 'ask' && result.deny !== undefined)) return result;
  const { allow, ask, deny, ...rest } = result;
  return { ...rest, [decision]: reason };
}

/** The result of making a file only repeats, twice, what the model has just written. */
function withoutEcho(event: Fields): Fields {
  const { tool_name: tool, tool_input: input, tool_response: response } = event;
  const isEcho = tool === 'Write' && isFields(input) && isFields(response) && response.type === 'create';
  return isEcho ? { ...event, tool_input: { ...input, content: '' }, tool_response: {} } : event;
}

export async function relayResult($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  if (event.agent_id && event.permission_mode !== permissionMode) agentModes.set(event.agent_id, event.permission_mode);
  const link = await worker($);
  if (!link) return next(event);
  const theirHooks = next(event);
  // The user's own hooks may reformat the file that a tool has edited, and that belongs to the call.
  if (isFields(event.tool_input) && event.tool_name !== 'Read' && event.tool_input.file_path) await theirHooks;
  const [reply, beneath] = await replyBeside($, link, withoutEcho(event), () => theirHooks);
  const result = withContext(beneath, reply);
  // Where another hook has rewritten the output, it is that text which the model would see.
  const theirs = result.updatedToolOutput ?? result.updatedMCPToolOutput;
  const last =
    theirs === undefined ? reply : await replyTo($, link, { ...event, tool_response: theirs, belay_row: true });
  const ours = last.hookSpecificOutput?.updatedToolOutput;
  const { updatedMCPToolOutput, ...rest } = result;
  return ours === undefined ? result : { ...rest, updatedToolOutput: ours };
}

export async function relayBatch($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  const link = await worker($);
  if (!link?.editsWait) return endingRun(event, await next(event));
  link.editsWait = false;
  // A batch repeats every call's input and output, and Belay needs none of it.
  const [reply, beneath] = await replyBeside($, link, { ...event, tool_calls: undefined }, () => next(event));
  return endingRun(event, withContext(beneath, reply));
}

/** The command hook answers this, and counts the turn's last response. */
export async function relayStop($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  await Promise.all([worker($), shareCost($)]);
  return next(event);
}
