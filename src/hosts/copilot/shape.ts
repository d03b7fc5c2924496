import type { Fields } from '../../lib/values.ts';

/** Claude Code and Codex do not date their events. */
export const isCopilotEvent = (input: Fields): boolean => 'timestamp' in input && !('permission_mode' in input);
