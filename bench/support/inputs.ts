import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.ts';

/** Real code that no rule was written for, repeated up to a size. */
export function sourceText(length: number): string {
  const code = readFileSync(join(ROOT, 'node_modules/prettier/index.mjs'), 'utf8');
  return code.repeat(Math.ceil(length / code.length)).slice(0, length);
}

const SCRIPT_LINES = [
  (n: number) => `name${n}="report-${n}.txt"`,
  (n: number) => `if [ -f "docs/$name${n - 1}" ]; then echo "found $name${n - 1}"; fi`,
  (n: number) => `for part in one two; do printf '%s\\n' "\${part}-${n}" >/dev/null; done`,
  (n: number) => `case "$name${n - 3}" in *.md) echo doc ;; *) : ;; esac`,
  (n: number) => `test -d src && test -s README.md || echo "step ${n} skipped"`,
];

/** A harmless shell script that starts no program, so that its own time stays out of the figures. */
export function shellScript(lines: number): string {
  return Array.from({ length: lines }, (_, n) => SCRIPT_LINES[n % SCRIPT_LINES.length]?.(n)).join('\n');
}

export const EVERYDAY_COMMANDS = [
  'ls src',
  'git log --oneline -3',
  'grep -rn export src | head -3',
  'cat package.json && wc -l README.md',
  'cd src && echo "in $PWD" && cd ..',
];
