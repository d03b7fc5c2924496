import { sendAndWait } from '../../core/state/detached-delivery.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type Fields, messageOf } from '../../lib/values.ts';
import { type Alert, alertOf } from './alert.ts';
import type { NotifySettings } from './settings.ts';
import { show } from './show.ts';
import { webhookPost } from './webhook.ts';

export interface ChannelResult {
  channel: 'desktop' | 'terminal' | 'webhook';
  fault?: string;
  /** For the caller to write to the terminal. */
  sequence?: string;
}

async function tryWebhook(alert: Alert, settings: NotifySettings, place: Place): Promise<ChannelResult[]> {
  try {
    const post = webhookPost(alert, settings, place);
    return post ? [{ channel: 'webhook', fault: await sendAndWait(post, place.env) }] : [];
  } catch (error) {
    return [{ channel: 'webhook', fault: messageOf(error) }];
  }
}

/** Sends an alert the way that a real one would go, and waits to say how each channel fared. */
export async function sendTestAlert(place: Place, notifySettings: Fields): Promise<ChannelResult[]> {
  const settings = notifySettings as NotifySettings;
  const alert = alertOf('test', 'This is a test of your notifications.', place);
  const { desktop, sequence } = await show(alert, settings.via, place);
  const results: ChannelResult[] = [];
  if (desktop) results.push({ channel: 'desktop', fault: desktop.fault?.message });
  if (sequence) results.push({ channel: 'terminal', sequence });
  return [...results, ...(await tryWebhook(alert, settings, place))];
}
