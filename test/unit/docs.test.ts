import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { ROOT } from '../support/sandbox.ts';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const pages = readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`);

test.each(['README.md', 'CONTRIBUTING.md', 'SECURITY.md', 'CHANGELOG.md', ...pages])(
  'every link in %s leads to a page and a heading',
  (page) => {
    const anchorsOf = (file) =>
      [...read(file).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const links = [...read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  },
);

test.each(['CONTRIBUTING.md', 'docs/architecture.md'])('every source path in %s exists', (page) => {
  const paths = read(page).match(/(?<=`)(?:src|build|scripts|test)\/[\w./-]*(?=`)/g);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('the README names every hook and every page', () => {
  const missing = [...hooks.map(({ name }) => `\`${name}\``), ...pages].filter(
    (name) => !read('README.md').includes(name),
  );
  expect(missing).toEqual([]);
});

test('the plugin and the package have one version, which the changelog starts with', () => {
  const { version } = JSON.parse(read('package.json'));
  expect([JSON.parse(read('plugin.json')).version, /^## (.+)/m.exec(read('CHANGELOG.md'))[1]]).toEqual([
    version,
    version,
  ]);
});
