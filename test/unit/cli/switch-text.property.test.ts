import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covers, switchedOff, switchedOn } from '../../../src/cli/switch-text.ts';
import { namesInSwitch } from '../../../src/core/settings/switch.ts';
import { propertyRuns } from '../../support/property.ts';

const catalog = { a: { rules: { x: 'deny', y: 'ask' } }, b: { rules: { x: 'deny' } }, c: { rules: {} } };
const LEAVES = ['a/x', 'a/y', 'b/x', 'c'];
const name = fc.constantFrom('a', 'b', ...LEAVES);
const names = fc.array(name, { minLength: 1, maxLength: 3 });
const gap = fc.constantFrom('\n', '\r\n', ' ', ', ', ' # c is noisy\n', '\n\n# a\r\n');
const text = fc.array(fc.tuple(fc.mixedCase(name), gap), { maxLength: 4 }).map((pairs) => pairs.flat().join(''));

const isAmong = (entries, leaf) => entries.some((entry) => covers(entry, leaf));
const isOff = (file, leaf) => file !== undefined && (file.trim() === '' || isAmong(namesInSwitch(file), leaf));

test('off adds the names, and changes nothing else', () => {
  const property = fc.property(fc.option(text, { nil: undefined }), names, (before, chosen) => {
    const after = switchedOff(before, chosen);
    for (const leaf of LEAVES) expect(isOff(after, leaf)).toBe(isOff(before, leaf) || isAmong(chosen, leaf));
  });
  fc.assert(property, propertyRuns(500));
});

test('on takes away the names, and changes nothing else', () => {
  const property = fc.property(text, names, (before, chosen) => {
    const after = switchedOn(before, chosen, catalog);
    for (const leaf of LEAVES) expect(isOff(after, leaf)).toBe(isOff(before, leaf) && !isAmong(chosen, leaf));
  });
  fc.assert(property, propertyRuns(500));
});
