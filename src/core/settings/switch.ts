import { join } from 'node:path';
import { readText } from '../../lib/files.ts';
import { claudeFolders, type Place } from '../../lib/paths/place.ts';
import { messageOf, unique } from '../../lib/values.ts';
import type { Catalog } from './catalog.ts';
import { isOwnHook } from './own-hooks.ts';

export interface SwitchFile {
  file: string;
  /** The hooks and rules that it turns off; `all` when it names none. */
  off: string[] | 'all';
}

export interface Switch {
  files: SwitchFile[];
  problems: string[];
}

export function switchFileIn(claudeFolder: string): string {
  return join(claudeFolder, 'hooks', 'disabled');
}

/** The names in a switch file, in lower case. `#` starts a comment; a space or a comma parts names as a line does. */
export function namesInSwitch(text: string): string[] {
  const bare = text.toLowerCase().replace(/#.*/g, '');
  return unique(bare.match(/[^\s,;"']+/g) ?? []);
}

export function isKnownName(name: string, catalog: Catalog, place: Place): boolean {
  const [hook = '', rule, ...rest] = name.split('/');
  const entry = Object.hasOwn(catalog, hook) ? catalog[hook] : undefined;
  if (!entry) return isOwnHook(hook, place);
  return rule === undefined || (rest.length === 0 && Object.hasOwn(entry.rules, rule));
}

function isRuleOfAnotherBundle(name: string, catalog: Catalog): boolean {
  const [hook = '', rule] = name.split('/');
  return rule !== undefined && catalog[hook]?.isPartial === true;
}

export function readSwitch(place: Place, catalog: Catalog): Switch {
  const found: Switch = { files: [], problems: [] };
  for (const file of claudeFolders(place).map(switchFileIn)) {
    try {
      const text = readText(file, 1);
      if (text === undefined) continue;
      const names = namesInSwitch(text);
      const judged = names.filter((name) => !isRuleOfAnotherBundle(name, catalog));
      const off = judged.filter((name) => isKnownName(name, catalog, place));
      // A file whose names were all commented out is not empty: that edit was meant to turn them back on.
      found.files.push({ file, off: text.trim() === '' ? 'all' : off });
      for (const name of judged.filter((name) => !off.includes(name))) {
        found.problems.push(`${file}: "${name}" is not a hook or rule, so it turns nothing off. Correct or remove it.`);
      }
    } catch (error) {
      found.problems.push(`${file} cannot be read, so it turns nothing off: ${messageOf(error)}`);
    }
  }
  return found;
}
