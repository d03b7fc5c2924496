import type { Outcome } from '../core/verdict.ts';

/** What a command hook prints in Claude Code, whose form other agents have taken over. `updatedPrompt` is Belay's own, and only ever goes to its hooks module. */
export interface Reply {
  continue?: false;
  stopReason?: string;
  decision?: 'block';
  reason?: string;
  systemMessage?: string;
  terminalSequence?: string;
  hookSpecificOutput?: {
    hookEventName: string;
    permissionDecision?: 'deny' | 'ask';
    permissionDecisionReason?: string;
    additionalContext?: string;
    updatedToolOutput?: unknown;
    updatedPrompt?: unknown;
    suppressOriginalPrompt?: true;
  };
}

export type Specific = Omit<NonNullable<Reply['hookSpecificOutput']>, 'hookEventName'>;

const isEmpty = (fields: object): boolean => Object.values(fields).every((value) => value === undefined);

function specificOf(event: string, { action, toAgent, replacement }: Outcome): Specific {
  const stops = action === 'deny' || action === 'ask';
  switch (event) {
    case 'PreToolUse':
      return stops ? { permissionDecision: action, permissionDecisionReason: toAgent } : { additionalContext: toAgent };
    case 'PreSkillShellCommand':
      return stops ? { permissionDecision: action, permissionDecisionReason: toAgent } : {};
    case 'UserPromptSubmit':
      return stops ? { suppressOriginalPrompt: true } : { additionalContext: toAgent, updatedPrompt: replacement };
    case 'PostToolUse':
      return { additionalContext: toAgent, updatedToolOutput: replacement };
    case 'SessionStart':
    case 'PostToolUseFailure':
    case 'PostToolBatch':
      return { additionalContext: toAgent };
    default:
      return {};
  }
}

/** Undefined where there is nothing to say. A pass is never an `allow`: that would skip the user's own prompt. */
export function replyOf(event: string, outcome: Outcome): Reply | undefined {
  const reply: Reply = { systemMessage: outcome.toUser, terminalSequence: outcome.terminal };
  const specific = specificOf(event, outcome);
  if (!isEmpty(specific)) reply.hookSpecificOutput = { hookEventName: event, ...specific };
  if (specific.suppressOriginalPrompt)
    return { ...reply, systemMessage: undefined, decision: 'block', reason: outcome.toUser };
  if (event === 'PostToolUse' && outcome.action === 'deny' && outcome.replacement !== undefined)
    return { ...reply, continue: false, stopReason: outcome.toUser };
  // The model reads `stopReason` at the next prompt, so the way out stays in the user's message.
  if (event === 'PreToolUse' && outcome.endsRun)
    return { ...reply, continue: false, stopReason: 'Belay ended the run.' };
  if (event === 'Stop' && outcome.toAgent) return { ...reply, decision: 'block', reason: outcome.toAgent };
  return isEmpty(reply) ? undefined : reply;
}
