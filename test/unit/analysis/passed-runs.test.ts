import { expect, test } from 'vitest';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { effectsOfTool } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();
const effectsOf = (command, tool = 'Bash') => effectsOfTool(tool, { command }, placeOf(box.project, box.env));
const isTests = ({ program }) => program === 'tests';

test.each([
  ['tests && git push', true],
  ['cd src && timeout 60 tests 2>&1 && echo ok && git push', true],
  ['(tests) && { echo ok; git push; }', true],
  ['bash -c "tests" && git push', true],
  ['out=$(tests) && git push', true],
  ['set -e; tests; git push', true],
  ['set -euo pipefail; tests | tail; git push', true],
  ['tests || { echo failed; exit 1; }; git push', true],
  ['if tests; then git push; fi', true],
  ['tests; git push', false],
  ['tests || git push', false],
  ['tests || true && git push', false],
  ['tests && echo ok; git push', false],
  ['tests | tail && git push', false],
  ['tests & git push', false],
  ['! tests && git push', false],
  ['echo $(tests) && git push', false],
  ['(tests; echo done) && git push', false],
  ['set -e; tests && echo ok; git push', false],
  ['set -e; set +e; tests; git push', false],
  ['if tests; then :; else git push; fi', false],
  ['if other; then tests; fi && git push', false],
  ['find . -exec tests {} \\; && git push', false],
  ['git push && tests', false],
])('in `%s` the push depends on the tests: %s', (command, depends) => {
  const push = effectsOf(command).find(({ kind }) => kind === 'push');
  expect(push.dependsOn.some(isTests)).toBe(depends);
});

test.each([
  ['tests && git push', true],
  ['tests; git push', false],
  ['tests || git push', false],
])('in PowerShell, in `%s` the push depends on the tests: %s', (command, depends) => {
  const push = effectsOf(command, 'PowerShell').find(({ kind }) => kind === 'push');
  expect(push.dependsOn.some(isTests)).toBe(depends);
});

test.each([
  ['tests', true],
  ['echo start; tests > log 2>&1 && echo ok\n', true],
  ['tests\n', true, 'PowerShell'],
  ['tests 2>&1 | tail -20', false],
  ['tests; echo $?', false],
  ['tests || true', false],
  ['tests &', false],
])('the success of %j shows that the tests passed: %s', (command, shows, tool = 'Bash') => {
  expect(effectsOf(command, tool).find(isTests).decidesStatus ?? false).toBe(shows);
});
