import type { Context } from '../../core/context.ts';
import { sendAndWait, sendDetached } from '../../core/state/detached-delivery.ts';
import type { Verdict } from '../../core/verdict.ts';
import { printable } from '../../lib/text.ts';
import { type Fields, messageOf } from '../../lib/values.ts';
import { parseAddress } from '../../lib/webhooks/address.ts';
import type { Post } from '../../lib/webhooks/deliver.ts';
import { postFor } from '../../lib/webhooks/services.ts';
import { type Alert, alertOf, type Sender } from './alert.ts';
import { type DesktopFault, showOnDesktop } from './desktop.ts';
import type { NotifySettings } from './settings.ts';
import { sequenceOf, terminalNotifies } from './terminal.ts';

interface ShowResult {
  /** Set when the desktop was tried. */
  desktop?: { fault?: DesktopFault };
  /** For the caller to send to the terminal. */
  sequence?: string;
}

/** Alerts the user once: by the terminal or on the desktop, never both. */
async function show(alert: Alert, via: NotifySettings['via'], sender: Sender): Promise<ShowResult> {
  if (via === 'none') return {};
  const { env } = sender.place;
  const sequence = sequenceOf(alert, env);
  // Over SSH, this machine's desktop is not the one in front of the user.
  const isRemote = Boolean(env.SSH_CONNECTION || env.SSH_TTY);
  const suitsTerminal = isRemote || (sender.host.hasTerminal(env) && terminalNotifies(env));
  if (via === 'terminal' || (via === 'auto' && suitsTerminal)) return { sequence };
  if (via === 'auto' && process.platform === 'darwin' && sender.host.passAlert?.(alert, env)) return { desktop: {} };
  const fault = await showOnDesktop(alert, sender.place);
  return { desktop: { fault }, sequence: fault && via === 'auto' ? sequence : undefined };
}

/** The request for the user's webhook, if there is one: in the settings, or as the plugin's `webhook` option. */
function webhookPost({ app, ...alert }: Alert, settings: NotifySettings, { place, host }: Sender): Post | undefined {
  const webhook = settings.webhook || host.option('webhook', place.env);
  return webhook ? postFor(parseAddress(webhook, 'notify.webhook'), alert, settings.webhookService) : undefined;
}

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
export function raiseAlert(
  event: Alert['event'],
  [text, report = '']: [string, string?],
  context: Context<NotifySettings>,
): Promise<Verdict[]> {
  const masked = (part: string): string => context.secrets().mask(printable(part));
  const alert = alertOf(event, masked(text), context, masked(report));
  const failed = (error: unknown): Verdict => ({ failure: { message: messageOf(error) } });
  return Promise.all([byWebhook, onScreen].map((channel) => channel(alert, context).catch(failed)));
}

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
