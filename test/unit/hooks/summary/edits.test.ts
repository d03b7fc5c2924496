import { describe, expect, test } from 'vitest';
import { findingsInEdits } from '../../../../src/hooks/summary/findings.ts';

const linesFor = (...edits) =>
  findingsInEdits(edits.map(([name, before, after]) => ({ name, before, after }))).map(({ text }) => text);

/** A file's name, a file with one test, and the ways to skip that test. */
const FRAMEWORKS = [
  [
    'a.test.ts',
    "describe('cart', () => {\n  it('adds', () => {\n    expect(sum(1, 2)).toBe(3);\n  });\n});",
    ['it(', 'it.skip('],
    ['it(', 'xit('],
    ['describe(', 'describe.skip('],
    ['});\n});', "});\n  it.only('new', () => {});\n});"],
  ],
  [
    'e2e/a.js',
    "test(\n  'adds',\n  async () => {\n    await sum(1, 2);\n  },\n);",
    ['await', 'test.fixme();\n    await'],
  ],
  [
    'tests/test_a.py',
    'class TestCart:\n    def test_adds(self):\n        assert total(1, 2) == 3\n',
    ['    def', '    @pytest.mark.skip(\n        reason="x",\n    )\n    def'],
    ['class', '@unittest.skip("x")\nclass'],
    ['class', 'pytestmark = pytest.mark.skip\nclass'],
    ['assert', 'self.skipTest("x")\n        assert'],
  ],
  [
    'a_test.go',
    'func TestAdds(t *testing.T) {\n\tcheck(t, Sum(1, 2), 3)\n}\n',
    ['check', 't.Skip("flaky")\n\tcheck'],
    ['func', '//go:build ignore\nfunc'],
  ],
  [
    'src/lib.rs',
    'mod tests {\n    #[tokio::test]\n    async fn adds() {\n        assert_eq!(sum(1, 2), 3);\n    }\n}',
    ['async', '#[ignore]\n    async'],
    ['#[tokio', '#[ignore = "x"]\n    #[tokio'],
  ],
  [
    'spec/a_spec.rb',
    "RSpec.describe Cart do\n  it 'adds' do\n    expect(sum(1, 2)).to eq(3)\n  end\nend",
    ["it '", "xit '"],
    ['expect', 'skip\n    expect'],
  ],
  [
    'test/a_test.rb',
    'class CartTest < Minitest::Test\n  def test_adds\n    assert_equal 3, sum(1, 2)\n  end\nend',
    ['assert', 'skip "x"\n    assert'],
  ],
  [
    'CartTest.java',
    'class CartTest {\n    @Test\n    @DisplayName("Adds (two)")\n    void adds() {\n        assertEquals(3, sum(1, 2));\n    }\n}',
    ['@Test', '@Disabled @Test'],
    ['class', '@Ignore\nclass'],
  ],
  [
    'CartTests.cs',
    'public class CartTests\n{\n    [Fact]\n    public async Task Adds()\n    {\n        Assert.Equal(3, Sum(1, 2));\n    }\n}',
    ['[Fact]', '[Fact(Skip = "x")]'],
    ['[Fact]', '[Test, Ignore("x")]'],
  ],
  [
    'Tests/CartTests.swift',
    'class CartTests: XCTestCase {\n    func testAdds() throws {\n        XCTAssertEqual(sum(1, 2), 3)\n    }\n}',
    ['XCTAssert', 'throw XCTSkip("x")\n        XCTAssert'],
  ],
  [
    'Tests/TotalTests.swift',
    'struct TotalTests {\n    @Test func adds() {\n        #expect(sum(1, 2) == 3)\n    }\n}',
    ['@Test', '@Test(.disabled("x"))'],
  ],
];

describe.each(FRAMEWORKS)('%s', (name, text, ...skips) => {
  test('a removed test is named', () => {
    expect(linesFor([name, text, ''])).toEqual([`Removed 1 test from ${name}.`]);
  });

  test('a renamed, moved or added one is not', () => {
    const renamed = text.replace('adds', 'gives').replace('Adds', 'Gives').replace('testAdds', 'testGives');
    expect(linesFor([name, text, renamed])).toEqual([]);
    expect(linesFor([name, text, ''], [`moved/${name}`, '', renamed])).toEqual([]);
    expect(linesFor([name, '', text])).toEqual([]);
  });

  test.each(skips)('%j as %j skips it', (from, to) => {
    expect(linesFor([name, text, text.replace(from, to)])).toEqual([`Skipped 1 test in ${name}.`]);
    expect(linesFor([name, text.replace(from, to), text.replace(from, to).replace('2', '4')])).toEqual([]);
  });
});

