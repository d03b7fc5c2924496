import { join } from 'node:path';
import { type Finding, note, ok, problem, warning } from '../../core/finding.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { readRecord } from '../../core/state/records.ts';
import { type ChannelResult, sendTestAlert } from '../../hooks/notify/test-alert.ts';
import { pluginEntries } from '../../hosts/claude-code/doctor/installation.ts';
import { type ClaudeSettings, hookEnv } from '../../hosts/claude-code/doctor/settings-files.ts';
import type { Place } from '../../lib/paths/place.ts';

const IN_KEYCHAIN = note(
  "A webhook that is set as the plugin's option is in the keychain, which this command does not read.",
  'To test one, run /belay:doctor --notify in Claude Code.',
);

function findingOf({ channel, fault, sequence }: ChannelResult): Finding {
  if (fault) return problem(`The ${channel} notification failed: ${fault}`);
  if (sequence && !process.stderr.isTTY) return note('There is no terminal here to notify.');
  if (sequence) process.stderr.write(sequence);
  return ok(`A ${channel} notification was sent.`);
}

/** Claude Code gives the option only to hooks. Except on macOS, it keeps it in this file. */
function storedWebhook(all: ClaudeSettings[], { configDir }: Place): string | undefined {
  type Stored = { pluginSecrets?: Record<string, { webhook?: string }> };
  const options = readRecord<Stored>(join(configDir, '.credentials.json'))?.pluginSecrets;
  return pluginEntries(all)
    .map(({ id, isEnabled }) => (isEnabled ? options?.[id]?.webhook : undefined))
    .find(Boolean);
}

export async function notifications(
  all: ClaudeSettings[],
  { place, host, settingsOf, isOn }: Setup,
): Promise<Finding[]> {
  const env: NodeJS.ProcessEnv = { CLAUDE_PLUGIN_OPTION_WEBHOOK: storedWebhook(all, place), ...hookEnv(all, place) };
  const results = await sendTestAlert({ place: { ...place, env }, host }, settingsOf('notify'));
  const findings = results.map(findingOf);
  const mayBeHidden = process.platform === 'darwin' && !env.CLAUDE_PLUGIN_ROOT;
  if (mayBeHidden && !results.some(({ channel }) => channel === 'webhook')) findings.push(IN_KEYCHAIN);
  if (results.length === 0) findings.push(warning('No way to notify you is set.', 'See notify.via.'));
  if (!isOn('notify')) findings.push(warning('notify is off, so no real alert is sent.'));
  return findings;
}
