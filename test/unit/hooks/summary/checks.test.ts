import { expect, test } from 'vitest';
import { stillFailing, withOutcomes } from '../../../../src/hooks/summary/check-results.ts';
import { findChecks } from '../../../../src/hooks/summary/find-checks.ts';
import { lazy } from '../../../../src/lib/memoize.ts';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { effectsOfTool } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

const placeHere = lazy(() => {
  const scripts = { test: 'vitest run', 'test:e2e': 'playwright test', verify: 'tsc && eslint .', dev: 'tsc --watch' };
  const box = sandbox({ setup: `echo '${JSON.stringify({ scripts })}' > package.json` });
  return placeOf(box.project, box.env);
});

const checksIn = (command) =>
  findChecks(effectsOfTool('Bash', { command }, placeHere()), placeHere().cwd, (text) => text);
/** Each run is a command, whether it failed, and its output. */
const failingAfter = (...runs) => [
  ...new Set(
    stillFailing(runs.flatMap(([command, failed, output = '']) => withOutcomes(checksIn(command), failed, output))).map(
      ({ name }) => name,
    ),
  ),
];

test.each([
  ['npx jest', 'Tests:       1 failed, 4 passed, 5 total'],
  ['npm test', ' Tests  \x1b[31m1 failed\x1b[39m | 4 passed (5)'],
  ['bun test', ' 4 pass\n 1 fail'],
  ['yarn workspace web test', 'error Command failed with exit code 1.'],
  ['doppler run -- turbo run test', 'web:test:  1 fail'],
  ['uv run python -m pytest -q', '1 failed, 3 passed in 0.02s'],
  ['python3 manage.py test', 'FAILED (failures=1)'],
  ['timeout 60 go test ./...', 'ok  \ta\t0.1s\nFAIL\tb\t0.2s'],
  ['cargo +nightly test', 'test result: FAILED. 3 passed; 1 failed; 0 ignored'],
  ['cargo test', 'error: could not compile `shop` (lib test)'],
  ['bundle exec rspec', '5 examples, 1 failure'],
  ['bin/rails test', '5 runs, 9 assertions, 0 failures, 1 errors, 0 skips'],
  ['./mvnw -q clean test', '[ERROR] Tests run: 5, Failures: 1, Errors: 0, Skipped: 0'],
  ['./gradlew :app:testDebugUnitTest', '5 tests completed, 1 failed'],
  ['dotnet test', 'Failed!  - Failed:     1, Passed:     4, Skipped:     0'],
  ['swift test', 'Executed 5 tests, with 1 failure (0 unexpected) in 0.1 seconds'],
  ['xcodebuild -scheme Shop test', '** TEST FAILED **'],
  ['docker compose exec api pytest', '=== 1 failed in 0.02s ==='],
  ['./scripts/test.sh', '--- FAIL: TestCart (0.00s)'],
  ['bash scripts/e2e-checkout.sh', 'Results: 14 passed, 1 failed'],
  ['npx tsc', "a.ts(1,1): error TS2304: Cannot find name 'x'."],
])('%s fails by its status, and behind a pipe by its output', (command, output) => {
  expect(failingAfter([command, true])).toHaveLength(1);
  expect(failingAfter([`${command} 2>&1 | tail`, false, output])).toHaveLength(1);
  expect(failingAfter([command, undefined, output])).toHaveLength(1);
  expect(failingAfter([command, false, output])).toEqual([]);
  expect(failingAfter([`${command} | tail`, false, '✓ shows 2 failed uploads\n5 passed, 0 failed'])).toEqual([]);
});

test.each([
  'ls test',
  'test -f a',
  'grep -r jest .',
  'npm install jest',
  'pip install pytest',
  'pytest --version',
  'npm run dev',
  'echo npm test',
  'git log -- test',
  'npm test &',
])('%s is no check', (command) => expect(checksIn(command)).toEqual([]));

test.each([
  ['npm test', 'npx vitest run', []],
  ['npm test', 'npx vitest run test/a.test.ts', ['npm test']],
  ['npm test', 'pytest', ['npm test']],
  ['npm run test:e2e', 'npm test', ['npm run test:e2e']],
  ['npm run verify', 'npx tsc && npx eslint .', []],
  ['pytest -k cart', 'pytest', []],
  ['pytest', 'pytest -k cart', ['pytest']],
  ['go test ./a/...', 'go test ./b/...', ['go test ./a/...']],
  ['go test ./a/... -run TestA', 'make test', []],
  ['go build ./...', 'go test ./...', []],
  ['cargo fmt --check', 'cargo fmt', []],
  ['npx eslint .', 'npx prettier --write .', ['eslint .']],
])('%s fails, and then %s passes', (first, second, expected) => {
  expect(failingAfter([first, true], [second, false])).toEqual(expected);
});

test('of commands that follow each other, the output says which has failed, or the name has them all', () => {
  const both = 'npx eslint . && npm test';
  expect(failingAfter([both, true, ' Tests  1 failed (1)'])).toEqual(['npm test']);
  expect(failingAfter([both, true])).toEqual(['eslint . && npm test']);
  expect(failingAfter(['npm test', true], [both, true, '✖ 1 problem (1 error, 0 warnings)'])).toEqual([
    'npm test',
    'eslint .',
  ]);
  expect(failingAfter(['git commit -am Fix', true, 'nothing to commit, working tree clean'])).toEqual([]);
});

test("a task that does not exist has not failed, and neither has a type check beside another tool's errors", () => {
  expect(failingAfter(['npm run lint', true, 'npm error Missing script: "lint"'])).toEqual([]);
  expect(failingAfter(['npx tsc | tail; some-linter | tail', false, 'Found 1 error.'])).toEqual([]);
});
