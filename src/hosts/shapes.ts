import type { Fields } from '../lib/values.ts';
import { textOf } from './fields.ts';

// How the programs that load Claude Code's hooks give themselves away. This file runs on old versions of Node too.

/** Claude Code and Codex do not date their events. */
export const isCopilotEvent = (input: Fields): boolean => 'timestamp' in input && !('permission_mode' in input);

export const isCursorEvent = (input: Fields): boolean =>
  'cursor_version' in input || ('conversation_id' in input && 'generation_id' in input);

/** VS Code dates its events as Copilot CLI does. Unlike that, it gives each call an id, and names a transcript throughout. */
export function isVsCodeEvent(input: Fields, env: NodeJS.ProcessEnv): boolean {
  if (!isCopilotEvent(input)) return false;
  if ('hookEventName' in input || textOf(input.tool_use_id).includes('vscode')) return true;
  return !env.COPILOT_CLI && ('tool_use_id' in input || ('transcript_path' in input && !('stop_reason' in input)));
}
