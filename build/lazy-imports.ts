import type { Plugin } from 'esbuild';
import { ROOT } from './output.ts';

/** Each takes milliseconds to load, and most events need none of them. */
const COSTLY = [
  'node:child_process',
  'node:crypto',
  'node:os',
  'node:readline',
  '@exodus/bytes/encoding-lite.js',
  'brace-expansion',
  'dotenv',
  'ignore',
  'jsonc-parser',
  'minimatch',
  'proper-lockfile',
  'smol-toml',
  'unbash',
];

/** Makes the source's ordinary named imports of costly modules load on first use. */
export const lazyImports: Plugin = {
  name: 'lazy-imports',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) => {
      const isOurs = kind === 'import-statement' && !importer.includes('node_modules');
      return isOurs && COSTLY.includes(path) ? { path, namespace: 'lazy', sideEffects: false } : undefined;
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
