import { expect, test } from 'vitest';
import { judgeCase } from '../../../support/cases.ts';

const decisionOn = async (script, command = 'sh long.sh') =>
  (await judgeCase({ command, setup: `cat >long.sh <<'END'\n${script}\nEND` })).decision;

// Taken one value at a time, these loops would pass the limit of 200,000 commands.
const nestedLoops = (body) => `${'for n in a b c d e f g "$UNSET"; do '.repeat(6)}${body}${'; done'.repeat(6)}`;
const LONG = 'for a in {1..50}; do for b in {1..60}; do :; done; done';

test('nested loops over unknown values reach a verdict', async () => {
  expect(await decisionOn(nestedLoops('echo "$n"'))).toBe('pass');
});

test('every value still counts where a loop is read once', async () => {
  const removal = (last) => `${LONG}\nfor d in "dist/$UNSET" dist ${last}; do rm -rf "$d"; done`;
  expect(await decisionOn(removal('build'))).toBe('pass');
  expect(await decisionOn(removal('~'))).toBe('deny');
});

test('a long script is read once for the same arguments, and again for others', async () => {
  const script = `${LONG}\nrm -rf "$1"`;
  const repeated = 'sh long.sh dist; '.repeat(80);
  expect(await decisionOn(script, repeated)).toBe('pass');
  expect(await decisionOn(script, `${repeated}sh long.sh ~`)).toBe('deny');
});

test('a long script that runs git is read each time', async () => {
  const command = 'git switch -c topic && sh long.sh && git switch main && sh long.sh';
  expect(await decisionOn(`${LONG}\ngit push origin HEAD`, command)).toBe('deny');
});

test('a pipe hides the failure of a switch from the push that follows', async () => {
  const on = async (command) => (await judgeCase({ command, setup: 'git switch -q main' })).decision;
  expect(await on('git switch nowhere && git push origin HEAD')).toBe('pass');
  expect(await on('git switch nowhere | tail -1 && git push origin HEAD')).not.toBe('pass');
});
