import { alnum, base64url, digits, type Format, hex, upper } from './format.ts';

/** Chat and mail. A webhook is recognised by its path, which is the credential whatever host or proxy it goes through. */
export const messagingFormats = (): Format[] => [
  { kind: 'slack-token', prefixes: 'xoxb- xoxp- xoxa- xoxs- xoxr-', body: `(?:${digits(1, 14)}-){1,4}${alnum(20)}` },
  { kind: 'slack-token', prefixes: 'xapp-', body: `\\d-${upper(8, 14)}-${digits(8, 14)}-${alnum(32)}` },
  { kind: 'slack-token', prefixes: 'xoxe- xoxe.xoxb- xoxe.xoxp- xoxc- xoxd-', body: '[\\w%+/-]{60}[\\w%+/=-]*' },
  { kind: 'slack-webhook', prefixes: '/services/', body: `T${upper(7, 12)}/B${upper(7, 12)}/${alnum(23)}` },
  {
    kind: 'slack-webhook',
    prefixes: '/workflows/ /triggers/',
    body: `[TE]${upper(7, 12)}/(?:${upper(8, 20)}/){1,2}${alnum(23)}`,
  },
  {
    kind: 'discord-webhook',
    prefixes: '/api/webhooks/ /api/v9/webhooks/ /api/v10/webhooks/',
    body: `${digits(17, 20)}/${base64url(60)}`,
  },
  // The first part is the bot's number in base64.
  {
    kind: 'discord-bot-token',
    prefixes: 'MT Mj Mz ND NT Nj Nz OD OT',
    body: `${base64url(21, 26)}\\.${base64url(6, 6)}\\.${base64url(27)}`,
  },
  { kind: 'teams-webhook', prefixes: '/IncomingWebhook/', body: `${hex(32)}[\\w/-]*` },
  { kind: 'telegram-bot-token', lead: `(?:bot)?${digits(8, 12)}`, prefixes: ':AA', body: base64url(32) },
  { kind: 'sendgrid-key', prefixes: 'SG.', body: `${base64url(20, 24)}\\.${base64url(39)}` },
  { kind: 'resend-key', prefixes: 're_', body: `${alnum(8, 9)}_${alnum(24)}` },
  { kind: 'mailgun-key', prefixes: 'key-', body: hex(32), needs: /mailgun/i },
  { kind: 'mailchimp-key', lead: hex(32, 32), prefixes: '-us', body: `${digits(1, 2)}(?!-)` },
  { kind: 'brevo-key', prefixes: 'xkeysib- xsmtpsib-', body: `${hex(64, 64)}-${alnum(16)}` },
];
