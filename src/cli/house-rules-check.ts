import { type Finding, ok, warning } from '../core/finding.ts';
import type { Setup } from '../core/runtime/setup.ts';
import type { HouseSettings } from '../hooks/house-rules/settings.ts';
import { unmatchedGlobs } from '../hooks/house-rules/unmatched.ts';
import { unique } from '../lib/values.ts';

/** For `doctor`: the house rules that are in force, and the globs with which one cannot fire. */
export function houseRules({ hooks, settingsOf, isOn, place }: Setup): Finding[] {
  const rules = hooks.find(({ name }) => name === 'house-rules')?.rules ?? [];
  const ids = unique(rules.map(({ id }) => id)).filter((id) => isOn(`house-rules/${id}`));
  if (ids.length === 0) return [];
  const { forbid } = settingsOf('house-rules') as object as HouseSettings;
  const warnings = unmatchedGlobs(forbid, place).map(({ id, key, glob }) =>
    warning(
      `In the house rule ${id}, the glob "${glob}" under ${key} matches no file in this project.`,
      "Unless it is meant for files to come, correct it. A glob with a slash starts at the project's folder.",
    ),
  );
  return [ok(`In force: ${ids.join(', ')}.`), ...warnings];
}
