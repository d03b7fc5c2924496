import { expect, test } from 'vitest';
import { isInside, relativeInside } from '../../../src/lib/files.ts';
import { matchesGlobs } from '../../../src/lib/paths/globs.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';

const place = placeOf('/srv/test/shop', { HOME: '/home/ann' });
const matches = (glob, path) => matchesGlobs(path.startsWith('/') ? path : `${place.project}/${path}`, [glob], place);

test.each([
  ['*.{ts,tsx}', 'src/.a/b.tsx', 'src/b.js'],
  ['config/@(a|b).yml', 'config/b.yml', 'config/c.yml'],
  ['*.[jt]s', 'a.js', 'a.cs'],
  ['*.tfvars', '/etc/a.tfvars', '/etc/a.tf'],
  ['fixtures/', 'a/fixtures/b/c', 'a/fixtures2/b'],
  ['test/fixtures/', 'test/fixtures', 'a/test/fixtures/b'],
  ['./a.txt', 'a.txt', 'b/a.txt'],
  ['/a.txt', 'a.txt', 'b/a.txt'],
  ['api/**/*.py', 'api/a.py', 'b/api/a.py'],
  ['api/*.py', 'api/a.py', 'api/b/a.py'],
  ['api/*.py', 'api/a.py', '/api/a.py'],
  ['api\\*.py', 'api/a.py', 'a.py'],
  ['**/test/**', 'a/test/b', 'a/b'],
  ['~/notes', '/home/ann/notes/a', 'notes/a'],
  ['~/', '/home/ann/a', '/home/bob/a'],
  ['/etc/app/*.conf', '/etc/app/a.conf', '/etc/a.conf'],
  ['/srv/test/shop/a', 'a/b', 'b/a'],
  ['!a', '!a', 'b'],
  ['#a', '#a', 'a'],
  ['a b/ü (1).txt', 'a b/ü (1).txt', 'a b/ü 1.txt'],
  ['app/[id]/*.[jt]sx', 'app/[id]/page.tsx', 'app/id/page.tsx'],
  ['app/(shop)/[[...slug]]', 'app/(shop)/[[...slug]]/a', 'app/(shop)/slug/a'],
  ['app/[post-id].{ts,tsx}', 'app/[post-id].ts', 'app/post-id.ts'],
  ['app\\[id]\\page.tsx', 'app/[id]/page.tsx', 'app/page.tsx'],
  ['app/\\[id\\]', 'app/[id]/a', 'app/i/a'],
  ['app/[[]id]', 'app/[id]/a', 'app/i/a'],
])('%s covers %s but not %s', (glob, covered, other) => {
  expect([matches(glob, covered), matches(glob, other)]).toEqual([true, false]);
});

test('an empty glob covers nothing', () => {
  expect(matches('', 'a')).toBe(false);
});

test.each([
  ['/a', '/a/b/c', 'b/c'],
  ['/a/', '/a', ''],
  ['/', '/a', 'a'],
  ['/a', '/ab', undefined],
  ['/a', '/a/../b', undefined],
])('from %s, %s is %s', (folder, path, way) => {
  expect([relativeInside(folder, path), isInside(path, folder)]).toEqual([way, way !== undefined]);
});
