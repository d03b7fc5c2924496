import { type ChannelResult, sendTestAlert } from '../../notify/test-alert.ts';
import type { Setup } from '../../runtime/setup.ts';
import { type Finding, note, ok, problem, warning } from './finding.ts';

function findingOf({ channel, fault, sequence }: ChannelResult): Finding {
  if (fault) return problem(`The ${channel} notification failed: ${fault}`);
  if (sequence && !process.stderr.isTTY) return note('There is no terminal here to notify.');
  if (sequence) process.stderr.write(sequence);
  return ok(`A ${channel} notification was sent.`);
}

export async function notifications({ place, settingsOf }: Setup): Promise<Finding[]> {
  const results = await sendTestAlert(place, settingsOf('notify'));
  return results.length > 0 ? results.map(findingOf) : [warning('No way to notify you is set.', 'See notify.via.')];
}
