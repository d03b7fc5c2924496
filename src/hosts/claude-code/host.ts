import type { Host, Message } from '../../core/host.ts';
import { wireEventOf } from './events.ts';
import { HAND_OVER } from './frames.ts';
import { replyOf } from './reply.ts';
import { switches } from './switches.ts';
import { isMedia, WITHHELD_FROM_ANY_TOOL, withheld } from './withheld.ts';

const CAVEAT =
  'The output of a command, a read or a search is withheld. After any other tool, use /rewind, or your next prompt sends the output unchecked.';

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

const receive: Host['receive'] = (input, wiredTo, env) => {
  const name = textOf(input.hook_event_name) ?? (wiredTo && wireEventOf(wiredTo) ? wiredTo : 'PreToolUse');
  const wire = wireEventOf(name);
  if (!wire) return undefined;
  // A script that runs although this Claude Code has had a worker is taking over from it.
  const retried = env[HAND_OVER]?.startsWith(`${env.CLAUDE_PID}:`) ?? false;
  const decode: Message['decode'] = (complete) => {
    if (input.hook_event_name !== name) throw new Error('the event has no hook_event_name');
    if (typeof (input.cwd ?? '') !== 'string') throw new Error("the event's cwd is not a path");
    return wire.decode(input, (call) => complete({ ...call, retried }));
  };
  return {
    name,
    cwd: textOf(input.cwd),
    session: textOf(input.session_id) ?? 'unknown',
    agent: textOf(input.agent_id),
    timeout: wire.timeout,
    guarded: wire.guarded ?? false,
    serves: wire.serves,
    content: input.prompt ?? input.tool_response,
    decode,
    encode: (outcome) => replyOf(name, outcome),
  };
};

export const claudeCode: Host = {
  name: 'Claude Code',
  agentName: 'Claude',
  can: { ask: true, rewriteOutput: true, batch: true },
  receive,
  projectFolder: (env) => env.CLAUDE_PROJECT_DIR,
  pluginFolder: (env) => env.CLAUDE_PLUGIN_ROOT,
  option: (name, env) => env[`CLAUDE_PLUGIN_OPTION_${name.toUpperCase()}`],
  // Not under `-p`, the SDK or an editor.
  hasTerminal: (env) => (env.CLAUDE_CODE_ENTRYPOINT ?? 'cli') === 'cli',
  switches,
  command: (line) => `/belay:${line}`,
  isMedia,
  withhold: (output) =>
    output === undefined ? { replacement: WITHHELD_FROM_ANY_TOOL, caveat: CAVEAT } : { replacement: withheld(output) },
};
