import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withDeadline } from '../../../../src/lib/deadline.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { KEYWORD, keywordsIn } from '../../../../src/lib/secrets/keywords.ts';
import { bytesOf } from '../../../../src/lib/secrets/long-words.ts';
import { markerFor } from '../../../../src/lib/secrets/markers.ts';
import { findCredentials } from '../../../../src/lib/secrets/scanner.ts';
import { secretsFor } from '../../../../src/lib/secrets/secrets.ts';
import { randomRun } from '../../../support/placeholders.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { credentials } from '../../../support/secrets/credentials.ts';

const box = sandbox();
const envValue = randomRun('alnum', 20);
box.write('.env', `STORE=${envValue}`);
const { redact, mask } = secretsFor(placeOf(box.project, box.env), {});

const FRAGMENTS = [
  ...[
    'password',
    'token=',
    'key: ',
    'Bearer ',
    '://',
    'a:',
    '@',
    ' -p',
    'sk-',
    'eyJ',
    '.eyJ',
    'AKIA',
    'MT',
    'A1b',
    'kty',
  ],
  ...[
    '-----BEGIN PRIVATE KEY-----',
    '-----END PRIVATE KEY-----',
    'MHcCAQEEI',
    'Server=x.y;Pwd=',
    'x.env:',
    'belay:allow',
  ],
  ...[' ', '\n', '\\n', '"', "'", '-', '/', '.', '=', '&', '{', '$', 'é', '\ud800', markerFor('jwt'), envValue],
  randomRun('base64', 64),
];
const piece = fc.oneof(fc.constantFrom(...FRAGMENTS), fc.constantFrom(...credentials), fc.string());
const texts = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));

test('the table finds each keyword that the pattern does', () => {
  const keyword = fc.mixedCase(fc.constantFrom(...KEYWORD.source.split('|')));
  const property = fc.property(fc.array(fc.oneof(keyword, fc.string({ unit: 'binary' }))), (pieces) => {
    const text = `${pieces.join('')}=`;
    const expected = [...text.matchAll(new RegExp(`(?=${KEYWORD.source})`, 'gi'))].map(({ index }) => index);
    expect(keywordsIn(text, bytesOf(text))).toEqual(expected);
  });
  fc.assert(property, propertyRuns(200));
});

test('redacting or masking twice is the same as once', () => {
  const property = fc.property(texts, (text) => {
    expect(redact(redact(text).text).text).toBe(redact(text).text);
    expect(mask(mask(text))).toBe(mask(text));
  });
  fc.assert(property, propertyRuns(500));
});

test('a credential on a line of its own never survives, whatever stands around it', () => {
  const property = fc.property(
    fc.string(),
    fc.constantFrom(...credentials),
    fc.string(),
    (above, credential, below) => {
      const result = redact(`${above}\n${credential}\n${below}`).text;
      const hits = findCredentials(credential);
      expect(hits.length).toBeGreaterThan(0);
      for (const { start, end } of hits) expect(result).not.toContain(credential.slice(start, end));
    },
  );
  fc.assert(property, propertyRuns(500));
});

// The deadline is no measure of speed: at this size, a scan that is not linear takes minutes.
test('a hostile text of half a megabyte does not hang', () => {
  const units = fc.array(fc.constantFrom(...FRAGMENTS), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
  const property = fc.property(units, (unit) => {
    expect(withDeadline(20_000, () => redact(unit.repeat(500_000 / unit.length)).text)).toBeTypeOf('string');
  });
  fc.assert(property, { ...propertyRuns(25), endOnFailure: true });
});
