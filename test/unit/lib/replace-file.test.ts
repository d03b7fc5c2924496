import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replaceFile } from '../../../src/lib/replace-file.ts';
import { scratch } from '../../support/sandbox.ts';

/** Makes the next renames fail with these codes. */
function failing(platform, codes) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  const rename = vi.spyOn(fs, 'renameSync');
  for (const code of codes) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
}

test('on Windows, a rename waits for a file that is held open', () => {
  const file = join(scratch(), 'record');
  failing('win32', ['EPERM', 'EBUSY', 'EACCES']);
  replaceFile(file, 'new');
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});

test.each([
  ['win32', ['ENOSPC']],
  ['win32', Array(8).fill('EBUSY')],
  ['linux', ['EPERM']],
])('on %s, it gives up after %j', (platform, codes) => {
  failing(platform, codes);
  expect(() => replaceFile(join(scratch(), 'record'), 'new')).toThrow(codes[0]);
});
