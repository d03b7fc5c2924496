import type { Run } from '../core/effect.ts';
import { bareName } from '../lib/paths/system.ts';
import { wildcard } from '../lib/patterns.ts';

/** A command that a setting names. All of its words are globs. */
export interface CommandPattern {
  program: string;
  /** The words that the arguments start with, apart from options. */
  leading?: readonly string[];
  /** The words that may stand anywhere among the arguments. */
  arguments?: readonly string[];
}

/** Other spellings of one command, each at the start of its words, which are joined by line feeds. */
const SYNONYMS: [spelling: RegExp, usual: string][] = [
  [/^python[\d.]*\n-m\n/, ''],
  [/^(python|pip)[\d.]+(?=\n|$)/, '$1'],
  [/^npm\n(i|in|add)(?=\n|$)/, 'npm\ninstall'],
  [/^(pnpm|bun)\ni(?=\n|$)/, '$1\ninstall'],
  [/^(p?npm)\n(t|tst)(?=\n|$)/, '$1\ntest'],
  [/^npm\nrun-script\n/, 'npm\nrun\n'],
  [/^npm\nrun\n(test|start|stop|restart)(?=\n|$)/, 'npm\n$1'],
  [/^(pnpm|yarn)\nrun\n/, '$1\n'],
];

const usualWords = (words: readonly string[]): string[] =>
  SYNONYMS.reduce((text, [spelling, usual]) => text.replace(spelling, usual), words.join('\n')).split('\n');

/** `--env=prod` is also `--env` and `prod`, and `-rf` is also `-r` and `-f`. */
function spellingsOf(text: string): string[] {
  if (/^-[a-zA-Z]{2,}$/.test(text)) return [text, ...[...text.slice(1)].map((letter) => `-${letter}`)];
  return /^-[^=]+=/.test(text) ? [text, ...text.split(/=(.*)/s, 2)] : [text];
}

/** Options may come in between. Whether one takes a value is not known, so the word after it may be passed over. */
function startsWith(args: readonly string[], leading: readonly string[]): boolean {
  const wanted = leading.map((glob) => wildcard(glob));
  for (const [index, arg] of args.entries()) {
    if (wanted[0]?.test(arg)) wanted.shift();
    else if (!/^[-+]/.test(arg) && !/^-[^=]+$/.test(args[index - 1] ?? '')) break;
  }
  return wanted.length === 0;
}

/** Reads a command as it is typed, such as `git push --force`. From its first option on, the order does not matter. */
export function patternOf(line: string): CommandPattern {
  const typed = (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, '$2'));
  const [program = '', ...words] = usualWords([bareName(typed[0] ?? ''), ...typed.slice(1)]);
  const firstOption = [...words, '-'].findIndex((word) => word.startsWith('-'));
  return { program, leading: words.slice(0, firstOption), arguments: words.slice(firstOption) };
}

export function matchesCommand(pattern: CommandPattern, run: Run): boolean {
  const matches = ([program = '', ...args]: readonly string[]): boolean => {
    if (!wildcard(bareName(pattern.program)).test(program) || !startsWith(args, pattern.leading ?? [])) return false;
    const words = args.flatMap(spellingsOf);
    return (pattern.arguments ?? [])
      .map((glob) => wildcard(glob))
      .every((glob) => words.some((word) => glob.test(word)));
  };
  const typed = [run.program, ...run.args.map(({ text }) => text)];
  return matches(typed) || matches(usualWords(typed));
}
