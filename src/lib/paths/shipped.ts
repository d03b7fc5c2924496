import { join } from 'node:path';

/** A file of the package, from its `dist/` folder, where this code runs. */
export function shipped(...path: string[]): string {
  return join(__dirname, ...path);
}
