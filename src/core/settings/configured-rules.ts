import type { Hook } from '../hook.ts';
import type { Settings } from './load.ts';

/** A hook with the rules that its settings define. Mistakes in those are added to the settings' problems. */
export function withConfiguredRules(hook: Hook, settings: Settings): Hook {
  const own = settings.hooks[hook.name];
  if (!hook.rulesFrom || !own) return hook;
  const { rules, faults } = hook.rulesFrom(own);
  const unknown = Object.keys(own.rules).filter((id) => !rules.some((rule) => rule.id === id));
  const misnamed = unknown.map((id) => ({ key: 'rules', fault: `names "${id}", which is the id of no rule` }));
  for (const { key, fault } of [...faults, ...misnamed]) {
    const files = settings.origins[`${hook.name}.${key}`] ?? [];
    settings.problems.push(`${files.join(' or ')}: ${hook.name}.${key} ${fault}.`);
  }
  return { ...hook, rules };
}
