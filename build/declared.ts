import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Hook } from '../src/core/hook.ts';
import { ROOT } from './output.ts';

/** Every file in `scripts/` is a hook, named as the file is. */
export async function declaredHooks(): Promise<Hook[]> {
  const folder = join(ROOT, 'scripts');
  const files = readdirSync(folder).filter((file) => file.endsWith('.ts'));
  return Promise.all(
    files.sort().map(async (file) => {
      const hook: Hook | undefined = (await import(pathToFileURL(join(folder, file)).href)).default;
      if (!hook) throw new Error(`scripts/${file} must have "export default defineHook({ ... })"`);
      return { ...hook, name: file.slice(0, -'.ts'.length) };
    }),
  );
}
