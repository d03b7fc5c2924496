import type { Host } from '../core/host.ts';
import type { Fields } from '../lib/values.ts';
import { claudeCode } from './claude-code/host.ts';
import { textOf } from './fields.ts';
import { isCursorEvent, isVsCodeEvent } from './shapes.ts';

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
export const cursor = editor('cursor', 'Cursor', isCursorEvent, (notice) => ({
  systemMessage: notice,
  user_message: notice,
  additional_context: `${notice} Tell the user.`,
}));

export const vsCode = editor('vscode', 'VS Code', isVsCodeEvent, (systemMessage) => ({ systemMessage }));
