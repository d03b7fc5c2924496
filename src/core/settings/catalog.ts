import type { Hook } from '../hook.ts';
import type { Behaviour } from '../setting.ts';
import type { Action } from '../verdict.ts';

/** What the settings and the switch need to know of a hook. */
export interface CatalogEntry {
  /** Each rule's own action, by its id. */
  rules: Record<string, Action>;
  settings: Record<string, Behaviour>;
  /** This bundle does not hold the hook, so it leaves the hook's rules and settings to the one that does. */
  isPartial?: true;
}

export type Catalog = Record<string, CatalogEntry>;

export const DEBOUNCE_SECONDS = 30;

export function catalogOf(hooks: readonly Hook[]): Catalog {
  const entryOf = (hook: Hook): CatalogEntry => ({
    rules: Object.fromEntries((hook.rules ?? []).map((rule) => [rule.id, rule.action])),
    settings: Object.fromEntries(
      Object.entries(hook.settings ?? {}).map(([key, { default: value, from, joins, loosens }]) => [
        key,
        { default: value, from, joins, loosens },
      ]),
    ),
  });
  return Object.fromEntries(hooks.map((hook) => [hook.name, entryOf(hook)]));
}
