import { expect, test } from 'vitest';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { secretsFor } from '../../../src/lib/secrets/secrets.ts';
import { classify } from '../../../src/workspace/classify.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox({
  setup: `mkdir -p out src/build logs tools/py/lib reports test/fixtures
    touch tools/py/pyvenv.cfg dist/shop.dump dist/cache.db
    echo PORT=3000 >.env.test && git add .env.test && git commit -qm 'Add defaults'
    echo '[]' >keybindings.json && echo A=1 >test/fixtures/.env`,
});
const place = placeOf(box.project, box.env);
const settings = { protectedPaths: ['vault/'], allowedPaths: ['test/fixtures/'] };
const context = { place, secrets: () => secretsFor(place, {}, settings) };

test.each([
  ['.env', 'env', true],
  ['settings-link', 'env', true],
  ['vault/notes.txt', 'protected', true],
  ['../../.aws/credentials', 'credentials', true],
  ['.env.test', 'env', false],
  ['test/fixtures/.env', 'env', false],
  ['.env.example', undefined, undefined],
  ['keybindings.json', undefined, undefined],
  ['src/env.ts', undefined, undefined],
])('the secret in %s is of kind %s, and certain: %s', (path, kind, certain) => {
  const { secret } = classify(box.path(path), context);
  expect([secret?.kind, secret?.certain]).toEqual([kind, certain]);
});

test('removing a link to a secret file leaves that file alone', () => {
  expect(classify(box.path('settings-link'), context, { isEntry: true }).secret).toBeUndefined();
});

test.each([
  ['node_modules/left-pad/index.js', 'tool-name', true],
  ['node_modules/left-pad/sample.dump', 'tool-name', true],
  ['tools/py/lib/site.py', 'marker', true],
  ['dist', 'build-folder', true],
  ['dist/app.js', 'build-folder', true],
  ['../../.cache/pip/wheel', 'cache-folder', true],
  ['dist/cache.db', 'output-name', false],
  ['out/result.txt', 'output-name', false],
  ['src/build/plan.ts', 'output-name', false],
  ['logs', 'output-name', false],
  ['debug.log', 'leftover-name', false],
  ['/tmp/scratch.txt', 'temp-folder', false],
  ['dist/shop.dump', undefined, undefined],
  ['reports', undefined, undefined],
  ['src/app.ts', undefined, undefined],
  ['.', undefined, undefined],
])('%s is disposable by %s, and certain: %s', (path, evidence, certain) => {
  const { disposable } = classify(box.path(path), context);
  expect([disposable?.evidence, disposable?.certain]).toEqual([evidence, certain]);
});

test('a name for generated files counts only where git ignores it, and is a guess', () => {
  const ignored = box.path('reports');
  expect(classify(box.path('reports/may.csv'), context, { ignored }).disposable).toEqual({
    evidence: 'generated-name',
    path: ignored,
    certain: false,
  });
});

test('the names above the project do not count', () => {
  const inCache = sandbox({ homeName: '.cache' });
  const at = { place: placeOf(inCache.project, inCache.env) };
  expect(classify(inCache.path('src/app.ts'), at).disposable).toBeUndefined();
});
