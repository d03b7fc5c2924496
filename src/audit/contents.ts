// These patterns work on the text, not on a parse: they must also hold for a command that cannot be parsed, for one
// inside the quotes of `bash -c`, and for PowerShell. Each part may end early, so that none of them backtracks.

const LEFT_OUT = '[content]';

const HEREDOC = /(?<!<)<<-?[ \t]*(?:\\?(['"])([^'"\n]+?)\\?\1|\\?([A-Za-z_][\w.-]*))/g;
/** A line whose heredoc is a list of commands or queries, which is what a log is kept for. */
const RUNS_ITS_INPUT = /(?:^|[\s;&|(])(?:(?:ba|da|z|s)?sh|psql|mysql|sqlite3)\s/;
const STORES_ITS_INPUT = /\b(?:cat|tee|dd)\b/;

const PRINTED =
  /\b(echo|printf|Write-Output)[ \t]((?:'[^']*'?|"(?:[^"\\]+|\\.)*"?|[^'"\\;&|<>\n]+|\\.)*)(>(?![&>]|\s*\/dev\/)|>>|&>|\|\s*(?:sudo\s+)?(?:tee|Out-File|Set-Content|Add-Content)\b)?/gs;
const GIVEN_TEXT =
  /(<<<[ \t]*|\b(?:Set|Add)-Content\b[^\n;|]{0,300}?\s-Value\s+)(?:'[^']*'?|"(?:[^"\\]+|\\.)*"?|[^\s;&|<>]+)/gis;
const HERE_STRING = /@(['"])\r?\n.*?(?:\n\1@|$)/gs;

function delimitersIn(line: string): string[] {
  if (!line.includes('<<') || (RUNS_ITS_INPUT.test(line) && !STORES_ITS_INPUT.test(line))) return [];
  return [...line.matchAll(HEREDOC)].map(([, , quoted, bare]) => quoted ?? bare ?? '');
}

/** The closing quote of `bash -c '...'` may follow on the same line. */
function closes(line: string, delimiter: string): boolean {
  const text = line.replace(/^\t+/, '');
  return text.startsWith(delimiter) && /^(?:['")].*)?\r?$/.test(text.slice(delimiter.length));
}

function withoutHeredocs(command: string): string {
  const kept: string[] = [];
  let open: string[] = [];
  for (const line of command.split('\n')) {
    const [delimiter] = open;
    if (delimiter === undefined) {
      kept.push(line);
      open = delimitersIn(line);
    } else if (closes(line, delimiter)) {
      kept.push(line);
      open.shift();
    } else if (kept.at(-1) !== LEFT_OUT) {
      kept.push(LEFT_OUT);
    }
  }
  return kept.join('\n');
}

/** A command without the text that it puts into files: heredocs, here-strings, and what `echo` sends to one. */
export function withoutContents(command: string): string {
  if (!/[<>|@]|-Content/i.test(command)) return command;
  return withoutHeredocs(command)
    .replace(HERE_STRING, LEFT_OUT)
    .replace(GIVEN_TEXT, `$1${LEFT_OUT}`)
    .replace(PRINTED, (whole, program, _text, sink) => (sink ? `${program} ${LEFT_OUT} ${sink}` : whole));
}
