import { type Finding, note, ok, problem, warning } from '../../core/finding.ts';
import type { HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { type ChannelResult, sendTestAlert } from '../../hooks/notify/test-alert.ts';

function findingOf({ channel, fault, sequence }: ChannelResult): Finding {
  if (fault) return problem(`The ${channel} notification failed: ${fault}`);
  if (sequence && !process.stderr.isTTY) return note('There is no terminal here to notify.');
  if (sequence) process.stderr.write(sequence);
  return ok(`A ${channel} notification was sent.`);
}

export async function notifications({ place, host, settingsOf, isOn }: Setup, checks: HostChecks): Promise<Finding[]> {
  const { env, unread } = checks.notifyEnv();
  const results = await sendTestAlert({ place: { ...place, env }, host }, settingsOf('notify'));
  const findings = results.map(findingOf);
  if (unread && !results.some(({ channel }) => channel === 'webhook')) findings.push(unread);
  if (results.length === 0) findings.push(warning('No way to notify you is set.', 'See notify.via.'));
  if (!isOn('notify')) findings.push(warning('notify is off, so no real alert is sent.'));
  return findings;
}
