import { Scanner } from '../../lib/scanner.ts';
import { checkNesting } from '../programs/process.ts';

export type Piece =
  | { type: 'bare' | 'quoted' | 'variable' | 'splat' | 'type'; text: string }
  /** `text` is the opening bracket: `(`, `$(`, `@(`, `{` or `@{`. */
  | { type: 'group' | 'index'; text: string; body: Statement[] }
  | { type: 'member'; text: string; body?: Statement[] };

/** Pieces with no blank between them. */
export type Word = Piece[];

/** A word, or in lower case a keyword, an operator or a redirection. A command's name follows `&`, or `&.` if dot-sourced. */
export type Token = Word | string;
export type Statement = Token[];

const KEYWORD =
  /(?:if|elseif|else|foreach|for|while|until|do|switch|try|catch|finally|trap|function|filter|param|begin|process|end|return|throw|exit|break|continue)(?![\w.\\/:-])/iy;
/** The keywords that go on with the statement before them. */
const CLAUSE = /(?:elseif|else|catch)(?![\w.\\/:-])/iy;
export const JUMP = /^(?:return|throw|exit|break|continue)$/;
const VARIABLE = /\$(?:\{[^}\n]{1,200}\}|\w+(?::\w+)?|[?$^])/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

export const isWord = (token: Token | undefined): token is Word => typeof token === 'object';

export const piecesOf = (tokens: Statement): Piece[] => tokens.filter(isWord).flat();

/** What is in a word that is one pair of the given brackets. */
export function bodyOf(token: Token | undefined, opening: string): Statement[] | undefined {
  const [piece] = isWord(token) ? token : [];
  return piece?.type === 'group' && piece.text === opening ? piece.body : undefined;
}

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
  // An argument that starts with a quote ends with the closing one, which a backslash does not escape.
  const isQuoted = source.peek(/["']/y);
  const word = readPrimary(source, depth, inCommand) ?? [];
  const isWhole = !inCommand || isQuoted || (word[0]?.type === 'group' && word[0].text !== '$(');
  for (let more = word[0] && readPostfix(source, depth); more; more = readPostfix(source, depth)) word.push(more);
  const text = !inCommand && word.length === 0 && source.take(/\w+(?:[.-]\w+)*/y);
  if (text) return [{ type: 'bare', text }];
  for (let more = isWhole ? undefined : readBare(source, depth); more; more = readBare(source, depth)) {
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

/** PowerShell reads a command's arguments by other rules than an expression. At the start, either may follow. */
type Mode = 'start' | 'command' | 'expression';

function readToken(source: Scanner, depth: number, mode: Mode): Token {
  const mark =
    source.take(/\|\|?|&&?|,|[\d*]?>(?:&\d|>)?/y) ??
    (mode === 'expression' ? source.take(/[-+*/]?=|-[a-z]+|in(?=\s)/iy) : undefined);
  return mark === '&' ? '&&' : (mark?.toLowerCase() ?? readWord(source, depth, mode === 'command') ?? source.next());
}

function modeAfter(token: Token, mode: Mode): Mode {
  if (isWord(token)) return mode;
  if (/^(?:\|\|?|&&|[-+*/]?=|in)$/.test(token)) return 'start';
  return token.includes('>') || token === '-file' ? 'command' : mode;
}

/** Moves to the next token, and says whether the statement has one. */
function hasNext(source: Scanner, last: Token | undefined, mode: Mode, joinsLines: RegExp): boolean {
  skipBlanks(source, typeof last === 'string' && /^(?:[|,=+]|&&|\|\||\+=|-\w+)$/.test(last));
  source.take(joinsLines);
  return !source.done && !source.peek(mode === 'command' ? /[\n;)}]/y : /[\n;)}\]]/y);
}

/** A statement such as `if` or `try`, with the clauses that follow it. */
function readCompound(source: Scanner, depth: number, keyword: string): Statement {
  const tokens: Statement = [keyword];
  let mode: Mode = 'expression';
  while (hasNext(source, tokens.at(-1), mode, /\s{1,200}(?=[({])/y)) {
    const token = readToken(source, depth, mode);
    tokens.push(token);
    if (token === '-file') mode = 'command';
    if (!bodyOf(token, keyword === 'param' ? '(' : '{')) continue;
    const end = source.at;
    skipBlanks(source, true);
    const clause = source.take(CLAUSE);
    if (!clause) {
      source.at = end;
      break;
    }
    tokens.push(clause.toLowerCase());
  }
  return tokens;
}

function readPipeline(source: Scanner, depth: number, tokens: Statement, mode: Mode): Statement {
  while (hasNext(source, tokens.at(-1), mode, /\s{1,200}(?=\|)/y)) {
    if (mode !== 'start') {
      const token = readToken(source, depth, mode);
      tokens.push(token);
      mode = modeAfter(token, mode);
    } else if (tokens.at(-1) === '=' && source.peek(KEYWORD)) {
      return [...tokens, [{ type: 'group', text: '$(', body: [readStatement(source, depth + 1)] }]];
    } else if (source.peek(/[$@("'[{,!+-]|\d+(?![\w\\/])/y)) mode = 'expression';
    else {
      tokens.push(source.take(/&|\.(?=\s)/y) === '.' ? '&.' : '&');
      mode = 'command';
    }
  }
  return tokens;
}

function readStatement(source: Scanner, depth: number, opening = ''): Statement {
  checkNesting(depth);
  if (opening === '[' || opening === '@{') return readPipeline(source, depth, [], 'expression');
  const keyword = source.take(KEYWORD)?.toLowerCase();
  if (keyword && !JUMP.test(keyword)) return readCompound(source, depth, keyword);
  return readPipeline(source, depth, keyword ? [keyword] : [], 'start');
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
