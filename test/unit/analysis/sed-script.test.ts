import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { editedBy } from '../../../src/analysis/programs/files/sed-script.ts';

const TEXTS = ['# Shop (a+b)\nPORT=3000\nURL=http://a|b/c?d\n\nPRICE=$5 & up\n', 'PORT=3000\r\nURL=x\r\n'];
const COMMANDS = { basic: ['sed'], extended: ['sed', '-E'], perl: ['perl', '-pe'] };

test.each([
  ['basic', 's|^URL=.*|URL=http://b/$1|'],
  ['basic', 's/^\\(PORT=\\)[0-9]\\{4\\}/\\14000 \\& &/'],
  ['basic', 's/(a+b)/c/; s/c?d/e/;/^$/d'],
  ['basic', 's/0/1/g\n2s/1/2/'],
  ['basic', 's#a|b#c#'],
  ['basic', 's/http:\\/\\/a/b/'],
  ['basic', '/^PORT=/c\\PORT=1'],
  ['basic', '$a NEW=1'],
  ['basic', 's/3000$/1/'],
  ['basic', 's/^[[:space:]]*PORT=[[:digit:]]\\+/A=1\\nB=2/'],
  ['extended', 's/^(PORT|URL)=(.+)$/\\2=\\1/'],
  ['perl', 's/^(PORT)=\\d+/$1=& \\$5/'],
] as const)('works out what the real program does: %s %j', (dialect, script) => {
  const [program, ...args] = COMMANDS[dialect];
  for (const input of TEXTS)
    expect(editedBy(script, dialect, input)).toBe(execFileSync(program, [...args, script], { input }).toString());
});

test.each(['s/a/b/w out', '1,3d', '/a/!d', 's/a/\\U&/', 'y/a/b/', 's/a/b/2', 's/\\<a/b/', 's/a/b', '/a/{d}'])(
  'gives up on %j',
  (script) => expect(editedBy(script, 'basic', 'a\n')).toBeUndefined(),
);
