import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { ROOT } from './output.ts';

/** Each takes milliseconds to load, and most events need none of them. */
const COSTLY = [
  'node:child_process',
  'node:crypto',
  'node:os',
  'node:readline',
  'brace-expansion',
  'dotenv',
  'ignore',
  'jsonc-parser',
  'minimatch',
  'proper-lockfile',
  'smol-toml',
  'unbash',
];

/** `require` would keep all of these, so each importer gets a module that exports only the names that it uses. */
const TRIMMED = ['jsonc-parser'];

function trimmed(path: string, importer: string): string {
  const names = new RegExp(`import (\\{[^}]*\\}) from '${path}'`).exec(readFileSync(importer, 'utf8'))?.[1];
  const used = names?.match(/(?<=[{,]\s*)(?!type )\w+/g);
  return used ? `${path}?${used}` : path;
}

/** Makes the source's ordinary named imports of costly modules load on first use. */
export const lazyImports: Plugin = {
  name: 'lazy-imports',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind, namespace }) => {
      const isOurs = kind === 'import-statement' && namespace === 'file' && !importer.includes('node_modules');
      if (!isOurs || !COSTLY.includes(path)) return undefined;
      return { path: TRIMMED.includes(path) ? trimmed(path, importer) : path, namespace: 'lazy', sideEffects: false };
    });
    build.onResolve({ filter: /\?/, namespace: 'lazy' }, ({ path }) => ({ path, namespace: 'trimmed' }));
    build.onLoad({ filter: /./, namespace: 'trimmed' }, ({ path }) => {
      const [name, used] = path.split('?');
      return { resolveDir: ROOT, contents: `export { ${used} } from '${name}';` };
    });
    // esbuild reads a named import from the module at each use, and keeps the module's prototype.
    // A default import is the module itself, so that can be called.
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      resolveDir: ROOT,
      contents: `let loaded;
        const load = () => (loaded ??= require('${path}'));
        const get = (_, name) => (name === '__esModule' ? false : load()[name]);
        module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));`,
    }));
  },
};
