import { extname, join } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { readText, statOf } from '../support/files.ts';
import { isFields } from '../support/values.ts';

/** The value at a dotted key of a JSON or TOML file. A broken file has none: its own tool will say what is wrong. */
export function valueIn(path: string, key: string): unknown {
  try {
    const text = readText(path) ?? '';
    const document: unknown = extname(path) === '.toml' ? parseToml(text) : parseJson(text);
    return key.split('.').reduce((value, name) => (isFields(value) ? value[name] : undefined), document);
  } catch {
    return undefined;
  }
}

export function has(key: string): (path: string) => boolean {
  return (path) => valueIn(path, key) !== undefined;
}

export function mentions(pattern: RegExp): (path: string) => boolean {
  return (path) => pattern.test(readText(path) ?? '');
}

/** Files that configure a formatter just by being there. */
export function named(...names: string[]): Record<string, true> {
  return Object.fromEntries(names.map((name) => [name, true]));
}

/** The files of this name that exist in `folders`, in their order. */
export function filesNamed(name: string, folders: readonly string[]): string[] {
  return folders.map((folder) => join(folder, name)).filter((path) => statOf(path)?.isFile());
}
