import type { Fields } from '../../../lib/values.ts';
import type { Specific } from '../../reply.ts';
import type { Engine, Next, Result, Row } from './engine.ts';
import { eventOf } from './relay.ts';
import { refreshEnv, replyTo, worker } from './transport.ts';
import { screenedPrompts, workerForPrompt } from './turns.ts';

// What no command hook sees.

interface Prompt {
  text: string;
  context?: readonly string[];
  command?: unknown;
  isMeta?: true;
}

interface Mention {
  mention: string;
  path: string;
  agentId?: string;
}

async function specificReplyTo($: Engine, event: Fields): Promise<Specific> {
  return (await replyTo($, await worker($), event)).hookSpecificOutput ?? {};
}

/** A failing command's output, a mentioned file, and whatever else Claude Code adds to the conversation by itself. */
export async function screenRow($: Engine, row: Row, next: Next<Row>): Promise<Result> {
  const { content } = row.message;
  const event = await eventOf($, 'PostToolUse', { agent_id: row.agentId, tool_response: content, belay_row: true });
  const { updatedToolOutput, additionalContext } = await specificReplyTo($, event);
  if (!Array.isArray(updatedToolOutput)) return next(row);
  const note = additionalContext ? [{ type: 'text', text: additionalContext }] : [];
  return next({ ...row, message: { ...row.message, content: [...updatedToolOutput, ...note] } });
}

/** `@file` in a prompt is a Read by another name. */
export async function screenMention($: Engine, mention: Mention, next: Next<Mention>): Promise<Result> {
  const read = { tool_name: 'Read', tool_input: { file_path: mention.path }, agent_id: mention.agentId };
  const event = await eventOf($, 'PreToolUse', { ...read, belay_mention: true });
  const { permissionDecision, permissionDecisionReason } = await specificReplyTo($, event);
  // The user typed the mention, which answers a question; only a denial holds.
  if (permissionDecision !== 'deny') return next(mention);
  return { type: null, context: [`@${mention.mention} was not attached. ${permissionDecisionReason}`] };
}

/** A skill's inline command. Nobody can be asked there, so a question stops it too. */
export async function screenSkillCommand($: Engine, event: Fields, next: Next<Fields>): Promise<Result> {
  const { permissionDecision, permissionDecisionReason } = await specificReplyTo($, event);
  return permissionDecision ? { block: permissionDecisionReason } : next(event);
}

/** Takes a pasted credential out of a prompt, where a command hook could only hold the prompt back. */
export async function screenPrompt($: Engine, prompt: Prompt, next: Next<Prompt>): Promise<Result> {
  const link = await workerForPrompt($);
  if (link) await refreshEnv($, link);
  // Claude Code takes no rewrite of these, so they wait for UserPromptSubmit.
  if (!link || prompt.command || prompt.isMeta) return next(prompt);
  const event = await eventOf($, 'UserPromptSubmit', { prompt: prompt.text, belay_can_rewrite: true });
  const reply = await replyTo($, link, event);
  if (reply.decision === 'block') return { drop: reply.reason };
  const { updatedPrompt, additionalContext } = reply.hookSpecificOutput ?? {};
  const text = typeof updatedPrompt === 'string' ? updatedPrompt : prompt.text;
  screenedPrompts.add(text);
  const added = additionalContext && { context: [...(prompt.context ?? []), additionalContext] };
  return next({ ...prompt, text, ...added });
}
