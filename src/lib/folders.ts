import { dirname } from 'node:path';

/** `folder`, then each folder above it. */
export function* upwardFrom(folder: string): Generator<string> {
  yield folder;
  const parent = dirname(folder);
  if (parent !== folder) yield* upwardFrom(parent);
}
