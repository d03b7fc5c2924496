import type { Fields } from '../../../lib/values.ts';
import { withAlerts } from './alerts.ts';
import { answerCommand, type CommandRun, screenCommandRow } from './commands.ts';
import type { On } from './engine.ts';
import { screenMention, screenPrompt, screenRow, screenSkillCommand } from './leaks.ts';
import { noteAgent, noteMode, relayBatch, relayCall, relayResult, relayStop } from './relay.ts';
import { noteOrigin } from './spending.ts';
import { shareAddedFolders } from './transport.ts';
import { relayComplete, relayPrompt, relayStart } from './turns.ts';

const UNCHECKED = 'Belay could not check this, so it was stopped. The user can run /belay:doctor.';

/** What Claude Code says of itself at each start holds nothing of the user's. An attachment that is new is screened. */
const UNLESS_BOILERPLATE =
  /^(?!(environment|model|date|remote_session_change|\w+_listing(_delta)?|deferred_tools_delta)$)/;

/** The hooks module. It runs inside Claude Code, holds no rule, and relays events to the worker. */
export function register(on: On, options: Fields = {}): void {
  on<Fields>('session.start', async ($, event, next) => {
    await Promise.all([noteMode($), shareAddedFolders($)]);
    return next(event);
  });
  on<Fields>('state.set', { plugin: 'engine', key: 'mode' }, async ($, event, next) => {
    await noteMode($);
    return next(event);
  });
  on<Fields>('state.set', { plugin: 'engine', key: 'rules' }, async ($, event, next) => {
    await shareAddedFolders($);
    return next(event);
  });

  on('classic.SessionStart', relayStart);
  on('classic.PreToolUse', relayCall).catch(() => ({ deny: UNCHECKED }));
  on('classic.PostToolUse', relayResult);
  on('classic.PostToolUseFailure', relayResult);
  on('classic.PostToolBatch', relayBatch);
  on<Fields>('classic.Stop', ($, event, next) => relayStop($, event, (stop) => withAlerts($, stop, next)));
  on('classic.Notification', withAlerts);
  on('classic.UserPromptSubmit', relayPrompt);
  on('turn.complete', relayComplete);
  on('session.append', { door: 'response', agentId: /./ }, noteAgent);

  on<CommandRun>('command.run', { command: /^belay:/ }, ($, run, next) => answerCommand($, run, next, options));

  on('classic.PreSkillShellCommand', screenSkillCommand).catch(() => ({ block: UNCHECKED }));
  on('prompt.submit', { text: /^/ }, noteOrigin);
  on('prompt.submit', screenPrompt);
  on('prompt.mention', screenMention).catch((_, event, next) => (next.called ? next(event) : { deny: UNCHECKED }));
  // A result that is no error has been through PostToolUse.
  on('session.append', { door: 'tool-result', message: { content: { is_error: true } } }, screenRow);
  const withText = { content: { type: /^(text|tool_result)$/ } };
  on('session.append', { door: 'attachment', message: { ...withText, name: UNLESS_BOILERPLATE } }, screenRow);
  on('session.append', { door: ['tool-message', 'note', 'delivery', 'hook-context'], message: withText }, screenRow);
  on('session.append', { door: 'command', message: withText }, screenCommandRow);
}
