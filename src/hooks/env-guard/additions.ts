import { isUnknownPlace } from '../../analysis/operands.ts';
import type { Write } from '../../core/effect.ts';
import { statOf, textIfReadable } from '../../lib/files.ts';
import { parseEnvFile } from '../../lib/secrets/env-file.ts';

const isSettingOrComment = (line: string): boolean => /^\s*(?:#|$|(?:export +)?[\w.-]+ *=)/.test(line);

/** The text that a write puts after all that a file holds, if that is all it does. */
function appendedBy({ appends, added, after }: Write, before: string): string | undefined {
  if (appends) return added;
  const whole = after?.();
  return whole?.startsWith(before) ? whole.slice(before.length) : undefined;
}

/** Whether a write to an env file creates it, or only appends names that it lacks. */
export function onlyAdds(write: Write): boolean {
  if (write.where || isUnknownPlace(write.path)) return false;
  if (!statOf(write.path)) return true;
  const before = textIfReadable(write.path);
  const appended = before === undefined ? undefined : appendedBy(write, before);
  if (!appended?.split('\n').every(isSettingOrComment)) return false;
  const [added, whole] = [parseEnvFile(appended), parseEnvFile(before + appended)];
  // Without a line break between them, the new text would become part of the last value.
  return [...parseEnvFile(before ?? '')].every(([name, value]) => !added.has(name) && whole.get(name) === value);
}
