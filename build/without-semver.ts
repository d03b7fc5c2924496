import type { Plugin } from 'esbuild';

/** node-notifier asks semver (75 kB) only about macOS and Windows, where Belay does not use it. */
export const withoutSemver: Plugin = {
  name: 'without-semver',
  setup(build) {
    build.onResolve({ filter: /^semver$/ }, ({ path, importer }) =>
      importer.includes('node-notifier') ? { path, namespace: 'omitted' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'omitted' }, () => ({ contents: '' }));
  },
};
