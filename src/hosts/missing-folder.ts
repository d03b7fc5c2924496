import { FOLDER_GONE, noticeOf, problemOf } from './claude-code/launch/failure.ts';
import { WITHHELD } from './claude-code/withheld.ts';
import type { Reply } from './reply.ts';

/**
 * The reply that a hook's own line gives in Codex or Copilot CLI when Belay's folder is gone, and `launch.sh` with it.
 * Only the user is told of the switch.
 */
export function replyWithoutFolder(event: string, app: string): Reply {
  const problem = problemOf(FOLDER_GONE, true);
  const notice = noticeOf(FOLDER_GONE, true, app);
  const denial = { permissionDecision: 'deny', permissionDecisionReason: `${problem} Tell the user.` } as const;
  if (event === 'PreToolUse') return { systemMessage: notice, hookSpecificOutput: { hookEventName: event, ...denial } };
  if (event === 'UserPromptSubmit') return { decision: 'block', reason: notice };
  if (event === 'PostToolUse') return { decision: 'block', reason: `${WITHHELD} ${problem}` };
  return event === 'SessionStart' ? { systemMessage: notice } : {};
}
