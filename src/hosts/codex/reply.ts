import type { Outcome } from '../../core/verdict.ts';
import type { Reply } from '../reply.ts';

// Codex drops a whole reply for one field that it does not know at that event, so each event's fields are spelled out.

/** Codex hands a replaced output to the model as an error, which could make it repeat the call. */
const HAS_RUN = 'The call has run. Belay has hidden parts of its output, which follows.';

const block = (reason: string | undefined): Reply => ({ decision: 'block', reason });

function fieldsOf(hookEventName: string, { action, toAgent, toUser, replacement }: Outcome): Reply {
  const context = toAgent ? { hookSpecificOutput: { hookEventName, additionalContext: toAgent } } : {};
  switch (hookEventName) {
    case 'SessionStart':
      return context;
    case 'UserPromptSubmit':
      return action === 'deny' ? { ...block(toUser), systemMessage: undefined } : context;
    case 'PreToolUse': {
      if (action !== 'deny' && action !== 'ask') return context;
      // A denial without a reason is void too.
      const permissionDecisionReason = toAgent || 'A hook stopped this call.';
      return { hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason } };
    }
    case 'PostToolUse': {
      if (replacement === undefined) return context;
      const text = typeof replacement === 'string' ? replacement : JSON.stringify(replacement);
      return { ...context, ...block(`${HAS_RUN}\n${text}`) };
    }
    default:
      return hookEventName === 'Stop' && toAgent ? block(toAgent) : {};
  }
}

export function replyOf(event: string, outcome: Outcome): Reply | undefined {
  const reply = { systemMessage: outcome.toUser, ...fieldsOf(event, outcome) };
  return Object.values(reply).some(Boolean) ? reply : undefined;
}
