import type { ConfiguredRules } from '../../core/hook.ts';
import type { Rule } from '../../core/rule.ts';
import { faultIn, isSound } from './faults.ts';
import { prohibitionRule } from './forbid.ts';
import { requirementRule } from './require.ts';
import type { HouseSettings, Prohibition, Requirement } from './settings.ts';

function ruleOf(entry: Prohibition | Requirement): Rule {
  const { id, action = 'deny' } = entry;
  const rest = 'before' in entry ? requirementRule(entry) : prohibitionRule(entry);
  return { id, action, examples: { stops: [], passes: [] }, ...rest };
}

export function houseRules(settings: HouseSettings): ConfiguredRules {
  const faults = (['forbid', 'require'] as const).flatMap((key) =>
    settings[key].flatMap((entry) => {
      const fault = faultIn(entry);
      return fault ? { key, fault: `has the rule "${entry.id}", which is ignored until you correct it: ${fault}` } : [];
    }),
  );
  return { rules: [...settings.forbid, ...settings.require].filter(isSound).map(ruleOf), faults };
}
