import type { Host } from '../core/host.ts';
import type { Fields } from '../lib/values.ts';
import { claudeCode } from './claude-code/host.ts';
import { textOf } from './fields.ts';

// Editors that load Claude Code's hooks, and send them tools of their own.

function editor(id: string, name: string, recognises: Host['recognises'], replyOf: (notice: string) => Fields): Host {
  const receive: Host['receive'] = (input) => ({
    name: textOf(input.hook_event_name),
    cwd: textOf(input.cwd) || undefined,
    session: textOf(input.conversation_id ?? input.session_id ?? input.sessionId),
    agent: undefined,
    timeout: 30,
    guarded: false,
    serves: [],
    content: undefined,
    decode: () => undefined,
    encode: ({ toUser }) => (toUser ? replyOf(toUser) : undefined),
  });
  return { ...claudeCode, id, name, recognises, receive, unsupported: true };
}

/** Cursor shows a hook's message only with a denial, so the agent is asked to pass it on. */
export const cursor = editor(
  'cursor',
  'Cursor',
  (input) => 'cursor_version' in input || ('conversation_id' in input && 'generation_id' in input),
  (notice) => ({ systemMessage: notice, user_message: notice, additional_context: `${notice} Tell the user.` }),
);

/** VS Code dates its events as Copilot CLI does. Unlike that, it gives each call an id, and names a transcript throughout. */
const isVsCode: Host['recognises'] = (input, env) => {
  if (typeof input.timestamp !== 'string' || 'permission_mode' in input) return false;
  if ('hookEventName' in input || textOf(input.tool_use_id).includes('vscode')) return true;
  return !env.COPILOT_CLI && ('tool_use_id' in input || ('transcript_path' in input && !('stop_reason' in input)));
};

export const vsCode = editor('vscode', 'VS Code', isVsCode, (systemMessage) => ({ systemMessage }));
