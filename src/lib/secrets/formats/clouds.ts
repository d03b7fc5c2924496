import { alnum, base64, base64url, type Format, hex } from './format.ts';

/** A Firebase client's key is public, and has the shape of a secret Gemini key. */
function isFirebaseKey(key: string, near: string): boolean {
  const line = near.slice(0, near.indexOf(key)).split('\n').at(-1)?.slice(-80) ?? '';
  if (/gemini|genai|generative/i.test(line)) return false;
  const config =
    /auth_?domain|(?:messaging|gcm\w*?)_?sender_?id|\bappId\b|google_app_id|current_key|firebase(?:Config|Options)/i;
  return /firebase/i.test(line) || config.test(near);
}

export const cloudFormats = (): Format[] => [
  { kind: 'aws-access-key-id', prefixes: 'AKIA ASIA', body: '[A-Z\\d]{16,20}' },
  { kind: 'aws-session-token', prefixes: 'IQoJ FwoG FQoG', body: base64(200) },
  { kind: 'aws-bedrock-key', prefixes: 'ABSK bedrock-api-key-', body: base64(100) },
  { kind: 'google-api-key', prefixes: 'AIza', body: base64url(35), isHarmless: isFirebaseKey },
  { kind: 'google-api-key', prefixes: 'AQ.Ab8RN6', body: base64url(40) },
  { kind: 'google-client-secret', prefixes: 'GOCSPX-', body: base64url(28) },
  { kind: 'google-oauth-token', prefixes: 'ya29. ya29.c. 1//0', body: base64url(60) },
  { kind: 'azure-key', prefixes: 'AccountKey= SharedAccessKey=', body: base64(42) },
  { kind: 'azure-key', lead: alnum(52, 52), prefixes: 'JQQJ99', body: alnum(26) },
  { kind: 'azure-key', lead: '[A-Za-z\\d+/]{76}', prefixes: '+ASt ACDb', body: '[A-Za-z\\d+/]{6}==' },
  { kind: 'azure-signature', prefixes: 'sig=', body: '[A-Za-z\\d%+/]{43,140}=?', needs: /\bsv=/ },
  { kind: 'azure-client-secret', lead: '[\\w~.-]{3}\\d', prefixes: 'Q~', body: '[\\w~.-]{31,40}' },
  { kind: 'cloudflare-token', prefixes: 'cfut_ cfat_ cfk_', body: alnum(40) },
  { kind: 'vercel-token', prefixes: 'vcp_ vci_ vca_ vcr_ vck_', body: alnum(50) },
  { kind: 'netlify-token', prefixes: 'nfp_', body: alnum(36) },
  { kind: 'digitalocean-token', prefixes: 'dop_v1_ doo_v1_ dor_v1_', body: hex(64) },
  { kind: 'fly-token', prefixes: 'fm2_ fm1r_ fm1a_', body: base64(100) },
  { kind: 'fly-token', prefixes: 'fo1_', body: base64url(43) },
  { kind: 'heroku-token', prefixes: 'HRKU-', body: base64url(36) },
  { kind: 'render-key', prefixes: 'rnd_', body: alnum(28) },
  { kind: 'alibaba-access-key-id', prefixes: 'LTAI', body: alnum(20, 24) },
];
