import { type Dirent, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { orUndefined } from './values.ts';

/** `folder`, then each folder above it. */
export function* upwardFrom(folder: string): Generator<string> {
  yield folder;
  const parent = dirname(folder);
  if (parent !== folder) yield* upwardFrom(parent);
}

/** A folder's entries. One that cannot be listed has none. */
export function entriesOf(folder: string): Dirent[] {
  return orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}
