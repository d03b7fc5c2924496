import { escapeRegExp, regExpOf } from '../../../lib/patterns.ts';

// The part of sed, and of `perl -pe`, with which people change a line of settings: `s`, `d`, `c` and `a`, each perhaps
// after one address.

/** How a script's patterns are written. */
export type Dialect = 'basic' | 'extended' | 'perl';

/** Gives the lines that one line becomes. */
type Step = (line: string, number: number, isLast: boolean) => string[];

const ADDRESS = /^[\s;]*(?:(\d+|\$)|\/((?:\\.|[^\\/\n])+)\/)?\s*/;
const SUBSTITUTION = /^s([^\s\\\w])((?:\\.|(?!\1)[^\\\n])+)\1((?:\\.|(?!\1)[^\\\n])*)\1(g?)(?=\s*$|\s*[;\n])/;
const OTHER_COMMAND = /^(?:d(?=\s*$|\s*[;\n])|([ac])(?:\\\n?|\s+)([^\\\n]*)(?=$|\n))/;
const CLASSES: Record<string, string> = {
  space: '\\s',
  blank: ' \\t',
  digit: '\\d',
  alpha: 'A-Za-z',
  alnum: 'A-Za-z\\d',
};

function patternOf(source: string, dialect: Dialect, flags = ''): RegExp | undefined {
  const translated = source.replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\?./g, (token) => {
    if (token.startsWith('[')) return token.replace(/\[:(\w+):\]/g, (whole, name) => CLASSES[name] ?? whole);
    // In a basic pattern, these signs are special only after a backslash.
    if (dialect !== 'basic' || !/^\\?[(){}+?|]$/.test(token)) return token;
    return token.length === 1 ? `\\${token}` : token.slice(1);
  });
  // JavaScript would read these as plain text.
  const isForeign = /\[:|\\[<>`'KQEAzZh]/.test(translated) || (dialect === 'perl' && /[$@][\w{]/.test(source));
  // In a file with CRLF line ends, the carriage return is a part of the line.
  return isForeign ? undefined : regExpOf(translated, `s${flags}`);
}

/** What `String.replace` takes for a character after a backslash. */
function unescaped(character: string): string {
  if (/\d/.test(character)) return character === '0' ? '$&' : `$0${character}`;
  return { n: '\n', $: '$$' }[character] ?? character;
}

/** The replacement as `String.replace` takes it. Perl writes a group as JavaScript does. */
function replacementOf(source: string, dialect: Dialect): string | undefined {
  if (/\\[A-Za-mo-z]/.test(source) || (dialect === 'perl' && /(?<!\\)(?:@|\$(?!\d))/.test(source))) return undefined;
  const special = dialect === 'perl' ? /\\./g : /\\.|[&$]/g;
  return source.replace(special, (token) => (token === '&' ? '$&' : unescaped(token.slice(-1))));
}

/** The command at the start of a script, and its length there. */
function commandAt(script: string, dialect: Dialect): [(line: string) => string[], number] | undefined {
  const [substitution, delimiter = '', from = '', to = '', flags] = SUBSTITUTION.exec(script) ?? [];
  if (substitution) {
    const plainDelimiter = dialect === 'basic' && delimiter === '|' ? '|' : escapeRegExp(delimiter);
    const pattern = patternOf(from.replaceAll(`\\${delimiter}`, plainDelimiter), dialect, flags);
    const replacement = replacementOf(to, dialect);
    if (!pattern || replacement === undefined) return undefined;
    return [(line) => [line.replace(pattern, replacement)], substitution.length];
  }
  const [other, letter, text = ''] = (dialect !== 'perl' && OTHER_COMMAND.exec(script)) || [];
  if (!other) return undefined;
  return [(line) => (letter === 'a' ? [line, text] : letter ? [text] : []), other.length];
}

function stepsOf(script: string, dialect: Dialect): Step[] | undefined {
  const steps: Step[] = [];
  for (let rest = script; /[^\s;]/.test(rest); ) {
    const [address = '', position, source] = ADDRESS.exec(rest) ?? [];
    const pattern = source === undefined ? /^/ : patternOf(source, dialect);
    const [command, length = 0] = commandAt(rest.slice(address.length), dialect) ?? [];
    if (!pattern || !command) return undefined;
    steps.push((line, number, isLast) => {
      const isThere = position === undefined || (position === '$' ? isLast : Number(position) === number);
      return isThere && pattern.test(line) ? command(line) : [line];
    });
    rest = rest.slice(address.length + length);
  }
  return steps;
}

/** What a script makes of a text. Undefined where it uses more than this file knows. */
export function editedBy(script: string, dialect: Dialect, text: string): string | undefined {
  const steps = stepsOf(script, dialect);
  if (!steps) return undefined;
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const edited = lines.flatMap((line, index) =>
    steps.reduce(
      (current, step) => current.flatMap((each) => step(each, index + 1, index === lines.length - 1)),
      [line.replace(/\n$/, '')],
    ),
  );
  return edited.map((line) => `${line}\n`).join('');
}
