import type { SettingsOf, SettingTable } from '../../core/setting.ts';
import { SERVICE_NAMES } from '../../lib/webhooks/services.ts';

export const NOTIFY_SETTINGS = {
  events: {
    description: 'The events that send an alert.',
    type: 'array',
    items: { enum: ['done', 'permission', 'input', 'error', 'subagent'] },
    default: ['done', 'permission', 'input', 'error'],
  },
  minSeconds: {
    description: 'Turns shorter than this send no `done` alert.',
    type: 'number',
    minimum: 0,
    default: 0,
  },
  via: {
    description: 'Where alerts appear. With `none`, only the webhook is used.',
    enum: ['auto', 'desktop', 'terminal', 'none'],
    default: 'auto',
  },
  webhook: {
    description: 'A URL that also receives each alert: Slack, Discord, ntfy, Telegram or any JSON endpoint.',
    type: 'string',
    from: 'user',
  },
  webhookService: {
    description: "The webhook's format, for a self-hosted server or a proxy.",
    enum: SERVICE_NAMES,
    from: 'user',
  },
} as const satisfies SettingTable;

export type NotifySettings = SettingsOf<typeof NOTIFY_SETTINGS>;
