import type { Fields } from '../support/values.ts';
import type { On } from './engine.ts';
import { screenMention, screenPrompt, screenRow, screenSkillCommand } from './leaks.ts';
import { noteAgent, relayBatch, relayCall, relayPrompt, relayResult } from './relay.ts';
import { worker } from './roads.ts';

const UNCHECKED = 'Belay could not check this, so it was stopped. The user can run /belay:doctor.';

/** The hooks module. It runs inside Claude Code, holds no rule, and relays events to the worker. */
export function register(on: On): void {
  on<Fields>('session.start', async ($, event, next) => {
    await worker($);
    return next(event);
  });

  on('classic.PreToolUse', relayCall).catch(() => ({ deny: UNCHECKED }));
  on('classic.PostToolUse', relayResult);
  on('classic.PostToolUseFailure', relayResult);
  on('classic.PostToolBatch', relayBatch);
  on('classic.UserPromptSubmit', relayPrompt);
  on('session.append', { door: 'response', agentId: /./ }, noteAgent);

  on('classic.PreSkillShellCommand', screenSkillCommand).catch(() => ({ block: UNCHECKED }));
  on('prompt.submit', screenPrompt);
  on('prompt.mention', screenMention).catch((_, event, next) => (next.called ? next(event) : { deny: UNCHECKED }));
  // A result that is no error has been through PostToolUse.
  on('session.append', { door: 'tool-result', message: { content: { is_error: true } } }, screenRow);
  on(
    'session.append',
    {
      door: ['attachment', 'tool-message', 'command', 'note', 'delivery', 'hook-context'],
      message: { content: { type: /^(text|tool_result)$/ } },
    },
    screenRow,
  );
}
