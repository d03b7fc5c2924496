import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathspecOf } from '../../../../src/lib/git/pathspec.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';

const PATTERNS =
  '. ./ *.ts *.TS app.ts app* src src/ src/*.ts */app.ts **/*.md [ae]*.ts ?pp.ts [id].ts größe.ts .* *'.split(' ');
const MAGIC = ['', '', '', ':/', ':!', ':^', ':(exclude)', ':(glob)', ':(icase)', ':(literal)', ':(top,glob)'];

test('pathspecs select the files that git selects', () => {
  const box = sandbox({ setup: 'touch src/größe.ts "src/[id].ts" && git add -A' });
  const emptyTree = box.sh('git hash-object -t tree /dev/null').trim();
  const list = (cwd, specs) =>
    execFileSync('git', ['diff', '--cached', '--name-only', '-z', emptyTree, '--', ...specs], {
      cwd,
      env: box.env,
      encoding: 'utf8',
    })
      .split('\0')
      .filter(Boolean);
  const all = list(box.project, []);
  const spec = fc
    .tuple(fc.constantFrom(...MAGIC), fc.constantFrom(...PATTERNS))
    // From the top, git leaves a dot as it is and so matches nothing.
    .filter(([magic, pattern]) => !(/\/|top/.test(magic) && /^\.\/?$/.test(pattern)))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.constantFrom('.', 'src'), fc.array(spec, { minLength: 1, maxLength: 2 }), (folder, specs) => {
      expect(all.filter(pathspecOf(specs, box.path(folder), box.project))).toEqual(list(box.path(folder), specs));
    }),
    propertyRuns(200),
  );
});
