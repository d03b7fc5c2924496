import { basename, dirname, join, resolve } from 'node:path';
import { isExecutable, statOf } from '../files.ts';
import type { Config } from './config.ts';
import type { Repository } from './repository.ts';

/** Those of the named hooks that git would run under a configuration. */
export function installedHooks(names: readonly string[], repo: Repository, config: Config, home: string): string[] {
  const configured = config.get('core.hooksPath')?.replace(/^~(?=\/)/, () => home);
  const folder = configured === undefined ? join(repo.commonDir, 'hooks') : resolve(repo.root, configured);
  // Husky puts a stub for every hook in `.husky/_`, and each runs the file of its name in the folder above.
  const isStub = (name: string): boolean => basename(folder) === '_' && !statOf(join(dirname(folder), name));
  // Newer versions of git also run hooks that the configuration defines.
  const enabled = config.subsections('hook').filter((hook) => config.flag(`hook.${hook}.enabled`) !== false);
  const events = enabled.flatMap((hook) => config.all(`hook.${hook}.event`));
  return names.filter((name) => events.includes(name) || (isExecutable(join(folder, name)) && !isStub(name)));
}
