// The shell on macOS is zsh. Its own syntax is read as the Bash that does the same.
import { type Command, type ParsedScript, parse, type Word } from 'unbash';

/** Qualifiers that only narrow or sort what a glob matches. */
const QUALIFIERS = /(?<=[\w*])\((?:[./@N]|[oO][nmL])+(?:\[\d+(?:,\d+)?\])?\)(?=[\s;]|$)/g;

/** What is a syntax error to Bash, and what takes its place. */
const TRANSLATIONS: [RegExp, string][] = [
  // A temporary file that holds a command's output.
  [/(?<=\s)=\(/g, '<('],
  // Writing in spite of the option `noclobber`.
  [/(>>|&>|>&)[|!]/g, '$1'],
  [/>!/g, '>'],
  [QUALIFIERS, ''],
  // The short forms of a loop.
  [/\bforeach (\w+) \(([^()\n]*)\)[;\n](.{0,2000}?[;\n] {0,40})end\b/gs, 'for $1 in $2; do $3 done'],
  [/\bfor (\w+) \(([^()\n]*)\)[;\s]*do\b/g, 'for $1 in $2; do'],
  [/\bfor (\w+) \(([^()\n]*)\) +(\{[^{}]*\}|[^;\n]+)/g, 'for $1 in $2; do $3; done'],
];

/** A quoted text, or else a group in a path, as in `app/(shop)/page.tsx` or `src/(a|b).ts`. */
const GROUP_OR_QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|(?<=\/)(\([\w.-]+(?:\|[\w.-]+)*\))(?=[\w./])/gs;

const withExtendedGlobs = (source: string): string =>
  source.replace(GROUP_OR_QUOTED, (text, group) => (group ? `@${group}` : text));

/** Whole words that Bash reads without an error, but not as zsh does. */
const WORDS: [RegExp, string][] = [
  [new RegExp(String.raw`^([^\s()]*\*)${QUALIFIERS.source}`), '$1'],
  // Splitting into words or lines.
  [/^\$\{(?:=|\([fz@]+\))(\w+)\}$/, '$$$1'],
  [/^"?\$\{\([fz@]+\)"?(\$\(.*\))"?\}"?$/s, '$1'],
];

function wordIn(text: string): Word | undefined {
  const [command] = parse(`: ${text}`).commands.map((statement) => statement.command);
  const word = command?.type === 'Command' ? command.args[0] : undefined;
  return word?.type === 'Word' ? word : undefined;
}

/** The word in Bash's spelling. As a command's name, `=git` is the path of `git`. */
export function asBashWord(word: Word, isName: boolean): Word {
  if (!/^=|^"?\$\{[=(]|\)$/.test(word.text)) return word;
  const start = isName ? word.text.replace(/^=(?=\w)/, '') : word.text;
  const text = WORDS.reduce((each, [zsh, bash]) => each.replace(zsh, bash), start);
  return (text !== word.text && wordIn(text)) || word;
}

export function parseBashOrZsh(source: string): ParsedScript {
  const script = parse(source);
  if (!script.errors?.length) return script;
  const translated = parse(
    TRANSLATIONS.reduce((text, [zsh, bash]) => text.replace(zsh, bash), withExtendedGlobs(source)),
  );
  return translated.errors?.length ? script : translated;
}

/** Bash reads `>! file` without an error, as a write to `!` and one more argument. Nobody means that. */
export function withForcedRedirects(command: Command): Pick<Command, 'name' | 'args' | 'redirects'> {
  let { args } = command;
  const redirects = command.redirects.map((redirect) => {
    if (redirect.type !== 'Redirect' || !redirect.operator.includes('>')) return redirect;
    const { target, end } = redirect;
    if (!target?.text.startsWith('!')) return redirect;
    const file = wordIn(target.text.slice(1)) ?? args.find(({ pos }) => pos >= end);
    if (file?.type !== 'Word') return redirect;
    args = args.filter((arg) => arg !== file);
    return { ...redirect, target: file };
  });
  return { name: command.name, args, redirects };
}
