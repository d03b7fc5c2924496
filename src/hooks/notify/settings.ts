import type { SettingsOf, SettingTable } from '../../core/setting.ts';
import { SERVICE_NAMES } from '../../lib/webhooks/services.ts';

export const NOTIFY_SETTINGS = {
  events: {
    description: 'What you are told of: a finished turn, a question, an API error, a finished subagent.',
    type: 'array',
    items: { enum: ['done', 'permission', 'input', 'error', 'subagent'] },
    default: ['done', 'permission', 'input', 'error'],
  },
  minSeconds: {
    description: 'A turn that is done in less time than this gives no alert.',
    type: 'number',
    minimum: 0,
    default: 0,
  },
  via: {
    description: 'Where the alert shows. `auto` picks the terminal or the desktop; `none` leaves only the webhook.',
    enum: ['auto', 'desktop', 'terminal', 'none'],
    default: 'auto',
  },
  webhook: {
    description: 'A URL to which each alert is posted as well: Slack, Discord, ntfy, Telegram or any JSON endpoint.',
    type: 'string',
    from: 'user',
  },
  webhookService: {
    description: "The webhook's format, where its host does not tell: a server of your own, or a proxy.",
    enum: SERVICE_NAMES,
    from: 'user',
  },
} as const satisfies SettingTable;

export type NotifySettings = SettingsOf<typeof NOTIFY_SETTINGS>;
