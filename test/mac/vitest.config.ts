import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const onMacDisk = (name, include) => ({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    name,
    include,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: 'test/support/mac/global-setup.ts',
    setupFiles: 'test/support/mac/each-file.ts',
  },
});

/** The tests that run on a Mac's disk. On Linux, that is the stand-in of `test/support/mac`. */
export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      onMacDisk('cases', ['test/unit/cases.test.ts']),
      onMacDisk('mac', ['test/mac/*.test.ts', 'test/e2e/hooks/undo/{restore,promises}.property.test.ts']),
    ],
  },
});
