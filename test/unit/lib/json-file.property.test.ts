import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonFile } from '../../../src/lib/json-file.ts';
import { parseJsonc } from '../../../src/lib/jsonc.ts';
import { propertyRuns } from '../../support/property.ts';
import { scratch } from '../../support/sandbox.ts';

const key = fc.stringMatching(/^[a-z]{1,3}$/);
const leaf = fc.oneof(fc.string(), fc.nat(), fc.array(fc.string(), { maxLength: 2 }));
const values = fc.record(
  { top: fc.record({ list: fc.array(leaf), other: leaf }, { requiredKeys: [] }), last: leaf },
  { requiredKeys: [] },
);
const layout = fc.record({
  indent: fc.constantFrom('', '  ', '    ', '\t'),
  ending: fc.constantFrom('\n', '\r\n'),
  commented: fc.array(fc.boolean()),
});

test('an edit adds its item, and keeps every other value, every comment and the line endings', () => {
  const file = join(scratch(), 'settings.json');
  const property = fc.property(values, layout, fc.dictionary(key, leaf), (before, style, item) => {
    const lines = JSON.stringify(before, null, style.indent).split('\n');
    const text = lines
      .map((line, at) => `${line}${style.commented[at] ? ` // note ${at}.` : ''}${style.ending}`)
      .join('');
    writeFileSync(file, text);
    const settings = new JsonFile(file);
    settings.append(['top', 'list'], item);
    settings.save();
    const after = readFileSync(file, 'utf8');
    expect(parseJsonc(after)).toEqual({ ...before, top: { ...before.top, list: [...(before.top?.list ?? []), item] } });
    expect(after.match(/\/\/ note \d+\./g)).toEqual(text.match(/\/\/ note \d+\./g));
    expect([...new Set(after.match(/\r*\n|\r/g))]).toEqual([style.ending]);
  });
  fc.assert(property, propertyRuns(300));
});
