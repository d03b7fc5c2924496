import type { Host } from '../../core/host.ts';
import { writeRecord } from '../../core/state/records.ts';
import { orUndefined } from '../../lib/values.ts';
import { replyOf } from '../reply.ts';
import { receiver } from '../wire.ts';
import { addedFolders } from './added-folders.ts';
import { WIRE_EVENTS } from './events.ts';
import { ALERT_FILE, HAND_OVER, type PassedAlert } from './frames.ts';
import { isMedia, WITHHELD_FROM_ANY_TOOL, withheld } from './withheld.ts';

const CAVEAT =
  'The output of a command, a read or a search is withheld. After any other tool, use /rewind, or your next prompt sends the output unchecked.';

/** Where the user reads the reason for a question. Under `-p` and the SDK, the model may be the one who does. */
const WITH_DIALOG = ['cli', 'claude-vscode', 'claude-desktop'];

const receiveEvent = receiver(WIRE_EVENTS, replyOf);

const receive: Host['receive'] = (input, wiredTo, env) => {
  const message = receiveEvent(input, wiredTo, env);
  // A script that runs although this Claude Code has had a worker is taking over from it.
  const retried = env[HAND_OVER]?.startsWith(`${env.CLAUDE_PID}:`) ?? false;
  const hasDialog = message?.name === 'PreToolUse' && WITH_DIALOG.includes(env.CLAUDE_CODE_ENTRYPOINT ?? '');
  return (
    message && {
      ...message,
      decode: (complete) => message.decode((call) => complete({ ...call, retried })),
      encode: (outcome) =>
        message.encode(hasDialog && outcome.question ? { ...outcome, toAgent: outcome.question } : outcome),
    }
  );
};

const passAlert: Host['passAlert'] = ({ title, message }, env) => {
  const [, pid, file] = /^(\d+):(.+)/s.exec(env[ALERT_FILE] ?? '') ?? [];
  if (!file || pid !== env.CLAUDE_PID) return false;
  return !!orUndefined(() => {
    writeRecord(file, { title, message, time: Date.now() } satisfies PassedAlert);
    return true;
  });
};

export const claudeCode: Host = {
  id: 'claude-code',
  // It is the first of the hosts, so it gets every event that no other recognises.
  recognises: () => false,
  name: 'Claude Code',
  agentName: 'Claude',
  can: { ask: true, rewriteOutput: true, batch: true },
  receive,
  projectFolder: (env) => env.CLAUDE_PROJECT_DIR,
  addedFolders,
  pluginFolder: (env) => env.CLAUDE_PLUGIN_ROOT,
  option: (name, env) => env[`CLAUDE_PLUGIN_OPTION_${name.toUpperCase()}`],
  // Not under `-p`, the SDK or an editor.
  hasTerminal: (env) => (env.CLAUDE_CODE_ENTRYPOINT ?? 'cli') === 'cli',
  passAlert,
  command: (line) => `/belay:${line}`,
  shellCommand: (line) => `belay ${line}`,
  isMedia,
  withhold: (output) =>
    output === undefined ? { replacement: WITHHELD_FROM_ANY_TOOL, caveat: CAVEAT } : { replacement: withheld(output) },
};
