import type { Host } from '../../core/host.ts';
import { isMedia, WITHHELD } from '../claude-code/withheld.ts';
import { terminalCommand } from '../terminal-command.ts';
import { receiver } from '../wire.ts';
import { WIRE_EVENTS } from './events.ts';
import { replyOf } from './reply.ts';

export const codex: Host = {
  id: 'codex',
  recognises: (input) => 'turn_id' in input && 'model' in input,
  name: 'Codex',
  agentName: 'Codex',
  can: { ask: false, rewriteOutput: true, batch: false },
  missesSlowOutput: true,
  typesUnchecked: true,
  receive: receiver(WIRE_EVENTS, replyOf),
  // An event's `cwd` follows the call, but a hook runs in the session's folder.
  projectFolder: () => process.cwd(),
  pluginFolder: (env) => env.PLUGIN_ROOT,
  option: () => undefined,
  hasTerminal: () => false,
  command: terminalCommand,
  shellCommand: terminalCommand,
  isMedia,
  withhold: () => ({ replacement: WITHHELD }),
};
