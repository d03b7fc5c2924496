import { basename, extname, join } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { readText, statOf } from '../../lib/files.ts';
import { isFields, messageOf } from '../../lib/values.ts';

function documentOf(path: string, text: string): unknown {
  if (extname(path) === '.toml') return parseToml(text);
  // Prettier passes over a package.json that is not strict JSON, and would format in its default style.
  return basename(path) === 'package.json' ? JSON.parse(text) : parseJson(text);
}

/** The value at a dotted key of a JSON or TOML file. Throws when a file that seems to hold the key is broken. */
export function valueIn(path: string, key: string): unknown {
  const text = readText(path) ?? '';
  const names = key.split('.');
  if (!names.every((name) => text.includes(name))) return undefined;
  try {
    return names.reduce((value, name) => (isFields(value) ? value[name] : undefined), documentOf(path, text));
  } catch (error) {
    throw new Error(`${path} cannot be parsed: ${messageOf(error).split('\n')[0]}`);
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
