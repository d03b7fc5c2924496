import { join } from 'node:path';
import { expect, test } from 'vitest';
import { box, node, ofKind, powershell, python } from '../../support/inline-effects.ts';

test.each([
  [python, "s = open('a.ts').read()\nopen('a.ts', 'w').write(s.replace('old', 'fresh'))"],
  [python, "from pathlib import Path\np = Path('a.ts')\np.write_text(p.read_text() + 'fresh')"],
  [node, "fs.writeFileSync('a.ts', fs.readFileSync('a.ts', 'utf8').replace(/old/g, `fresh`))"],
  [powershell, "(Get-Content a.ts) -replace 'old', 'fresh' | Set-Content .\\a.ts"],
])('an edit is one write of text that holds what was added (%#)', (run, code) => {
  expect(ofKind('write', run(code))).toMatchObject([
    { path: join(box.project, 'a.ts'), how: 'text', added: expect.stringContaining('fresh') },
  ]);
});

test('a file that is written in several steps ends up with all of them', () => {
  const writes = ofKind('write', python("with open('a.txt', 'w') as f:\n  f.write('one\\n')\n  f.write('two')"));
  expect(writes.at(-1).after()).toBe('one\ntwo');
});
