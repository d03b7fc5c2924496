import { Scanner } from '../../lib/scanner.ts';
import { checkNesting } from '../programs/process.ts';

export type Piece =
  | { type: 'bare' | 'quoted' | 'variable' | 'splat' | 'type'; text: string }
  /** `text` is the opening bracket: `(`, `$(`, `@(`, `{` or `@{`. */
  | { type: 'group' | 'index'; text: string; body: Statement[] }
  | { type: 'member'; text: string; body?: Statement[] };

/** Pieces with no blank between them. */
export type Word = Piece[];

/** A word, or in lower case a keyword, an operator or a redirection. A command's name is preceded by `&`. */
export type Token = Word | string;
export type Statement = Token[];

const KEYWORD =
  /(?:if|elseif|else|foreach|for|while|until|do|switch|try|catch|finally|trap|function|filter|param|begin|process|end|return|throw|exit)(?![\w.\\/:-])/iy;
const VARIABLE = /\$(?:\{[^}\n]{1,200}\}|\w+(?::\w+)?|[?$^])/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function readExpansion(source: Scanner, depth: number): Piece | undefined {
  if (source.take('$(')) return { type: 'group', text: '$(', body: readStatements(source, depth + 1) };
  const variable = source.take(VARIABLE);
  return variable ? { type: 'variable', text: variable.replace(/^\$\{?|\}$/g, '') } : undefined;
}

