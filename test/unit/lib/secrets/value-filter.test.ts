import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { thatMayOccur } from '../../../../src/lib/secrets/value-filter.ts';

test('of many values, those that a long text holds in any spelling are kept, and the rest are ruled out', () => {
  const values = Array.from({ length: 100 }, (_, index) => ({
    value: `${createHash('sha256').update(`${index}`).digest('base64')}é`,
  }));
  const [first, escaped, last] = values;
  const filler = 'an ordinary line of output\n'.repeat(2000);
  const text = [first.value, filler, encodeURIComponent(escaped.value), filler, last.value].join('');
  expect(thatMayOccur(values, text)).toEqual([first, escaped, last]);
});
