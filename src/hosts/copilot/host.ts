import type { Host } from '../../core/host.ts';
import { WITHHELD } from '../claude-code/withheld.ts';
import { isCopilotEvent } from '../shapes.ts';
import { terminalCommand } from '../terminal-command.ts';
import { receiver } from '../wire.ts';
import { outputOf, WIRE_EVENTS } from './events.ts';
import { replyOf } from './reply.ts';
import { sandboxOf } from './sandbox.ts';
import { waitingArguments } from './tools.ts';

const receiveEvent = receiver(WIRE_EVENTS, replyOf, outputOf);

export const copilot: Host = {
  id: 'copilot',
  recognises: isCopilotEvent,
  name: 'Copilot CLI',
  agentName: 'Copilot',
  can: { ask: true, rewriteOutput: true, batch: false },
  missesSlowOutput: true,
  waitingArguments,
  // A subagent has a session of its own, but its budget, its edits and its undo are those of the user's.
  receive: (input, wiredTo, env) =>
    receiveEvent({ ...input, session_id: input.parent_agent_id ?? input.session_id ?? input.sessionId }, wiredTo, env),
  projectFolder: (env) => env.COPILOT_PROJECT_DIR ?? env.CLAUDE_PROJECT_DIR,
  pluginFolder: (env) => env.COPILOT_PLUGIN_ROOT,
  option: () => undefined,
  hasTerminal: () => false,
  sandboxOf,
  // Copilot cannot run Belay's slash commands. After `!`, it runs a line in the shell.
  command: (line) => `! ${terminalCommand(line)}`,
  shellCommand: terminalCommand,
  isMedia: () => false,
  withhold: () => ({ replacement: WITHHELD }),
};
