import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../src/lib/files.ts';
import { findingsOf } from '../../src/lib/secrets/findings.ts';
import { findCredentials } from '../../src/lib/secrets/scanner.ts';
import { ROOT } from '../support/sandbox.ts';

test('no tracked file holds what looks like a live key', () => {
  const files = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0').filter(Boolean);
  const found = files.flatMap((file) => {
    const text = readText(join(ROOT, file)) ?? '';
    return findingsOf(text, findCredentials(text)).map(({ kind, line }) => `${kind} in ${file}:${line}`);
  });
  expect(files).toContain('package.json');
  expect(found).toEqual([]);
});
