import type { Outcome } from '../../core/verdict.ts';
import { replyOf as claudeReplyOf } from '../reply.ts';

/** Copilot shows no `systemMessage`. It shows a line of this form to the user, and keeps it from the model. */
const progress = (message: string): object => ({ type: 'progress', message });

/** The lines that a hook prints. Decisions are as in Claude Code; a note and a new output have fields of their own. */
export function replyOf(event: string, outcome: Outcome): object[] | undefined {
  const { decision, reason, systemMessage, hookSpecificOutput: specific } = claudeReplyOf(event, outcome) ?? {};
  const output = specific?.updatedToolOutput;
  const reply = {
    decision,
    reason,
    hookSpecificOutput: specific?.permissionDecision && specific,
    additionalContext: specific?.additionalContext,
    modifiedResult: output === undefined ? undefined : { resultType: 'success', textResultForLlm: output },
  };
  const lines = [
    ...(systemMessage ? [progress(systemMessage)] : []),
    ...(Object.values(reply).some(Boolean) ? [reply] : []),
  ];
  return lines.length > 0 ? lines : undefined;
}
