import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { effectsOfTool } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();
const place = placeOf(box.project, box.env);

const heredoc = (program) => (code) => effectsOfTool('Bash', { command: `${program} <<'END'\n${code}\nEND` }, place);
const python = heredoc('python3');
const node = heredoc('node');
const powershell = (command) => effectsOfTool('PowerShell', { command }, place);
const ofKind = (kind, effects) => effects.filter((effect) => effect.kind === kind);
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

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

test.each([
  [python, `s = ''\n${lines(5000, (n) => `s = s.replace('${n}', '${'x'.repeat(200)}')`)}\nshutil.rmtree('src')`],
  [python, `open('a.txt', 'w').write('''${'a line\n'.repeat(500_000)}''')\nshutil.rmtree('src')`],
  [node, `${lines(5000, (n) => `const a${n} = [1, 2].map((x) => x + ${n})`)}\nfs.rmSync('src')`],
  [powershell, `${lines(5000, (n) => `$a = "item ${n}"; Write-Host $a`)}\nri src`],
])('a long script is followed to its end (%#)', (run, code) => {
  expect(ofKind('remove', run(code))).toMatchObject([{ path: join(box.project, 'src') }]);
});

test.each([
  [python, '('.repeat(100_000)],
  [python, `a = 'xx'\n${lines(60, () => 'a = a + a')}`],
  [python, `a = [1]\n${lines(60, () => 'a = [*a, *a]')}`],
  [python, `${lines(60, (n) => `def f${n}(): f${n + 1}(); f${n + 1}()`)}\nf0()`],
  [node, '`${'.repeat(100_000)],
  [node, "const a = 'eval(a)'; eval(a)"],
  [powershell, '"$('.repeat(100_000)],
  [powershell, `$a = 1\n${lines(60, () => '$a = $a, $a')}`],
  [powershell, "$a = 'iex $a'; iex $a"],
])('code that grows without bound is refused (%#)', (run, code) => {
  expect(() => run(code)).toThrow(/past Belay's limit/);
});
