// The shell on macOS is zsh. Its own syntax is read as the Bash that does the same.
import { type Command, type ParsedScript, parse } from 'unbash';

/** What is a syntax error to Bash, and what takes its place. */
const TRANSLATIONS: [RegExp, string][] = [
  // A temporary file that holds a command's output.
  [/(?<=\s)=\(/g, '<('],
  // Writing in spite of the option `noclobber`.
  [/(>>|&>|>&)[|!]/g, '$1'],
  [/>!/g, '>'],
  // Qualifiers that only narrow or sort what a glob matches.
  [/(?<=[\w*])\((?:[./@N]|[oO][nmL])+(?:\[\d+(?:,\d+)?\])?\)(?=[\s;]|$)/g, ''],
];

export function parseBashOrZsh(source: string): ParsedScript {
  const script = parse(source);
  if (!script.errors?.length) return script;
  const translated = parse(TRANSLATIONS.reduce((text, [zsh, bash]) => text.replace(zsh, bash), source));
  return translated.errors?.length ? script : translated;
}

/** Bash reads `>! file` without an error, as a write to `!` and one more argument. Nobody means that. */
export function withForcedRedirects(command: Command): Pick<Command, 'name' | 'args' | 'redirects'> {
  let { args } = command;
  const redirects = command.redirects.map((redirect) => {
    if (redirect.type !== 'Redirect' || !redirect.operator.includes('>')) return redirect;
    const { target, end } = redirect;
    if (!target?.text.startsWith('!')) return redirect;
    const [joined] = parse(`: ${target.text.slice(1)}`).commands.map((statement) => statement.command);
    const file = (joined?.type === 'Command' && joined.args[0]) || args.find(({ pos }) => pos >= end);
    if (file?.type !== 'Word') return redirect;
    args = args.filter((arg) => arg !== file);
    return { ...redirect, target: file };
  });
  return { name: command.name, args, redirects };
}