/** The inside of double quotes or of a here-string, up to `end`. */
function readExpandable(source: Scanner, depth: number, end: RegExp): Word {
  const pieces: Word = [{ type: 'quoted', text: '' }];
  const quoted = (text: string): Piece => ({ type: 'quoted', text });
  while (!source.done && !source.take(end)) {
    const escaped = source.take(/`[^\r\n]/y)?.[1];
    if (escaped) pieces.push(quoted(ESCAPES[escaped] ?? escaped));
    else if (end.source.startsWith('"') && source.take('""')) pieces.push(quoted('"'));
    else pieces.push(readExpansion(source, depth) ?? quoted(source.take(/[^`"$\r\n]+/y) ?? source.next()));
  }
  return pieces;
}

function readString(source: Scanner, depth: number): Word | undefined {
  const here = source.take(/@["'][ \t]*\r?\n/y)?.[1];
  if (here === '"') return readExpandable(source, depth, /(?:\r?\n|(?<=\n))"@/y);
  if (here) return [{ type: 'quoted', text: source.take("'@") ? '' : source.takeUntil("\n'@").replace(/\r$/, '') }];
  if (source.take('"')) return readExpandable(source, depth, /"(?!")/y);
  const stretches: string[] = [];
  while (source.take("'")) stretches.push(source.takeUntil("'"));
  return stretches.length > 0 ? [{ type: 'quoted', text: stretches.join("'") }] : undefined;
}

function readPrimary(source: Scanner, depth: number, inCommand: boolean): Word | undefined {
  const opening = source.take(/@?[({]/y);
  if (opening) return [{ type: 'group', text: opening, body: readStatements(source, depth + 1, opening) }];
  const type = inCommand ? undefined : source.take(/\[[\w.]*/y);
  if (type) {
    readStatements(source, depth + 1, '[');
    return [{ type: 'type', text: type.slice(1) }];
  }
  const splat = source.take(/@\w+(?=[\s;|)}]|$)/y);
  const piece: Piece | undefined = splat ? { type: 'splat', text: splat.slice(1) } : readExpansion(source, depth);
  return piece ? [piece] : readString(source, depth);
}

function readPostfix(source: Scanner, depth: number): Piece | undefined {
  if (source.take('[')) return { type: 'index', text: '[', body: readStatements(source, depth + 1, '[') };
  const member = source.take(/(?:\??\.|::)[A-Za-z_]\w*/y);
  if (!member) return undefined;
  const body = source.take('(') ? readStatements(source, depth + 1, '[') : undefined;
  return { type: 'member', text: member.replace(/^\W+/, '').toLowerCase(), body };
}

function readBare(source: Scanner, depth: number): Word | undefined {
  const text = source.take(/[^\s;|&,(){}'"`$@]+|@\{[\w.-]*\}|@/y) ?? source.take(/`[^\r\n]/y)?.[1];
  if (text) return [{ type: 'bare', text }];
  const expansion = readExpansion(source, depth);
  return expansion ? [expansion] : source.take('$') ? [{ type: 'bare', text: '$' }] : readString(source, depth);
}

function readWord(source: Scanner, depth: number, inCommand: boolean): Word | undefined {
  const word = readPrimary(source, depth, inCommand) ?? [];
  const isBracketed = word[0]?.type === 'group' && word[0].text !== '$(';
  for (let more = word[0] && readPostfix(source, depth); more; more = readPostfix(source, depth)) word.push(more);
  if (!inCommand) {
    const text = word.length === 0 && source.take(/\w+(?:[.-]\w+)*/y);
    return text ? [{ type: 'bare', text }] : word.length > 0 ? word : undefined;
  }
  for (let more = isBracketed ? undefined : readBare(source, depth); more; more = readBare(source, depth)) {
    for (const piece of more) word.push(piece);
  }
  return word.length > 0 ? word : undefined;
}

function skipBlanks(source: Scanner, breaksToo: boolean): void {
  for (;;) {
    if (source.take('<#')) source.takeUntil('#>');
    else if (!source.take(breaksToo ? /\s+|`\r?\n|#.*/y : /[^\S\n]+|`\r?\n|#.*/y)) return;
  }
}

/** PowerShell reads a command's arguments by other rules than an expression, and the first character decides. */
function readStatement(source: Scanner, depth: number, opening: string): Statement {
  const startsWithValue = opening === '[' || opening === '@{';
  const keyword = startsWithValue ? undefined : source.take(KEYWORD)?.toLowerCase();
  const hasBlock = !!keyword && !/^(?:return|throw|exit)$/.test(keyword);
  const tokens: Statement = keyword ? [keyword] : [];
  let mode: 'start' | 'command' | 'expression' = hasBlock || startsWithValue ? 'expression' : 'start';
  for (;;) {
    const last = tokens.at(-1);
    skipBlanks(source, typeof last === 'string' && /^(?:[|,=+]|&&|\|\||\+=|-\w+)$/.test(last));
    source.take(hasBlock ? /\s{1,200}(?=\{)/y : /\s{1,200}(?=\|)/y);
    if (source.done || source.peek(mode === 'command' ? /[\n;)}]/y : /[\n;)}\]]/y)) return tokens;
    if (mode === 'start' && last === '=' && source.peek(KEYWORD)) {
      return [...tokens, [{ type: 'group', text: '$(', body: [readNested(source, depth + 1)] }]];
    }
    if (mode === 'start') {
      mode = source.peek(/[$@("'[{,!+-]|\d+(?![\w\\/])/y) ? 'expression' : 'command';
      if (mode === 'command') tokens.push('&');
      source.take(/&|\.(?=\s)/y);
      continue;
    }
    const mark =
      source.take(/\|\|?|&&?|,|[\d*]?>(?:&\d|>)?/y) ??
      (mode === 'expression' ? source.take(/[-+*/]?=|-[a-z]+|in(?=\s)/iy) : undefined);
    const token = mark?.toLowerCase() ?? readWord(source, depth, mode === 'command') ?? source.next();
    tokens.push(token === '&' ? '&&' : token);
    if (typeof token === 'string') {
      if (/^(?:\|\|?|&&?|[-+*/]?=|in)$/.test(token)) mode = 'start';
      else if (token.includes('>') || token === '-file') mode = 'command';
    } else if (hasBlock && token[0]?.type === 'group' && (token[0].text === '{' || keyword === 'param')) return tokens;
  }
}

function readNested(source: Scanner, depth: number): Statement {
  checkNesting(depth);
  return readStatement(source, depth, '');
}

/** Reads up to a closing bracket. Whatever is malformed is read as far as it goes. */
function readStatements(source: Scanner, depth: number, opening = ''): Statement[] {
  checkNesting(depth);
  const statements: Statement[] = [];
  for (skipBlanks(source, true); !source.done; skipBlanks(source, true)) {
    const end = source.take(/[;)}\]]/y);
    if (!end) statements.push(readStatement(source, depth, opening));
    else if (end !== ';' && depth > 0) break;
  }
  return statements;
}

export const parse = (code: string): Statement[] => readStatements(new Scanner(code), 0);
