import { Scanner } from '../../lib/scanner.ts';
import type { Invocation } from '../program.ts';
import { databaseIn } from '../programs/network/databases.ts';
import { destructiveSql } from '../programs/services/sql.ts';
import { partsOf, RESETS_DATABASE } from '../programs/services/verbs.ts';
import { literal } from '../values.ts';
import { type Language, readTokens, type Token } from './tokens.ts';

/** Code without any of these words destroys no data, and need not be read again. */
const MAY_DESTROY =
  /delete|drop|truncate|destroy|flush|reset|fresh|wipe|purge|update|replace|sync|zero|replant|schema:load/i;

const CLOSING: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Code without its blanks and comments, and with each string replaced by its number in `strings`. */
function outlineOf(tokens: readonly Token[], strings: string[]): string {
  const parts = tokens.map(({ type, text, inner }, index) => {
    if (type === 'group') return `${text}${outlineOf(inner, strings)}${CLOSING[text]}`;
    if (type !== 'string') return type === 'name' && tokens[index - 1]?.type === 'name' ? ` ${text}` : text;
    return `"${strings.push(inner.map((part) => (part.type === 'text' ? part.text : 'x')).join('')) - 1}"`;
  });
  return parts.join('').replace(/(?<=[(,{[])\n\s*|,?\n\s*(?=[)}\].])/g, '');
}

/** A call that runs SQL, with its first argument: a string or a variable. */
const RUNS_SQL =
  /(?:^|[^\w$])\$?(?:exec(?:ute)?(?:script|many|_sql|_driver_sql|Raw(?:Unsafe)?|Sql)?|query(?:Raw(?:Unsafe)?)?|run|raw|sql|unsafe|statement|unprepared|prepare|command)(?:\((?:(?:\w+\.)?(?:text|SQL|sql|raw)\(?)?|(?="))(?:"(\d+)"(?!\+|\.\$)|([\w$]+)[,)])/g;
/** A call that starts one of a framework's commands by its name. */
const RUNS_TASK = /(?:Artisan::(?:call|queue)\(|Rake::Task\[|call_command\(|Task\.run\()"(\d+)"(?:,"(\d+)","(\d+)")?/g;
const DESTROYING_TASK =
  /^(?:db[ .](?:drop|purge|truncate|schema load|seed replant)|ecto\.(?:drop|reset)|flush|reset db|migrate \w+ zero)\b/;

/** The calls by which ORMs and drivers empty or drop a table, a collection or a database. */
const EMPTIES = [
  /\b[A-Z]\w*(?:\.all|\.unscoped)?\.(?:delete|destroy)_all\b/,
  /\.objects\.all\(\)\.delete\(\)|(?:\.query\(\w+\)|\b[A-Z]\w*(?:\.query|::query\(\)))\.delete\(\)/,
  /(?:::|(?:table|knex|db)\("\d+"\)\.|\b[A-Z]\w*\.)truncate\(\)|(?:table|knex)\("\d+"\)\.del(?:ete)?\(\)/,
  /\.(?:deleteMany|delete_many)\((?:\{(?:where:\{\})?\})?\)|\.destroy\(\{(?:where:\{\}|truncate:true)/,
  /\.(?:drop|dropDatabase|flushall|flushdb|flushAll|flushDb)\(\)|\.drop_(?:all|database|collection|table)\b/,
  /\.(?:dropTable(?:IfExists)?|dropCollection)\(|Schema::drop\w*\(|DatabaseTasks\.(?:drop|purge|truncate)\w*/,
  /\.sync\(\{force:true|\.synchronize\(true\)|\bdb\.delete\(\w+\)(?![.])|Repo\.delete_all\([\w.]+\)/,
];

function destructionIn(outline: string, strings: readonly string[]): string | undefined {
  for (const [, number, variable] of outline.matchAll(RUNS_SQL)) {
    const assigned =
      variable && new RegExp(`(?<![\\w$])${variable.replaceAll('$', '\\$')}="(\\d+)"(?![+.])`).exec(outline)?.[1];
    const [statement] = destructiveSql(strings[Number(number ?? assigned)] ?? '');
    if (statement) return statement.name;
  }
  for (const [, ...numbers] of outline.matchAll(RUNS_TASK)) {
    const words = numbers
      .map((number) => strings[Number(number)] ?? '')
      .join(' ')
      .replace(/ -.*/, '')
      .trim();
    const task = partsOf(words).join(' ');
    if (RESETS_DATABASE.test(task) || DESTROYING_TASK.test(task)) return words;
  }
  return EMPTIES.some((pattern) => pattern.test(outline)) ? 'a call that empties a table' : undefined;
}

const ADDRESS =
  /^(?:postgres(?:ql)?|mysql|mariadb|mongodb|sqlite)[\w+]*:\S*$|\bdbname=|^[^\s]*\.(?:db|sqlite3?|duckdb)$|^:memory:$/;

/** The database that the code opens: by an address, a file, a named argument or a variable of the environment. */
function addressIn(outline: string, strings: readonly string[]): string | undefined {
  const named = /\b(?:database|dbname|db)[=:]"(\d+)"/.exec(outline)?.[1];
  const isInMemory = /\bduckdb\.(?:connect\(\)|sql\(|execute\()|new (?:Database|PGlite)\(\)/.test(outline);
  return (
    strings[Number(named)] ??
    strings.find((text) => ADDRESS.test(text)) ??
    (isInMemory ? ':memory:' : /\w*DATABASE_URL\w*/.exec([outline, ...strings].join(' '))?.[0])
  );
}

/**
 * Notes code that destroys data through a driver, an ORM or a framework. Words in a string count only where the string
 * is run. PHP and Ruby are close enough to JavaScript and Python for this.
 */
export function noteDatabaseCalls(
  call: Invocation,
  code: string,
  language: Language,
  selected: () => string | undefined,
): void {
  if (!MAY_DESTROY.test(code)) return;
  const strings: string[] = [];
  const outline = outlineOf(readTokens(new Scanner(code), language), strings);
  const what = destructionIn(outline, strings);
  const address = what && addressIn(outline, strings);
  if (!what || /:memory:|^sqlite:\/*$/.test(address ?? '')) return;
  const file = /^(?:sqlite:\/\/\/)?([^:]+\.(?:db|sqlite3?|duckdb))$/.exec(address ?? '')?.[1];
  const target = address && address !== 'DATABASE_URL' ? databaseIn(address) : selected();
  const path = file && call.pathOf(literal(file));
  call.emit({ kind: 'hazard', hazard: 'destroy-data', detail: `${call.program} code (${what})`, target, path });
}