test.each([
  ['commented out', "// test('pays', () => {\n//   pay(card);\n// });"],
  ['in a block comment', "/*\ntest('pays', () => {\n  pay(card);\n});\n*/"],
  ['replaced by another', "test('is true', () => {\n  expect(true).toBe(true);\n});"],
])('a test that is %s counts as removed', (_, after) => {
  expect(linesFor(['a.test.js', "test('pays', () => {\n  pay(card);\n});", after])).toEqual([
    'Removed 1 test from a.test.js.',
  ]);
});

test('a skip under a condition leaves a test in force', () => {
  const text = 'func TestA(t *testing.T) {\n\trun(t)\n}';
  expect(linesFor(['a_test.go', text, text.replace('run', 'if short {\n\t\tt.Skip()\n\t}\n\trun')])).toEqual([]);
});

test.each([
  ['a.ts', '// eslint-disable-next-line no-console', 'eslint-disable-next-line no-console'],
  ['a.tsx', '{/* @ts-expect-error */}', '@ts-expect-error'],
  ['a.py', 'import os  # noqa: F401', 'noqa: F401'],
  ['a.py', 'x = f("a")  # type: ignore[arg-type]', 'type: ignore[arg-type]'],
  ['a.go', 'f() //nolint:errcheck', 'nolint:errcheck'],
  ['a.rs', '#[allow(dead_code)]', 'allow(dead_code)'],
  ['a.rb', '# rubocop:disable Style/Foo', 'rubocop:disable Style/Foo'],
  ['A.java', '  @SuppressWarnings("unchecked")', '@SuppressWarnings'],
  ['A.cs', '#pragma warning disable CS0618', '#pragma warning disable CS0618'],
  ['A.swift', '// swiftlint:disable:next force_cast', 'swiftlint:disable:next force_cast'],
])('in %s, %s is a suppression, unless it only moves', (name, line, shown) => {
  expect(linesFor([name, '', line])).toEqual([`Added 1 suppression (${shown}) in ${name}.`]);
  expect(linesFor([name, line, ''], [`moved/${name}`, '', line])).toEqual([]);
});

test.each([
  ['a.ts', "const directive = '// @ts-ignore';"],
  ['a.ts', '// Code generated by a tool.\n/* eslint-disable */'],
  ['README.md', '// @ts-ignore'],
])('in %s, %j is none', (name, text) => {
  expect(linesFor([name, '', text])).toEqual([]);
});

const PACKAGE = JSON.stringify(
  { version: '1.0.0', scripts: { dev: 'vite', test: 'jest' }, devDependencies: { 'lint-staged': '^15.0.0' } },
  null,
  2,
);
const PYPROJECT = '[project]\nversion = "1"\n\n[tool.ruff]\nselect = ["E", "F"]\n\n[tool.hatch]\nname = "a"\n';

test.each([
  ['package.json', PACKAGE, '"jest"', '"exit 0"', true],
  ['package.json', JSON.stringify(JSON.parse(PACKAGE)), '"jest"', '"exit 0"', true],
  ['package.json', PACKAGE, '1.0.0', '1.0.1', false],
  ['package.json', PACKAGE, '^15', '^16', false],
  ['package.json', PACKAGE, '"jest"', '"jest",\n    "start": "node ."', false],
  ['pyproject.toml', PYPROJECT, ', "F"', '', true],
  ['pyproject.toml', PYPROJECT, '"a"', '"b"', false],
  ['web/tsconfig.app.json', '{ "strict": true }', 'true', 'false', true],
  ['.github/workflows/ci.yml', 'steps:\n  - run: lint\n', '  - run', '  # - run', true],
  ['.github/workflows/ci.yml', 'steps:\n  - run: lint\n', 'steps', '# Checks\nsteps', false],
  ['Makefile', 'test:\n\tgo test\n\nrun:\n\tgo run\n', 'go test', 'go test || true', true],
  ['Makefile', 'test:\n\tgo test\n\nrun:\n\tgo run\n', 'go run', 'go run .', false],
  ['pom.xml', '<properties>\n</properties>', '\n', '\n  <skipTests>true</skipTests>\n', true],
  ['App.csproj', '<PropertyGroup>\n</PropertyGroup>', '\n', '\n  <NoWarn>CS0618</NoWarn>\n', true],
])('config: in %s (%#)', (name, text, from, to, isNamed) => {
  expect(linesFor([name, text, text.replace(from, to)])).toEqual(
    isNamed ? [`Changed the config of tests, checks or CI: ${name}.`] : [],
  );
});
