import { describe, expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { judgeCase } from '../../support/cases.ts';

const asCase = (example) => (typeof example === 'string' ? { command: example } : example);
const titleOf = ({ command, tool, input, when }) => `${command ?? `${tool} ${JSON.stringify(input)}`} ${when ?? ''}`;
const rules = hooks.flatMap((hook) => (hook.rules ?? []).map((rule) => [`${hook.name}/${rule.id}`, rule]));

describe.each(rules)('%s', (id, { examples }) => {
  test('has examples of both kinds', () => {
    expect(Math.min(examples.stops.length, examples.passes.length)).toBeGreaterThan(0);
  });

  for (const example of examples.stops.map(asCase)) {
    test(`stops ${titleOf(example)}`, async () => {
      const { decision, toAgent } = await judgeCase(example);
      expect(decision).not.toBe('pass');
      expect(toAgent).toContain(`(Belay: ${id})`);
      expect(toAgent).not.toContain('/belay:');
    });
  }

  for (const example of examples.passes.map(asCase)) {
    test(`passes ${titleOf(example)}`, async () => {
      expect(await judgeCase(example)).toMatchObject({ decision: 'pass', toAgent: undefined });
    });
  }
});
