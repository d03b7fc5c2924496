import type { Place } from '../../lib/paths/place.ts';
import { parseAddress } from '../../lib/webhooks/address.ts';
import type { Post } from '../../lib/webhooks/deliver.ts';
import { postFor } from '../../lib/webhooks/services.ts';
import type { Alert } from './alert.ts';
import type { NotifySettings } from './settings.ts';

/** The request for the user's webhook, if there is one: in the settings, or as the plugin's `webhook` option. */
export function webhookPost(alert: Alert, settings: NotifySettings, place: Place): Post | undefined {
  const webhook = settings.webhook || place.env.CLAUDE_PLUGIN_OPTION_WEBHOOK;
  return webhook ? postFor(parseAddress(webhook, 'notify.webhook'), alert, settings.webhookService) : undefined;
}
