import { alnum, base64, base64url, digits, type Format, hex, upper } from './format.ts';

export const workToolFormats = (): Format[] => [
  { kind: 'sentry-token', prefixes: 'sntryu_', body: hex(64) },
  { kind: 'sentry-token', prefixes: 'sntrys_', body: '[\\w+/=]{60}[\\w+/=]*' },
  { kind: 'grafana-token', prefixes: 'glsa_', body: `${alnum(32, 32)}_${hex(8)}` },
  { kind: 'grafana-token', prefixes: 'glc_', body: base64(32) },
  { kind: 'new-relic-key', prefixes: 'NRAK-', body: upper(27) },
  { kind: 'posthog-key', prefixes: 'phx_', body: alnum(41) },
  { kind: 'linear-key', prefixes: 'lin_api_', body: alnum(40) },
  { kind: 'notion-token', prefixes: 'ntn_', body: `${digits(11, 11)}${alnum(35)}` },
  { kind: 'figma-token', prefixes: 'figd_', body: base64url(38) },
  { kind: 'airtable-token', prefixes: 'pat', body: `${alnum(14, 14)}\\.${hex(64)}` },
  { kind: 'postman-key', prefixes: 'PMAK-', body: `${hex(24, 24)}-${hex(34)}` },
  { kind: 'mapbox-token', prefixes: 'sk.eyJ', body: `${base64url(20, 400)}\\.${base64url(20)}` },
];
