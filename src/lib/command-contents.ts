import { MEGABYTE } from './limits.ts';

// These patterns work on the text, not on a parse: they must also hold for a command that cannot be parsed, for one
// inside the quotes of `bash -c`, and for PowerShell. A quote need not be closed, so that none of them backtracks.

const LEFT_OUT = '[content]';

type Span = [start: number, end: number];

const HEREDOC = /(?<!<)<<-?[ \t]*(?:\\?(['"])([^'"\n]+?)\\?\1|\\?([A-Za-z_][\w.-]*))/g;
/** A line whose heredoc is a list of commands or queries, which is what a log is kept for. */
const RUNS_ITS_INPUT = /(?:^|[\s;&|(])(?:(?:ba|da|z|s)?sh|psql|mysql|sqlite3)\s/;
const STORES_ITS_INPUT = /\b(?:cat|tee|dd)\b/;

const QUOTED = /'[^']*'?|"(?:[^"\\]+|\\.)*"?/.source;
const INTO_FILE = /&?>(?!&|>?\s*\/dev\/)|\|\s*(?:sudo\s+)?(?:tee|Out-File|(?:Set|Add)-Content)\b/.source;

/** In each, the first group is content if the second has matched. */
const CONTENT_PATTERNS = [
  // What `echo` sends to a file.
  `\\b(?:echo|printf|Write-Output)[ \\t]+((?:${QUOTED}|[^'"\\\\;&|<>\\n]+|\\\\.)*)(${INTO_FILE})?`,
  // A here-string of Bash, or the value of Set-Content.
  `(?:<<<[ \\t]*|\\b(?:Set|Add)-Content\\b[^\\n;|]{0,300}?\\s-Value\\s+)(${QUOTED}|[^\\s;&|<>]+)()`,
  // A string that PowerShell pipes to a file.
  `(?<=^|[;\\n] ?)(${QUOTED})\\s*(${INTO_FILE})?`,
  // A here-string of PowerShell.
  `(?<![^\\s=(])(@['"]\\r?\\n.*?(?:\\n['"]@|$))()`,
];

function delimitersIn(line: string): string[] {
  if (!line.includes('<<') || (RUNS_ITS_INPUT.test(line) && !STORES_ITS_INPUT.test(line))) return [];
  return [...line.matchAll(HEREDOC)].map(([, , quoted, bare]) => quoted ?? bare ?? '');
}

/** The closing quote of `bash -c '...'` may follow on the same line. */
function closes(line: string, delimiter: string): boolean {
  const text = line.replace(/^\t+/, '');
  return text.startsWith(delimiter) && /^['")]*\r?$/.test(text.slice(delimiter.length));
}

function* heredocLines(command: string): Generator<Span> {
  let open: string[] = [];
  let start = 0;
  for (const line of command.split('\n')) {
    const delimiter = open.at(-1);
    if (delimiter === undefined) open = delimitersIn(line).reverse();
    else if (closes(line, delimiter)) open.pop();
    else yield [start, start + line.length];
    start += line.length + 1;
  }
}

function* matchedContents(command: string): Generator<Span> {
  for (const pattern of CONTENT_PATTERNS) {
    for (const { indices } of command.matchAll(new RegExp(pattern, 'dgis'))) {
      const [, content, sink] = indices ?? [];
      if (content && sink) yield [content[0], content[0] + command.slice(...content).trimEnd().length];
    }
  }
}

/** A command without the text that it puts into files: heredocs, here-strings, and what `echo` sends to one. */
export function withoutContents(command: string): string {
  // Only content makes a command this long, and looking through it would hold the call up.
  if (command.length > MEGABYTE) return LEFT_OUT;
  if (!/<<|>(?!&)|@['"]|\btee\b|-Content|Out-File/i.test(command)) return command;
  // Each kind is looked for in the whole command, so that what looks like one cannot hide another.
  const spans = [...heredocLines(command), ...matchedContents(command)].sort(([a], [b]) => a - b);
  let kept = '';
  let from = 0;
  for (const [start, end] of spans) {
    const joinsLast = kept !== '' && start <= from + 1;
    if (!joinsLast) kept += command.slice(from, start) + LEFT_OUT;
    from = Math.max(from, end);
  }
  return kept + command.slice(from);
}
