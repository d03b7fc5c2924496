import type { Arg } from '../../../core/effect.ts';
import { unknownName } from '../../../lib/git/names.ts';
import type { Parsed } from '../../options.ts';
import { unknown } from '../../values.ts';

const EXPANSION = /\$\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\$\{[^}]*\}|`[^`]*`|\$(?:\w+|[@*#?$!])/g;

/** An argument as the name of a branch, remote or revision, with its unknown parts marked. */
export function nameOf({ text, known }: Arg): string {
  if (known) return text;
  const marked = text.replace(EXPANSION, unknownName);
  return marked === text ? unknownName(text) : marked;
}

/** Whether a flag, named as `-n --dry-run`, is given and not taken back by a later `--no-dry-run`. */
export function isOn({ options }: Parsed, names: string): boolean {
  const positive = names.split(' ');
  const negative = positive.map((name) =>
    name.startsWith('--no-') ? name.replace('no-', '') : name.replace('--', '--no-'),
  );
  const last = options.findLast(({ name }) => positive.includes(name) || negative.includes(name));
  return last !== undefined && positive.includes(last.name);
}

/** The pathspecs among the operands, with an unknown one for those that a file lists. */
export function pathOperands(parsed: Parsed, from = 0): Arg[] {
  return [...parsed.operands.slice(from), ...parsed.values('--pathspec-from-file').map(({ text }) => unknown(text))];
}
