import { describe, expect, test } from 'vitest';
import { ACCEPTED, caseFiles, judgeCase } from '../support/cases.ts';

const files = caseFiles();

test('no two cases have the same id', () => {
  const ids = files.flatMap(({ cases }) => cases.map(({ id }) => id)).sort();
  expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([]);
});

for (const { name, cases } of files) {
  describe(name, () => {
    for (const labelled of cases) {
      test(`${labelled.id}: ${labelled.why}`, async () => {
        const { decision, toAgent = '' } = await judgeCase(labelled);
        expect(ACCEPTED[labelled.expect], `got ${decision}: ${toAgent}`).toContain(decision);
        expect(toAgent).not.toContain('could not check');
        if (labelled.rule) expect(toAgent).toContain(`(Belay: ${labelled.rule})`);
      });
    }
  });
}
