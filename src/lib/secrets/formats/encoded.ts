import { parseJsonLine } from '../../lines.ts';
import { isPlaceholder, isRealPassword } from '../placeholders.ts';
import { base64, base64url, type Format } from './format.ts';

export const decoded = (text: string): string => Buffer.from(text, 'base64').toString('latin1');

function isHarmlessJwt(token: string): boolean {
  const [, payload = '', signature = ''] = token.split('.');
  const { name, sub, role, iss, exp, some } = parseJsonLine(decoded(payload)) ?? {};
  // The samples of jwt.io and PyJWT.
  const isSample = name === 'John Doe' || sub === '1234567890' || some === 'payload' || isPlaceholder(signature);
  const isPublic = role === 'anon' || iss === 'supabase-demo';
  return isSample || isPublic || (typeof exp === 'number' && exp * 1000 < Date.now());
}

function holdsNoLogin(config: string): boolean {
  const pair = /"auth": ?"([^"]*)/.exec(decoded(config))?.[1] ?? '';
  return !isRealPassword(decoded(pair).replace(/.*?:/, ''));
}

/** Formats with no provider, which are recognised only once decoded. */
export const encodedFormats = (): Format[] => [
  {
    kind: 'jwt',
    lead: `eyJ${base64url(8, 4000)}`,
    prefixes: '.eyJ',
    body: `${base64url(4, 16_000)}\\.${base64url(40)}`,
    isHarmless: isHarmlessJwt,
  },
  // A JWT in base64, as in a Kubernetes Secret.
  {
    kind: 'jwt',
    prefixes: 'ZXlK',
    body: base64(100),
    isHarmless: (token) => !/^[\w-]+\.eyJ[\w-]+\.[\w-]{40}/.test(decoded(token)) || isHarmlessJwt(decoded(token)),
  },
  // Docker's config file in base64, as in a Kubernetes pull secret.
  { kind: 'registry-login', prefixes: 'eyJhdXRocyI6 ewoJImF1dGhzIjo', body: base64(40), isHarmless: holdsNoLogin },
  // A whole PEM file in base64, as in a kubeconfig or a Kubernetes Secret.
  {
    kind: 'private-key',
    prefixes: 'LS0tLS1CRUdJTi',
    body: base64(120),
    isHarmless: (token) => !decoded(token.slice(0, 80)).includes('PRIVATE KEY'),
  },
];
