import { expect, test } from 'vitest';
import { withoutContents } from '../../../src/lib/command-contents.ts';

test.each([
  ["cat > a.txt <<'EOF'\none\ntwo\nEOF\nnpm test", "cat > a.txt <<'EOF'\n[content]\nEOF\nnpm test"],
  ['cat <<-END | tee a\n\tone\n\tEND\nls', 'cat <<-END | tee a\n[content]\n\tEND\nls'],
  ['cat >a <<EOF\r\none\r\nEOF\r\nls', 'cat >a <<EOF\r\n[content]\nEOF\r\nls'],
  ['cat >a <<A; cat >b <<"B C"\none\nA\ntwo\nB C', 'cat >a <<A; cat >b <<"B C"\n[content]\nA\n[content]\nB C'],
  ['cat >a <<EOF\nEOF is a word\none', 'cat >a <<EOF\n[content]'],
  ['cat >a <<EOF\nEOF) one\ntwo\nEOF', 'cat >a <<EOF\n[content]\nEOF'],
  ["bash -c 'cat >a <<EOF\none\nEOF'\nls", "bash -c 'cat >a <<EOF\n[content]\nEOF'\nls"],
  ['bash <<A\nls\ncat >a <<B\none\nB\nA', 'bash <<A\nls\ncat >a <<B\n[content]\nB\nA'],
  ["ssh host 'cat >a' <<EOF\none\nEOF", "ssh host 'cat >a' <<EOF\n[content]\nEOF"],
  ['git apply <<EOF\n+one\nEOF', 'git apply <<EOF\n[content]\nEOF'],
  ['echo "a > b; c" >> a.txt && ls', 'echo [content] >> a.txt && ls'],
  ["printf '%s\\n' one | sudo tee a", 'printf [content] | sudo tee a'],
  ['bash -c "echo one > a"', 'bash -c "echo [content] > a"'],
  ["tee a <<< 'one two'", 'tee a <<< [content]'],
  ["Set-Content -Path a -Value 'one two'", 'Set-Content -Path a -Value [content]'],
  ["@'\none\n'@ | Out-File a", '[content] | Out-File a'],
  ['"one two" | Set-Content a', '[content] | Set-Content a'],
])('leaves the content out of %j', (command, expected) => {
  expect(withoutContents(command)).toBe(expected);
});

test.each([
  'npm test > out.log 2>&1',
  'echo failed >&2',
  'echo quiet > /dev/null',
  'echo one | wc -c > count',
  'echo $((1 << 2))\nls',
  'psql shop <<SQL\nDELETE FROM orders;\nSQL',
])('keeps %j as it is', (command) => {
  expect(withoutContents(command)).toBe(command);
});

test('reads a command of up to 1 MB, and leaves out all of a longer one', () => {
  const echo = (words) => `echo ${"'a'".repeat(words)}>a`;
  expect([withoutContents(echo(349_000)), withoutContents(echo(350_000))]).toEqual(['echo [content]>a', '[content]']);
});
