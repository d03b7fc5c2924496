import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineReader, linesBackwards } from '../../../src/lib/lines.ts';
import { propertyRuns } from '../../support/property.ts';
import { scratch } from '../../support/sandbox.ts';

// Lengths at and around the size of a chunk, of characters with one to four bytes.
const length = fc.oneof(fc.nat(9), fc.integer({ min: 65_533, max: 65_538 }), fc.nat(150_000));
const line = fc.tuple(fc.constantFrom('a', 'é', '語', '🧗'), length).map(([unit, count]) => unit.repeat(count));
const filled = (lines) => [...lines].filter(Boolean);

test('lines come out whole in both directions, however the file grows', () => {
  const file = join(scratch(), 'lines');
  const property = fc.property(fc.array(line, { maxLength: 6 }), fc.nat(), (lines, cut) => {
    const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(''));
    const half = cut % (bytes.length + 1);
    const reader = new LineReader(file);
    writeFileSync(file, bytes.subarray(0, half));
    const early = filled(reader.lines());
    appendFileSync(file, bytes.subarray(half));
    expect([...early, ...filled(reader.lines())]).toEqual(filled(lines));
    expect(filled(linesBackwards(file)).reverse()).toEqual(filled(lines));
  });
  fc.assert(property, propertyRuns(60));
});
