import type { Context } from '../../core/context.ts';
import { sendDetached } from '../../core/state/detached-delivery.ts';
import type { Verdict } from '../../core/verdict.ts';
import { printable } from '../../lib/text.ts';
import { messageOf } from '../../lib/values.ts';
import { type Alert, alertOf } from './alert.ts';
import type { NotifySettings } from './settings.ts';
import { show } from './show.ts';
import { webhookPost } from './webhook.ts';

async function onScreen(alert: Alert, context: Context<NotifySettings>): Promise<Verdict> {
  const { settings } = context;
  const { desktop, sequence } = await show(alert, settings.via, context);
  const fault = desktop?.fault;
  const isFailure = fault && (!fault.isAbsent || settings.via === 'desktop');
  return { terminal: sequence, acted: desktop && !fault, failure: isFailure ? { message: fault.message } : undefined };
}

async function byWebhook(alert: Alert, context: Context<NotifySettings>): Promise<Verdict> {
  const post = webhookPost(alert, context.settings, context);
  if (post) await sendDetached([post], 'notify', 'an alert did not reach notify.webhook', context);
  return { acted: post !== undefined };
}

/** Alerts the user on screen and by webhook. The failure of one does not hold up the other. */
export function raiseAlert(event: Alert['event'], text: string, context: Context<NotifySettings>): Promise<Verdict[]> {
  const alert = alertOf(event, context.secrets().mask(printable(text)), context);
  const failed = (error: unknown): Verdict => ({ failure: { message: messageOf(error) } });
  return Promise.all([byWebhook, onScreen].map((channel) => channel(alert, context).catch(failed)));
}
