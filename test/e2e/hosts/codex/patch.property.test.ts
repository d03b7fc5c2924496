import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effectsOfPatch } from '../../../../src/analysis/calls/apply-patch.ts';
import { CODEX } from '../../../support/codex.ts';
import { propertyRuns } from '../../../support/property.ts';
import { scratch } from '../../../support/sandbox.ts';

const text = fc.constantFrom('a', 'b', 'c', '', '  a', 'b ', 'x \u2013 y', '*** Add File: g');
const loosely = fc.constantFrom(
  (line) => line,
  (line) => line.trim().replace('\u2013', '-'),
);
const edit = fc.record({
  line: text,
  sign: fc.constantFrom(' ', ' ', '-', '@@', 'skip'),
  added: fc.option(text),
  loosely,
});

/** The lines of an update that mostly fits a file of these lines. */
function chunksOf(edits) {
  return edits.flatMap(({ line, sign, added, loosely }) => [
    { '@@': `@@ ${line}`, skip: '@@' }[sign] ?? (sign + loosely(line)).replace(/^ $/, ''),
    ...(added === null ? [] : [`+${added}`]),
  ]);
}

const sample = fc.record({
  edits: fc.array(edit, { minLength: 1, maxLength: 6 }),
  fileBreak: fc.constantFrom('\n', '\r\n'),
  patchBreak: fc.constantFrom('\n', '\r\n'),
  isEnded: fc.boolean(),
  tail: fc.constantFrom([], [''], ['*** End of File'], ['*** End of File', ''], ['@@', '+last']),
  isWrapped: fc.boolean(),
});

test('whatever update Codex applies, Belay works out the same text', () => {
  const cwd = scratch();
  const env = { HOME: cwd, CODEX_APPLY_PATCH_PRESERVE_LINE_ENDINGS: '1' };
  let applied = 0;
  const property = fc.property(sample, ({ edits, fileBreak, patchBreak, isEnded, tail, isWrapped }) => {
    const before = edits.map(({ line }) => line).join(fileBreak) + (isEnded ? fileBreak : '');
    const lines = ['*** Begin Patch', ' *** Update File: f ', ...chunksOf(edits), ...tail, '*** End Patch'];
    const patch = (isWrapped ? ["<<'EOF'", ...lines, 'EOF'] : lines).join(patchBreak);
    writeFileSync(join(cwd, 'f'), before);
    if (spawnSync(process.execPath, [CODEX, '--codex-run-as-apply-patch', patch], { cwd, env }).status !== 0) return;
    applied++;
    const effects = effectsOfPatch(patch, String, () => before);
    expect(effects.map(({ path, after }) => [path, after()])).toEqual([['f', readFileSync(join(cwd, 'f'), 'utf8')]]);
  });
  fc.assert(property, propertyRuns(40));
  expect(applied).toBeGreaterThan(10);
});
