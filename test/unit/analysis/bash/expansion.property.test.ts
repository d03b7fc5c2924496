import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { effectsOfTool } from '../../../support/events.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';

const PRELUDE = "a='src/app.ts'; b='one two'; e=; g='*.md'; list=(x 'y z'); set -- p 'q r'";
const PARTS = [
  ...[
    'src',
    '/',
    '.',
    'x',
    '\\ ',
    '\\*',
    "'*'",
    "'a b'",
    '""',
    "$'\\t'",
    '*',
    '?',
    '[a-d]',
    '.e',
    '{s,t}',
    '{,c}',
    '{1..3}',
  ],
  ...[
    '${a}',
    '${b}',
    '"$b"',
    '${e}',
    '"$e"',
    '${g}',
    '"$g"',
    '"$@"',
    '${1}',
    '"$2"',
    '"${list[@]}"',
    '${list[1]}',
    '"$*"',
  ],
  ...['${a%.*}', '${a##*/}', '${a/app/env}', '${e:-docs}', '"${b:+yes}"', '$(echo docs)', '"$(dirname $a)"', '"$HOME"'],
];
const word = fc
  .tuple(fc.constantFrom('./', '~/', 'x', 'src/', '"$PWD"/'), fc.array(fc.constantFrom(...PARTS), { maxLength: 3 }))
  .map(([start, parts]) => start + parts.join(''));

test('words expand as they do in Bash', () => {
  const box = sandbox();
  const place = placeOf(box.project, box.env);
  const property = fc.property(fc.array(word, { minLength: 10, maxLength: 10 }), (words) => {
    // All that Bash runs here is printf, echo and dirname.
    const command = `${PRELUDE}; printf '%s\\0' ${words.join(' ')}`;
    const run = effectsOfTool('Bash', { command }, place).findLast(({ program }) => program === 'printf');
    expect(run.args.slice(1).map(({ text }) => text)).toEqual(box.sh(command).split('\0').slice(0, -1));
  });
  fc.assert(property, propertyRuns(100));
});
