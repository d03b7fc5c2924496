import type { Arg } from '../../../core/effect.ts';
import { flag, names, readFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation, Output, Program } from '../../program.ts';
import { literal, textsOf } from '../../values.ts';

const SQL_CLIENTS = `psql pgcli mysql mariadb mycli sqlite3 sqlite litecli duckdb sqlcmd sqlplus clickhouse
  clickhouse-client cockroach cqlsh usql snowsql bq turso wrangler prisma`;

const STRINGS_AND_COMMENTS = /'[^']*'|"[^"]*[\s;][^"]*"|--[^\n]*|\/\*[^*]*\*\//g;
const DESTROYS = /^(?:drop\s+(?:database|schema|table|keyspace|owned)\b|truncate\b(?!\s*\()|delete\s+from\s+\S+$)/i;

/** The start of the first statement that destroys data. Words in a string or a comment do not count. */
function destructiveSql(sql: string): string | undefined {
  for (const statement of sql.replace(STRINGS_AND_COMMENTS, ' ').split(/;|^\\.*|^go$/im)) {
    const match = DESTROYS.exec(statement.trim());
    if (match) return match[0].toUpperCase().replace(/\s+/g, ' ');
  }
  return undefined;
}

/** All the text that a client is given: arguments, script files and standard input. */
function inputsOf(call: Invocation): string[] {
  const files = parseOptions(call.args, { values: '-f -i --file --init' }).values('-f -i --file --init');
  const outputs = [call.stdin, ...files.map((file) => readFile(call, file))];
  const typed = textsOf(call.args).map((text) => text.replace(/^--[\w-]+=|^-[ce](?=\S+\s)/, ''));
  return [...typed, ...outputs.map((output) => output.text ?? output.draft ?? '')];
}

/** The file of an embedded database. */
function databaseFile({ program, args }: Invocation): Arg | undefined {
  if (!/lite|duckdb/.test(program)) return undefined;
  return parseOptions(args, { singleDash: true }).operands[0] ?? literal(':memory:');
}

function client(list: string, destructive: (text: string) => string | undefined): Program {
  return {
    names: names(list),
    analyse(call): Output | undefined {
      const statement = inputsOf(call).map(destructive).find(Boolean);
      const file = databaseFile(call);
      if (!statement || file?.text === ':memory:') return {};
      return flag(call, 'destroy-data', [literal(`(${statement})`)], file && call.pathOf(file));
    },
  };
}

export const databases: Program[] = [
  client(SQL_CLIENTS, destructiveSql),
  client(
    'mongo mongosh',
    (text) => /\bdropDatabase\(\)|\.drop\(\)|\.(?:deleteMany|remove)\(\s*\{\s*\}\s*\)/.exec(text)?.[0],
  ),
  client('redis-cli valkey-cli', (text) => /^flush(?:all|db)(?=\s|$)/im.exec(text)?.[0]),
];
