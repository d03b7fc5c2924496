import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** The tests that run on a Mac's disk. On Linux, that is the stand-in of `test/support/mac`. */
export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    include: ['test/mac/*.test.ts', 'test/unit/cases.test.ts', 'test/e2e/hooks/undo/restore.property.test.ts'],
    globalSetup: 'test/support/mac/global-setup.ts',
    setupFiles: 'test/support/mac/each-file.ts',
  },
});
