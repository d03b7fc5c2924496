import type { Catalog } from '../core/settings/catalog.ts';
import { namesInSwitch } from '../core/settings/switch.ts';

// Changes to the text of a switch file. Undefined stands for no file, and a blank text for everything off.

const hookOf = (name: string): string => name.split('/')[0] ?? name;
const isBlank = (text: string | undefined): boolean => text?.trim() === '';

/** Whether switching off `entry` switches off `name`. */
export function covers(entry: string, name: string): boolean {
  return entry === name || entry === hookOf(name);
}

function withLines(text: string, lines: readonly string[]): string {
  const ending = text.includes('\r\n') ? '\r\n' : '\n';
  const kept = text.trim() ? [text.trimEnd()] : [];
  return [...kept, ...lines].map((line) => line + ending).join('');
}

export function switchedOff(text: string | undefined, names: readonly string[]): string {
  // A name added to a blank file would turn all the others back on.
  if (isBlank(text)) return '';
  const listed = namesInSwitch(text ?? '');
  const added = names.filter((name) => !listed.some((entry) => covers(entry, name)));
  return withLines(text ?? '', added);
}

/** What stays off of one entry: for a hook of which one rule is turned on, its other rules. */
function remainderOf(entry: string, names: readonly string[], catalog: Catalog): string[] {
  if (names.some((name) => covers(name, entry))) return [];
  const rules = Object.keys(catalog[entry]?.rules ?? {}).map((rule) => `${entry}/${rule}`);
  const others = rules.filter((rule) => !names.includes(rule));
  return others.length < rules.length ? others : [entry];
}

/** `catalog` must hold every hook that a blank file turns off. */
export function switchedOn(text: string, names: readonly string[], catalog: Catalog): string | undefined {
  const spelledOut = isBlank(text) ? withLines('', Object.keys(catalog)) : text;
  const edited = spelledOut.replace(/^([^#\r\n]*)(.*)(\r?\n)?/gm, (line, code: string, comment, ending = '') => {
    const before = namesInSwitch(code);
    const after = before.flatMap((entry) => remainderOf(entry, names, catalog));
    if (after.join() === before.join()) return line;
    return after.length === 0 ? '' : `${after.join(ending || '\n')} ${comment}`.trimEnd() + ending;
  });
  return namesInSwitch(edited).length > 0 ? edited : undefined;
}
