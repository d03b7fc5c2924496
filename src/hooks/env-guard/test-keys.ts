import type { Rule } from '../../core/rule.ts';
import { allowFolderCommand } from '../../core/test-keys.ts';
import type { EnvSettings } from './secret-files.ts';

/** For a file among test data, the user is shown how to allow its folder rather than how to turn the rule off. */
export function offeringTestFolder(rule: Rule<EnvSettings>): Rule<EnvSettings> {
  return {
    ...rule,
    match(effect, context, call) {
      const found = rule.match?.(effect, context, call);
      const howToAllow = found && 'path' in effect && !effect.where && allowFolderCommand(String(effect.path), context);
      return howToAllow ? { howToAllow, ...(typeof found === 'string' ? { what: found } : found) } : found;
    },
  };
}
