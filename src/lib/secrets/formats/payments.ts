import { alnum, base64, base64url, type Format, hex } from './format.ts';

export const paymentFormats = (): Format[] => [
  { kind: 'stripe-key', prefixes: 'sk_live_ rk_live_', body: alnum(24) },
  { kind: 'stripe-test-key', prefixes: 'sk_test_ rk_test_', body: alnum(24) },
  { kind: 'webhook-signing-secret', prefixes: 'whsec_', body: base64(32) },
  { kind: 'shopify-token', prefixes: 'shpat_ shpca_ shppa_ shpss_', body: hex(32) },
  { kind: 'square-token', prefixes: 'sq0atp- sq0csp-', body: base64url(22) },
  // This prefix is everywhere in base64 data, so the run must end where a token would.
  { kind: 'square-token', prefixes: 'EAAA', body: `${base64url(60, 60)}(?![-_+/=]|\\\\?\\r?(?:\\n|\\\\n)\\w{60})` },
  { kind: 'paddle-key', prefixes: 'pdl_live_apikey_ pdl_sdbx_apikey_', body: base64url(53) },
];
