import { alnum, base64url, type Format, hex, upper } from './format.ts';

/** Secret stores, networks and data platforms. */
export const infrastructureFormats = (): Format[] => [
  { kind: 'vault-token', prefixes: 'hvs. hvb. hvr.', body: base64url(24) },
  { kind: 'terraform-token', lead: alnum(14, 14), prefixes: '.atlasv1.', body: base64url(60) },
  { kind: 'pulumi-token', prefixes: 'pul-', body: hex(40) },
  { kind: 'doppler-token', prefixes: 'dp.pt. dp.st. dp.sa. dp.ct.', body: `(?:${base64url(1, 35)}\\.)?${alnum(40)}` },
  { kind: '1password-token', prefixes: 'ops_eyJ', body: '[\\w+/-]{200}[\\w+/=-]*' },
  { kind: 'tailscale-key', prefixes: 'tskey-', body: `[a-z]{3,10}-${alnum(8, 40)}-${alnum(16)}` },
  { kind: 'age-identity', prefixes: 'AGE-SECRET-KEY-1', body: upper(58) },
  { kind: 'supabase-key', prefixes: 'sb_secret_', body: base64url(31) },
  { kind: 'supabase-token', prefixes: 'sbp_ sbp_oauth_', body: hex(40) },
  { kind: 'neon-key', prefixes: 'napi_', body: alnum(60) },
  { kind: 'neon-password', prefixes: 'npg_', body: alnum(12) },
  { kind: 'planetscale-token', prefixes: 'pscale_pw_ pscale_tkn_ pscale_oauth_', body: base64url(32) },
  { kind: 'mongodb-atlas-secret', prefixes: 'mdb_sa_sk_', body: base64url(40) },
  { kind: 'databricks-token', prefixes: 'dapi', body: `${hex(32)}(?:-\\d)?` },
];
