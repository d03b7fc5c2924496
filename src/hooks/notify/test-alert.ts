import { sendAndWait } from '../../core/state/detached-delivery.ts';
import { type Fields, messageOf } from '../../lib/values.ts';
import { type Alert, alertOf, type Sender } from './alert.ts';
import type { NotifySettings } from './settings.ts';
import { show } from './show.ts';
import { webhookPost } from './webhook.ts';

export interface ChannelResult {
  channel: 'desktop' | 'terminal' | 'webhook';
  fault?: string;
  /** For the caller to write to the terminal. */
  sequence?: string;
}

async function tryWebhook(alert: Alert, settings: NotifySettings, sender: Sender): Promise<ChannelResult[]> {
  try {
    const post = webhookPost(alert, settings, sender);
    return post ? [{ channel: 'webhook', fault: await sendAndWait(post, sender.place.env) }] : [];
  } catch (error) {
    return [{ channel: 'webhook', fault: messageOf(error) }];
  }
}

/** Sends an alert the way that a real one would go, and waits to say how each channel fared. */
export async function sendTestAlert(sender: Sender, notifySettings: Fields): Promise<ChannelResult[]> {
  const settings = notifySettings as NotifySettings;
  const alert = alertOf('test', 'This is a test of your notifications.', sender);
  const { desktop, sequence } = await show(alert, settings.via, sender);
  const results: ChannelResult[] = [];
  if (desktop) results.push({ channel: 'desktop', fault: desktop.fault?.message });
  if (sequence) results.push({ channel: 'terminal', sequence });
  return [...results, ...(await tryWebhook(alert, settings, sender))];
}
