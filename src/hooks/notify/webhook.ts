import { parseAddress } from '../../lib/webhooks/address.ts';
import type { Post } from '../../lib/webhooks/deliver.ts';
import { postFor } from '../../lib/webhooks/services.ts';
import type { Alert, Sender } from './alert.ts';
import type { NotifySettings } from './settings.ts';

/** The request for the user's webhook, if there is one: in the settings, or as the plugin's `webhook` option. */
export function webhookPost(
  { app, ...alert }: Alert,
  settings: NotifySettings,
  { place, host }: Sender,
): Post | undefined {
  const webhook = settings.webhook || host.option('webhook', place.env);
  return webhook ? postFor(parseAddress(webhook, 'notify.webhook'), alert, settings.webhookService) : undefined;
}
