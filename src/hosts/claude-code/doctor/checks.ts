import { join } from 'node:path';
import { note, ok, warning } from '../../../core/finding.ts';
import type { HostChecks, SampleOperation } from '../../../core/host.ts';
import { readRecord } from '../../../core/state/records.ts';
import type { Place } from '../../../lib/paths/place.ts';
import type { Fields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import { ownHooks } from './hook-shapes.ts';
import { hooksDisabled, pluginEntries, pluginFindings } from './installation.ts';
import { type ClaudeSettings, claudeSettingsOf, hookEnv } from './settings-files.ts';

const ON_SCRIPTS = warning(
  "Calls reach Belay only through command hooks. In this mode, Belay cannot redact a failing command's output or check @file mentions and skills' inline commands, and it blocks a prompt with a secret instead of redacting it.",
  'Those checks need Claude Code 2.1.287 or later, with plugin modules allowed, and not on native Windows.',
);
const IN_KEYCHAIN = note(
  "A webhook that is set as the plugin's option is in the keychain, which this command does not read.",
  'To test one, run /belay:doctor --notify in Claude Code.',
);
const IN_SANDBOX = note(
  "Claude Code's sandbox prevents this command from testing write access. Hooks run outside it, and so does /belay:doctor where Claude Code has hooks modules.",
);

/** Claude Code gives the option only to hooks. Except on macOS, it keeps it in this file. */
function storedWebhook(all: ClaudeSettings[], { configDir }: Place): string | undefined {
  type Stored = { pluginSecrets?: Record<string, { webhook?: string }> };
  const options = readRecord<Stored>(join(configDir, '.credentials.json'))?.pluginSecrets;
  return pluginEntries(all)
    .map(({ id, isEnabled }) => (isEnabled ? options?.[id]?.webhook : undefined))
    .find(Boolean);
}

function toolFor(operation: SampleOperation): Fields {
  if (operation.kind === 'command') return { tool_name: 'Bash', tool_input: { command: operation.text } };
  if (operation.kind === 'read') return { tool_name: 'Read', tool_input: { file_path: operation.path } };
  return { tool_name: 'Write', tool_input: { file_path: operation.path, content: operation.content } };
}

export function claudeCodeChecks(place: Place): HostChecks {
  const all = claudeSettingsOf(place);
  return {
    // Inside Claude Code, the variable names the program that is running.
    program: place.env.CLAUDE_CODE_EXECPATH || 'claude',
    hasPlugin: pluginEntries(all).length > 0 || Boolean(place.env.CLAUDECODE),
    installation: (hasFiredLately) => [...pluginFindings(all, place, hasFiredLately), ...hooksDisabled(all, place)],
    transport(recent) {
      const call = recent.findLast(({ event }) => event === 'PreToolUse');
      if (!call) return note('There is no recent tool call to show how calls reach Belay.');
      return call.road === 'worker' ? ok('Belay runs inside Claude Code, with all of its checks.') : ON_SCRIPTS;
    },
    ownHooks: () => ownHooks(all, place),
    sandboxed: place.env.SANDBOX_RUNTIME === '1' ? IN_SANDBOX : undefined,
    notifyEnv: () => ({
      env: { CLAUDE_PLUGIN_OPTION_WEBHOOK: storedWebhook(all, place), ...hookEnv(all, place) },
      unread: process.platform === 'darwin' && !place.env.CLAUDE_PLUGIN_ROOT ? IN_KEYCHAIN : undefined,
    }),
    sample: (operation, cwd) => ({
      event: { hook_event_name: 'PreToolUse', session_id: 'doctor', cwd, ...toolFor(operation) },
      args: ['PreToolUse'],
      env: { CLAUDE_PROJECT_DIR: cwd },
    }),
    reasonIn: (reply: Reply) => reply.hookSpecificOutput?.permissionDecisionReason,
  };
}
