import { expect, test } from 'vitest';
import { CREDENTIAL_FILES, nameKindOf } from '../../../src/workspace/classify/secret-names.ts';

test.each([
  ['/code/shop/src/credentials.ts', undefined],
  ['/code/shop/.github/tokens.py', undefined],
  ['.env.ts', 'env'],
  ['/code/shop/.env.js', 'env'],
  ['/home/me/.ssh/notes.md', 'maybe-key'],
  ['/home/me/.snowflake/login.py', 'maybe-credentials'],
  ['/home/me/.aws/sso/cache/a.js', 'credentials'],
  ['C:\\Users\\me\\AppData\\Roaming\\gcloud\\legacy_credentials\\me\\adc.py', 'credentials'],
])('a file with the extension of source code is judged by its place: %s', (path, kind) => {
  expect(nameKindOf(path)).toBe(kind);
});

test('each listed credential file is known in any letter case, and only by its whole name', () => {
  for (const file of CREDENTIAL_FILES) {
    expect(nameKindOf(`/home/me/${file.toUpperCase()}`), file).toBe('credentials');
    expect(nameKindOf(`/home/me/${file}x`), file).not.toBe('credentials');
  }
});
