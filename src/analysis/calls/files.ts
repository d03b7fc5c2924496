import type { Effect } from '../../core/effect.ts';
import { requiredText } from '../../hosts/fields.ts';
import { readText } from '../../lib/files.ts';
import { lazy } from '../../lib/lazy.ts';
import { toolPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type Fields, isFields } from '../../lib/values.ts';

interface Replacement {
  old: string;
  new: string;
  everywhere: boolean;
}

const fileOf = (input: Fields, place: Place): string => toolPath(requiredText(input, 'file_path'), place);

function replacementOf(edit: unknown): Replacement {
  if (!isFields(edit)) throw new TypeError("one of the call's edits is not an object");
  const [old, added] = [requiredText(edit, 'old_string'), requiredText(edit, 'new_string')];
  return { old, new: added, everywhere: edit.replace_all === true };
}

function replaced(text: string | undefined, edit: Replacement): string | undefined {
  if (edit.old === '') return text ? undefined : edit.new;
  // Claude Code matches an edit against the text with its line ends made plain.
  const source = text?.includes(edit.old) ? text : text?.replaceAll('\r\n', '\n');
  if (!source?.includes(edit.old)) return undefined;
  return source[edit.everywhere ? 'replaceAll' : 'replace'](edit.old, () => edit.new);
}

export function editEffect(path: string, edits: Replacement[]): Effect {
  const after = lazy(() => edits.reduce(replaced, readText(path)));
  return { kind: 'write', path, how: 'text', added: edits.map((edit) => edit.new).join('\n'), after };
}

export function effectsOfRead(input: Fields, place: Place): Effect[] {
  return [{ kind: 'read', path: fileOf(input, place), to: 'shown' }];
}

export function effectsOfWrite(input: Fields, place: Place): Effect[] {
  const content = requiredText(input, 'content');
  return [{ kind: 'write', path: fileOf(input, place), how: 'text', added: content, after: () => content }];
}

export function effectsOfEdit(input: Fields, place: Place): Effect[] {
  return [editEffect(fileOf(input, place), [replacementOf(input)])];
}

export function effectsOfMultiEdit(input: Fields, place: Place): Effect[] {
  if (!Array.isArray(input.edits)) throw new TypeError("the call's edits is not a list");
  return [editEffect(fileOf(input, place), input.edits.map(replacementOf))];
}

export function effectsOfNotebookEdit(input: Fields, place: Place): Effect[] {
  const path = toolPath(requiredText(input, 'notebook_path'), place);
  const added = input.edit_mode === 'delete' ? '' : requiredText(input, 'new_source');
  return [{ kind: 'write', path, how: 'text', added }];
}
