import { realpathSync } from 'node:fs';
import { applyEdits, type FormattingOptions, format, type JSONPath, modify } from 'jsonc-parser';
import { readText, statOf } from './files.ts';
import { parseJsonc } from './jsonc.ts';
import { replaceFile } from './replace-file.ts';
import { type Fields, isFields, messageOf } from './values.ts';

/** One of the user's JSON files, changed in place so that its comments and layout stay. */
export class JsonFile {
  private text: string;
  private readonly formattingOptions: FormattingOptions;

  constructor(readonly path: string) {
    const text = readText(path, 1) ?? '';
    this.text = text.trim() ? text : '{}\n';
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    this.formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
    if (text.includes('\ufffd')) throw this.refusal('it is not valid UTF-8');
    this.get([]);
  }

  get(path: readonly string[]): unknown {
    let values: Fields;
    try {
      values = parseJsonc(this.text);
    } catch (error) {
      throw this.refusal(messageOf(error));
    }
    return path.reduce<unknown>((at, step) => (isFields(at) ? at[step] : undefined), values);
  }

  /** The list at a path; an empty one where there is nothing yet. */
  list(path: readonly string[]): unknown[] {
    const parent = this.get(path.slice(0, -1)) ?? {};
    if (!isFields(parent)) throw this.refusal(`${path.slice(0, -1).join('.')} must be an object`);
    const list = this.get(path) ?? [];
    if (!Array.isArray(list)) throw this.refusal(`${path.join('.')} must be a list`);
    return list;
  }

  set(path: JSONPath, value: unknown, { first = false } = {}): void {
    const [edit] = modify(this.text, path, value, { getInsertionIndex: first ? () => 0 : undefined });
    if (!edit) return;
    const text = applyEdits(this.text, [edit]);
    // Left to itself, `modify` would lay out the whole of each line that it touches, the user's part too.
    const gapAfter = this.text.slice(edit.offset + edit.length).search(/\S/);
    const added = { offset: edit.offset - 1, length: edit.content.length + gapAfter + 2 };
    this.text = applyEdits(text, format(text, added, this.formattingOptions));
  }

  append(path: readonly string[], item: unknown): void {
    this.set([...path, this.list(path).length], item);
  }

  /** A link, such as one into a repository of dotfiles, stays a link. */
  save(): void {
    replaceFile(statOf(this.path) ? realpathSync(this.path) : this.path, this.text);
  }

  private refusal(cause: string): Error {
    return new Error(`${this.path} cannot be edited: ${cause}. Correct that and try again. Nothing was changed.`);
  }
}
