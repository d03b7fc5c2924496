import { expect, test } from 'vitest';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { judgeCase } from '../../support/cases.ts';
import { effectsOfTool } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

// The secret file and the link are neither first, last nor in the middle.
const setup = `mkdir many && cd many && touch $(seq -f %g.txt 1000 2200) 1200.log && echo KEY=value >1300.env
ln -s ../.env 1400.link`;

test.each([
  `for f in $(find many -name '*.txt'); do head -1 $f; done`,
  'find many -type f | while read f; do wc -l "$f"; done',
  'for f in many/*.txt; do n=$(wc -l <$f); echo "$f $n"; done | sort',
  `find many -name '*.txt' | xargs -I{} head {} -n1`,
  `find many -name '*.txt' -exec sh -c 'head -1 "$1"' _ {} \\;`,
])('%s is walked a few times, and passes', async (command) => {
  const box = sandbox({ setup });
  const runs = effectsOfTool('Bash', { command }, placeOf(box.project, box.env)).filter(({ kind }) => kind === 'run');
  expect(runs.length).toBeLessThan(20);
  expect((await judgeCase({ command, setup })).decision).toBe('pass');
});

test.each([
  ['for f in many/*.txt many/*.env many/1*.txt many/2*.txt many/2*.txt; do head -1 $f; done', 'show-secret'],
  ['for f in $(find many -name "*.txt" -o -type l); do cat $f; done', 'show-secret'],
  ['find many -type f | while read f; do cat "$f"; done | tail', 'show-secret'],
  ['for f in many/*; do case $f in *.log) rm -rf ~;; esac; done', 'remove-vital'],
  ['find many -type f | while read f; do case $f in *.env) rm "$f";; esac; done', 'change-secret'],
  ['for f in many/*.txt; do all="$all $f"; done; rm -rf $all', 'remove-'],
])('%s is still stopped', async (command, rule) => {
  expect((await judgeCase({ command, setup })).toAgent).toContain(`/${rule}`);
});
