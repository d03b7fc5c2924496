import { generateKeyPairSync } from 'node:crypto';

/** A real private key, made for this run. */
export function privateKey(type = 'rsa', form = 'pkcs8', more = {}) {
  const { privateKey: key } = generateKeyPairSync(type, { modulusLength: 2048, namedCurve: 'P-256' });
  return key.export({ format: 'pem', type: form, ...more });
}

export const bodyLinesOf = (pem) => pem.split('\n').filter((line) => /^[\w+/=]{8,}$/.test(line));
