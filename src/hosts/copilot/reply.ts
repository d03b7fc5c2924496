import type { Outcome } from '../../core/verdict.ts';
import { replyOf as claudeReplyOf, type Reply } from '../reply.ts';

/** Copilot shows no `systemMessage`. It shows a line of this form to the user, and keeps it from the model. */
const progress = (message: string): object => ({ type: 'progress', message });

/** The lines that a hook prints. Decisions are as in Claude Code; a note and a new output have fields of their own. */
export function linesOf(
  { decision, reason, systemMessage, hookSpecificOutput: specific }: Reply = {},
  modifiedArgs?: unknown,
): object[] | undefined {
  const output = specific?.updatedToolOutput;
  const reply = {
    decision,
    reason,
    hookSpecificOutput: specific?.permissionDecision && specific,
    additionalContext: specific?.additionalContext,
    modifiedArgs,
    modifiedResult: output === undefined ? undefined : { resultType: 'success', textResultForLlm: output },
  };
  const lines = [
    ...(systemMessage ? [progress(systemMessage)] : []),
    ...(Object.values(reply).some(Boolean) ? [reply] : []),
  ];
  return lines.length > 0 ? lines : undefined;
}

export const replyOf = (event: string, outcome: Outcome): object[] | undefined =>
  linesOf(
    claudeReplyOf(event, outcome),
    event === 'PreToolUse' && outcome.action !== 'deny' ? outcome.replacement : undefined,
  );
