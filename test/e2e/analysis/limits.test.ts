import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeCase } from '../../support/cases.ts';
import { box, node, ofKind, powershell, python } from '../../support/inline-effects.ts';

// Inputs at and past the limits, which take seconds each.

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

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

test("a removal through the machine's own /usr is denied, however large that is", async () => {
  expect((await judgeCase({ command: 'sudo find /usr -exec sudo rm -rf {} +' })).decision).toBe('deny');
});
